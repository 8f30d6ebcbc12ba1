import { RbfError } from "../base/errors.js";
import { createMatrix, type Matrix } from "../base/matrix.js";
import { plainSpelling } from "./cells.js";
import { readCells } from "./column-type.js";
import { findColumn, isEmptyAt, labelKey, placeOfRow } from "./lookup.js";
import type { Column, InputColumn, Table } from "./table.js";

/** The code for a new category, where it must be told from an empty cell. */
export const UNSEEN = -2;

/** A table as the numbers that a model takes: one column for each input, matched by name. */
export function readColumns(inputs: readonly InputColumn[], table: Table, unseen = -1): Matrix {
  const x = createMatrix(table.rows, inputs.length);
  // No records means no column names either.
  if (table.rows === 0) return x;
  inputs.forEach((input, j) => {
    const column = findColumn(table, input.name);
    const [values, fill] =
      input.type === "category"
        ? [levelCodes(input.levels, column, unseen), -1]
        : [valuesAs(input.type, column, table), input.fill];
    for (let i = 0; i < table.rows; i++) {
      x.data[i * x.columns + j] = Number.isNaN(values[i]) ? fill : values[i];
    }
  });
  return x;
}

/** Each cell's index among the levels; -1 if it is empty, and otherwise `unseen`. */
export function levelCodes(levels: readonly string[], column: Column, unseen = -1): Int32Array {
  // A few rows of the levels "01", "02" and "3+" may well have been read as numbers.
  const codes = new Map<string | number | null, number>(
    levels.map((level, code) => [
      column.type === "text" ? labelKey(level) : plainSpelling[column.type](level),
      code,
    ]),
  );
  codes.delete(NaN);
  const result = new Int32Array(column.values.length);
  for (let i = 0; i < result.length; i++) {
    const cell = column.values[i];
    let code = codes.get(cell);
    if (code === undefined && typeof cell === "string") {
      codes.set(cell, (code = codes.get(labelKey(cell)) ?? unseen));
    }
    result[i] = code ?? (isEmptyAt(column, i) ? -1 : unseen);
  }
  return result;
}

function valuesAs(type: "number" | "date", column: Column, table: Table): Float64Array {
  const place = (row: number) => placeOfRow(table, row);
  if (column.type === "text") {
    return readCells(column.name, column.values, type, place).values as Float64Array;
  }
  const filled =
    column.type === type ? -1 : column.values.findIndex((_, i) => !isEmptyAt(column, i));
  if (filled < 0) return column.values;
  throw new RbfError(
    "bad-data",
    `Column "${column.name}", ${place(filled)} holds a ${column.type}, but the model was ` +
      `trained on ${type}s there. Give a ${type}.`,
  );
}
