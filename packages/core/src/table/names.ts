// Finding a column, an input or a target by the name that a user or a file gives.
import { RbfError, suggest } from "../base/errors.js";
import { labelKey, levelMatcher } from "./categories.js";
import type { KnownColumn } from "./table.js";
import { isSameUnit, nameWithoutUnit, unitOfColumn } from "./units.js";

function ambiguity(name: string, [first, second]: readonly string[], option?: string): RbfError {
  const message = `"${name}" could be "${first}" or "${second}". Spell it exactly.`;
  return new RbfError("ambiguous", message, { option });
}

/** The index of the name or, failing that, of the one that differs only in case or spaces; or -1. */
export function indexOfName(names: readonly string[], name: string, option?: string): number {
  if (names.includes(name)) return names.indexOf(name);
  const key = labelKey(name);
  const alike = names.filter((each) => labelKey(each) === key);
  if (alike.length > 1) throw ambiguity(name, alike, option);
  return names.indexOf(alike[0]);
}

/** As `indexOfName`, but an absent name is an error. `noun` says what the names are, as "input". */
export function findName(
  names: readonly string[],
  name: string,
  noun: string,
  option?: string,
): number {
  const index = indexOfName(names, name, option);
  if (index >= 0) return index;
  const message = `There is no ${noun} "${name}". ${suggest(name, names)}`;
  throw new RbfError("unknown-name", message, { option });
}

/** The index of the level that a user names, by the rule for cells. An absent one is an error. */
export function findLevel(
  { name, levels }: { readonly name: string; readonly levels: readonly string[] },
  label: string,
  option?: string,
): number {
  const index = levelMatcher(levels)(label);
  if (index >= 0) return index;
  const message = `Input "${name}" has no category "${label}". ${suggest(label, levels)}`;
  throw new RbfError("unknown-name", message, { option });
}

type Named = Partial<KnownColumn> & { readonly name: string };

type KeyOf = (column: Named) => string | undefined;

const exactKey: KeyOf = ({ name }) => name;
const keyInAnyCase: KeyOf = ({ name, exactName }) => (exactName ? undefined : labelKey(name));
/** Pairs "mass (g)" with a "mass" in kg, so that the error can name both units. */
const keyWithoutUnit: KeyOf = (column) => {
  const { name, type = "number" } = column;
  const [unit, inName] = [unitOfColumn(column), unitOfColumn({ name })];
  // The brackets of "mass (net)" in kg hold no unit.
  if (type !== "number" || !unit || (inName && !isSameUnit(inName, unit))) return undefined;
  return keyInAnyCase({ ...column, name: nameWithoutUnit(name) });
};

/** For each known column, its index among a table's columns, or -1. No column serves twice. */
export function matchColumns(known: readonly Named[], columns: readonly Named[]): number[] {
  const matches = known.map(() => -1);
  for (const keyOf of [exactKey, keyInAnyCase, keyWithoutUnit]) {
    if (!matches.includes(-1)) break;
    const taken = new Set(matches);
    const free = new Map<string | undefined, number[]>();
    columns.forEach((column, j) => {
      const key = taken.has(j) ? undefined : keyOf(column);
      if (key !== undefined) free.set(key, [...(free.get(key) ?? []), j]);
    });
    known.forEach((column, i) => {
      const key = matches[i] < 0 ? keyOf(column) : undefined;
      const found = free.get(key) ?? [];
      const names = found.map((j) => columns[j].name);
      if (found.length > 1 && keyOf === keyInAnyCase) throw ambiguity(column.name, names);
      if (found.length === 1) [matches[i]] = found;
      free.delete(key);
    });
  }
  return matches;
}
