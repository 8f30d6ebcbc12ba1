// The forms in which users give numbers, turned into one.
import { counted, RbfError } from "../base/errors.js";
import { createMatrix, firstNonFinite, type Matrix } from "../base/matrix.js";

/** An ml-matrix `Matrix`, or anything else that can give its numbers row by row. */
export interface MatrixLike {
  readonly rows: number;
  readonly columns: number;
  to1DArray(): number[];
}

/** Rows, a flat list for one column, an ml-matrix `Matrix`, or numbers in row-major order. */
export type Rows =
  | readonly ArrayLike<number>[]
  | ArrayLike<number>
  | MatrixLike
  | { readonly data: ArrayLike<number>; readonly columns: number };

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** What the numbers are, for messages. */
export type Role = "input" | "target" | "weight";

function notANumber(role: Role, row: number, column: number | undefined, value: unknown): RbfError {
  const place = `${role}${column === undefined ? "" : ` ${column}`} in row ${row}`;
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  const remedy =
    role === "weight"
      ? "Give every row a weight."
      : "Correct it, drop the row, or give records ({ rows, target }), which may have text and empty cells.";
  return new RbfError("bad-data", `The ${place} is not a number: it is ${shown}. ${remedy}`);
}

function fromFlat(values: ArrayLike<unknown>, columns: number, role: Role): Matrix {
  if (!(Number.isInteger(columns) && columns > 0) || values.length % columns !== 0) {
    const message = `The ${role}s are ${counted(values.length, "number")}, which do not fill rows of ${columns}. Check columns.`;
    throw new RbfError("bad-shape", message);
  }
  const data = values instanceof Float64Array ? values : new Float64Array(values.length);
  for (let i = 0; data !== values && i < data.length; i++) {
    const value = values[i];
    data[i] = typeof value === "number" ? value : NaN;
  }
  const bad = firstNonFinite(data);
  if (bad < 0) return createMatrix(data.length / columns, columns, data);
  const column = role === "input" || columns > 1 ? bad % columns : undefined;
  throw notANumber(role, Math.floor(bad / columns), column, values[bad]);
}

function fromNested(rows: ArrayLike<unknown>, columns: number, role: Role): Matrix {
  const data = new Float64Array(rows.length * columns);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (!isList(row) || row.length !== columns) {
      const found = isList(row) ? `has ${counted(row.length, role)}` : "is not a list";
      const message = `Row ${i} ${found}, but row 0 has ${counted(columns, role)}. Give every row the same length.`;
      throw new RbfError("bad-shape", message);
    }
    for (let j = 0; j < columns; j++) {
      const value = row[j];
      if (!Number.isFinite(value)) throw notANumber(role, i, j, value);
      data[i * columns + j] = value as number;
    }
  }
  return createMatrix(rows.length, columns, data);
}

/** Checked, finite numbers. The result may share the caller's memory, so it must not be changed. */
export function readRows(given: Rows, role: Role): Matrix {
  if (isList(given)) {
    const first = given[0];
    return isList(first) ? fromNested(given, first.length, role) : fromFlat(given, 1, role);
  }
  if (typeof given === "object" && given !== null) {
    if ("to1DArray" in given) return fromFlat(given.to1DArray(), given.columns, role);
    if (isList(given.data)) return fromFlat(given.data, given.columns, role);
  }
  const message = `The ${role}s are not in a known form. Give an array of rows, a flat list, an ml-matrix Matrix or { data, columns }.`;
  throw new RbfError("bad-data", message);
}
