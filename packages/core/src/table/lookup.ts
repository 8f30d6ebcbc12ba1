import { pickValues } from "../base/matrix.js";
import { findName } from "./names.js";
import type { Column, Table } from "./table.js";

/** The column of that name or, failing that, the one that differs only in case or spaces. */
export function findColumn({ columns }: Table, name: string): Column {
  const names = columns.map((column) => column.name);
  return columns[findName(names, name, "column")];
}

export function pickColumnRows(column: Column, rows: ArrayLike<number>): Column {
  if (column.type === "text") {
    return { ...column, values: Array.from(rows, (row) => column.values[row]) };
  }
  const { values, utcOffsets } = column;
  const offsets = utcOffsets && { utcOffsets: pickValues(utcOffsets, rows) };
  return { ...column, values: pickValues(values, rows), ...offsets };
}

/** The listed rows, as a copy. */
export function pickTableRows({ columns, lines }: Table, rows: ArrayLike<number>): Table {
  return {
    rows: rows.length,
    columns: columns.map((column) => pickColumnRows(column, rows)),
    ...(lines && { lines: pickValues(lines, rows) }),
  };
}

export function isEmptyAt(column: Column, row: number): boolean {
  return column.type === "text" ? column.values[row] === null : Number.isNaN(column.values[row]);
}

/** Where the user finds a row: its line in the file, or its index among the records. */
export function placeOfRow({ lines }: Table, row: number): string {
  return lines ? `line ${lines[row]}` : `row ${row}`;
}
