// Which of a file's columns is which of a model's.
import { RbfError, type Column, type KnownColumn, type Model, type Table } from "@rbf/core";
import { levelMatcher, matchColumns, usedInputs } from "@rbf/core/internal";
import { formatNames } from "../format-names.js";

/** The reader's name for a column of a file with no header. */
const PLACE_NAME = /^column\d+$/;

/** The names for a file with no header, if its columns can only be the model's, in order. */
export function namesByPlace({ definition, inputNames, targetNames }: Model, { columns }: Table) {
  const names = [...inputNames, ...targetNames];
  const areNameless = columns.every(({ name }) => PLACE_NAME.test(name));
  const isComplete = columns.length === inputNames.length || columns.length === names.length;
  if (!areNameless || !isComplete || names.some((name) => PLACE_NAME.test(name))) return undefined;
  const resemblesTraining = definition.columns.every((input, j) => {
    const { type, values } = columns[j];
    const [low, high] = definition.ranges[j];
    const levelOf = levelMatcher(input.type === "category" ? input.levels : []);
    const alike =
      type === "text"
        ? values.filter((value) => value === null || levelOf(value) >= 0)
        : values.filter((value) => !(value < low || value > high));
    return 2 * alike.length >= values.length;
  });
  return resemblesTraining ? names.slice(0, columns.length) : undefined;
}

/**
 * Checks that the columns `found` in a file hold what the model needs of the `known` ones, and gives
 * a function that takes those from any rows of the file, under the model's own names.
 */
export function createColumnPicker(
  model: Model,
  known: readonly KnownColumn[],
  found: readonly Column[],
  fileName: string,
): (table: Table) => Table {
  const places = matchColumns(known, found);
  const needed = new Set([...usedInputs(model), ...model.targetNames]);
  const lacking = known.filter(({ name }, k) => needed.has(name) && places[k] < 0);
  if (lacking.length > 0) {
    const quoted = formatNames(lacking.map(({ name }) => `"${name}"`));
    const present = formatNames(
      found.map(({ name }) => name),
      20,
    );
    const message = `The model needs ${quoted}, but ${fileName} has the columns ${present}. Add what is missing, or correct the header.`;
    throw new RbfError("bad-data", message);
  }
  return (table) => ({
    ...table,
    columns: known.map(({ name }, k): Column => {
      if (places[k] >= 0) return { ...table.columns[places[k]], name };
      return { name, type: "number", values: new Float64Array(table.rows).fill(NaN) };
    }),
  });
}
