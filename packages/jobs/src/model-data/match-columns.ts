// Which of a file's columns is which of a model's.
import { RbfError, type Column, type Model, type Table } from "@rbf/core";
import { labelKey, usedInputs } from "@rbf/core/fitting";
import { formatNames } from "../format-names.js";

/** The reader's name for a column of a file with no header. */
export const PLACE_NAME = /^column\d+$/;

/** The names for a file with no header, if its columns can only be the model's, in order. */
export function namesByPlace({ definition, inputNames, targetNames }: Model, { columns }: Table) {
  const names = [...inputNames, ...targetNames];
  const areNameless = columns.every(({ name }) => PLACE_NAME.test(name));
  const isComplete = columns.length === inputNames.length || columns.length === names.length;
  if (!areNameless || !isComplete || names.some((name) => PLACE_NAME.test(name))) return undefined;
  const resemblesTraining = definition.columns.every((input, j) => {
    const { type, values } = columns[j];
    const [low, high] = definition.ranges[j];
    const levels = new Set(input.type === "category" ? input.levels.map(labelKey) : []);
    const alike =
      type === "text"
        ? values.filter((value) => value === null || levels.has(labelKey(value)))
        : values.filter((value) => !(value < low || value > high));
    return 2 * alike.length >= values.length;
  });
  return resemblesTraining ? names.slice(0, columns.length) : undefined;
}

/**
 * The index among `names` of each of the model's columns that is there. Letter case and spacing may
 * differ, unless they are all that tells two columns apart: `T` never stands for both `t` and `T`.
 */
function placesOf({ inputNames, targetNames }: Model, names: readonly string[]) {
  const own = [...inputNames, ...targetNames];
  const indices = new Map(names.map((name, j) => [name, j]));
  const places = new Map(
    own.filter((name) => indices.has(name)).map((name) => [name, indices.get(name)!]),
  );
  const unplaced = own.filter((name) => !places.has(name));
  const spare = names.filter((name) => !places.has(name));
  const [wanting, offered] = [byKey(unplaced), byKey(spare)];
  for (const [key, [name, rival]] of wanting) {
    const [alike, second] = offered.get(key) ?? [];
    if (alike === undefined || rival !== undefined) continue;
    if (second !== undefined) {
      const message = `The model's "${name}" could be column "${alike}" or "${second}". Spell one exactly so in the header.`;
      throw new RbfError("ambiguous", message);
    }
    places.set(name, indices.get(alike)!);
  }
  return places;
}

function byKey(names: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const name of names)
    groups.set(labelKey(name), [...(groups.get(labelKey(name)) ?? []), name]);
  return groups;
}

/**
 * Checks that a file's `names` hold what the model needs of the `wanted` columns, and gives a
 * function that takes those from any rows of the file, under the model's own names.
 */
export function matchColumns(
  model: Model,
  wanted: readonly string[],
  names: readonly string[],
  fileName: string,
): (table: Table) => Table {
  const places = placesOf(model, names);
  const needed = new Set([...usedInputs(model), ...model.targetNames]);
  const lacking = wanted.filter((name) => needed.has(name) && !places.has(name));
  if (lacking.length > 0) {
    const quoted = formatNames(lacking.map((name) => `"${name}"`));
    const message = `The model needs ${quoted}, but ${fileName} has the columns ${formatNames(names, 20)}. Add what is missing, or correct the header.`;
    throw new RbfError("bad-data", message);
  }
  return (table) => ({
    ...table,
    columns: wanted.map((name): Column => {
      const place = places.get(name);
      if (place !== undefined) return { ...table.columns[place], name };
      return { name, type: "number", values: new Float64Array(table.rows).fill(NaN) };
    }),
  });
}
