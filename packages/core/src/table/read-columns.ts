// A new table, read the way that a model's training table was.
import { RbfError, suggest } from "../base/errors.js";
import { columnOf, createMatrix, type Matrix } from "../base/matrix.js";
import { wrap } from "../base/statistics.js";
import { levelMatcher } from "./categories.js";
import { readIsoDate } from "./dates.js";
import { isEmptyAt, placeOfRow } from "./lookup.js";
import { matchColumns } from "./names.js";
import { withoutMissingCodes } from "./notation.js";
import { readCells } from "./read-cells.js";
import type { Column, InputColumn, KnownColumn, Table } from "./table.js";
import { requireSameUnit } from "./units.js";

/** The code for a new category, where it must be told from an empty cell. */
export const UNSEEN = -2;

/** A table as the numbers that a model takes: one column for each input, matched by name. */
export function readColumns(inputs: readonly InputColumn[], table: Table, unseen = -1): Matrix {
  const x = createMatrix(table.rows, inputs.length);
  // No records means no column names either.
  if (table.rows === 0) return x;
  knownColumnsOf(table, inputs).forEach((column, j) => {
    const input = inputs[j];
    const [values, fill, west] =
      input.type === "category"
        ? [levelCodes(input.levels, column, unseen), -1]
        : [column.values as Float64Array, input.fill, input.west];
    for (let i = 0; i < table.rows; i++) {
      const value = Number.isNaN(values[i]) ? fill : values[i];
      x.data[i * x.columns + j] = west === undefined ? value : wrap(value, west, 360);
    }
  });
  return x;
}

/** Whether every number given for the input is taken as it is. */
export function holdsPlainNumbers(input: InputColumn): boolean {
  return input.type === "category" || (!input.missing && input.west === undefined);
}

/** Rows of numbers as a model takes them: a missing code is filled, and a longitude unwrapped. */
export function readNumbers(inputs: readonly InputColumn[], x: Matrix): Matrix {
  if (inputs.every(holdsPlainNumbers)) return x;
  // As numbers, the codes of categories pass through.
  const plain = inputs.map((input) =>
    input.type === "category" ? { name: input.name, type: "number" as const, fill: -1 } : input,
  );
  const columns = plain.map(({ name, type }, j) => ({ name, type, values: columnOf(x, j) }));
  return readColumns(plain, { rows: x.rows, columns });
}

/** The table's column for each known one, in its unit and with its missing codes emptied. */
export function knownColumnsOf(table: Table, known: readonly KnownColumn[]): Column[] {
  return matchColumns(known, table.columns).map((index, j) => {
    if (index >= 0) return conform(table.columns[index], known[j], table);
    const { name, exactName } = known[j];
    const names = table.columns.map((column) => column.name);
    const advice = exactName ? "Its letter case counts. Add it." : suggest(name, names);
    throw new RbfError("unknown-name", `There is no column "${name}". ${advice}`);
  });
}

function conform(column: Column, known: KnownColumn, table: Table): Column {
  const place = (row: number) => placeOfRow(table, row);
  const holdsLabels = known.type === "category" || known.type === "text";
  // A column that lists a code has been read by it, so any such value that is left is real.
  const missing = known.missing?.filter((code) => !column.missing?.includes(code));
  if (known.type === "number") requireSameUnit(column, known);
  if (column.type === "text") {
    if (holdsLabels && !missing?.length) return column;
    return readCells({ ...known, name: column.name }, column.values, place);
  }
  const values = withoutMissingCodes(column.values, missing);
  const misfit = holdsLabels || column.type === known.type ? -1 : values.findIndex(Number.isFinite);
  if (misfit < 0) return { ...column, values };
  throw new RbfError(
    "bad-data",
    `Column "${column.name}", ${place(misfit)} holds a ${column.type}, but the model was ` +
      `trained on ${known.type}s there. Give a ${known.type}.`,
  );
}

/** Each cell's index among the levels; -1 if it is empty, and otherwise `unseen`. */
export function levelCodes(levels: readonly string[], column: Column, unseen = -1): Int32Array {
  // Most cells are spelled just like their level, so one row seldom needs the matcher built.
  const codes = new Map<string | number | null, number>(levels.map((level, code) => [level, code]));
  let matcher: ReturnType<typeof levelMatcher> | undefined;
  // A few rows of the levels "2020-01-01" and "never" may well have been read as dates.
  const match = (cell: string | number) =>
    (matcher ??= levelMatcher(column.type === "date" ? levels.map(readIsoDate) : levels))(cell);
  const result = new Int32Array(column.values.length);
  for (let i = 0; i < result.length; i++) {
    const cell = column.values[i];
    let code = codes.get(cell);
    if (code === undefined) {
      const index = isEmptyAt(column, i) ? undefined : match(cell!);
      codes.set(cell, (code = index === -1 ? unseen : (index ?? -1)));
    }
    result[i] = code;
  }
  return result;
}
