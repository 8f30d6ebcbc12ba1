// Where the rows are in a JSON document.
import { RbfError } from "@rbf/core";
import { labelKey } from "@rbf/core/internal";
import { isFields, toCell, unmarked, type Fields } from "./json-values.js";

/** Each item is a record, a list of cells or one cell. `names` go with lists of cells. */
export interface JsonRows {
  readonly items: readonly unknown[];
  readonly names?: readonly string[];
}

/** The rows of a list, of an object that wraps one, or of an object of columns or of rows. */
export function rowsOf(value: unknown, knownNames: readonly string[]): JsonRows {
  if (!isFields(value)) return { items: value as unknown[] };
  const { columns, data } = value;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    return { items: data, names: columns.map((name) => String(toCell(name))) };
  }
  const entries = Object.entries(value);
  const lists = entries.filter(
    ([, list]) => Array.isArray(list) && typeof list[0] === "object" && list[0] !== null,
  );
  if (lists.length === 1) return { items: lists[0][1] as unknown[] };
  if (lists.length > 1) {
    const [first, second] = lists.map(([key]) => unmarked(key));
    const message = `The JSON has rows under "${first}" and "${second}". Keep one list.`;
    throw new RbfError("ambiguous", message);
  }
  const [keys, parts] = [Object.keys(value), Object.values(value)];
  const names = keys.map(unmarked);
  if (parts.every(Array.isArray)) {
    const uneven = parts.findIndex((column) => column.length !== parts[0].length);
    if (uneven >= 0) {
      const message = `Columns "${names[0]}" and "${names[uneven]}" differ in length. Use null for a gap.`;
      throw new RbfError("bad-shape", message);
    }
    return { items: (parts[0] ?? []).map((_, i) => parts.map((column) => column[i])), names };
  }
  if (!parts.every(isFields)) return { items: [value] };
  const inner = [...new Set(parts.flatMap((part) => Object.keys(part)))];
  if (areRows(parts, names, inner, knownNames)) return { items: parts };
  checkCellCount(inner.length, names.length);
  return { items: inner.map((key) => parts.map((column) => column[key])), names };
}

/** Some 800 MB as numbers. */
const MOST_CELLS = 1e8;

export function checkCellCount(rows: number, columns: number): void {
  if (rows * columns <= MOST_CELLS) return;
  const message = `The JSON has ${rows} rows of ${columns} keys, over 100 million cells. Save it as CSV.`;
  throw new RbfError("too-large", message);
}

/** pandas writes an object of columns by default and of rows on request, and they look alike. */
function areRows(
  parts: readonly Fields[],
  outerNames: readonly string[],
  innerKeys: readonly string[],
  knownNames: readonly string[],
): boolean {
  const innerNames = innerKeys.map(unmarked);
  const known = new Set(knownNames.map(labelKey));
  const hasKnown = (names: readonly string[]) => names.some((name) => known.has(labelKey(name)));
  if (hasKnown(outerNames) !== hasKnown(innerNames)) return hasKnown(innerNames);

  // A column's cells are of one type, and a row's need not be.
  const [outerMixed, innerMixed] = [
    parts.every((part) => isMixed(Object.values(part))),
    innerKeys.every((key) => isMixed(parts.map((part) => part[key]))),
  ];
  if (outerMixed !== innerMixed) return outerMixed;

  const lead = serialness(outerNames) - serialness(innerNames);
  const surplus = outerNames.length - innerNames.length;
  if (Math.abs(lead) === 2 || (lead > 0 ? surplus >= 0 : surplus <= 0)) return lead > 0;
  const [outer, inner] = [outerNames, innerNames].map(
    (names) => `${names.length} rows ("${names[0]}", …)`,
  );
  const message =
    `The JSON could have ${outer} or ${inner}. ` +
    `Save it as a list of records: in pandas, to_json(orient="records").`;
  throw new RbfError("ambiguous", message);
}

function isMixed(values: readonly unknown[]): boolean {
  const filled = values.filter((value) => value !== null && value !== undefined);
  return new Set(filled.map((value) => typeof toCell(value))).size > 1;
}

/** How like row labels the keys are: 2 for numbers or dates, 1 for s1, s2 and so on, else 0. */
function serialness(names: readonly string[]): number {
  if (names.every((name) => /^\d[\d\-:.TZ ]*$/.test(name))) return 2;
  const stems = new Set(names.map((name) => name.replace(/\d+/g, "")));
  return stems.size === 1 && names.length > 1 ? 1 : 0;
}
