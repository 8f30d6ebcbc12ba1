import { RbfError, suggest } from "../base/errors.js";
import { pickValues } from "../base/matrix.js";
import type { Column, Label, Table } from "./table.js";

/** What names or labels share when they differ only in letter case or stray spaces. */
export function labelKey(label: Label): string {
  return String(label).normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** The column of that name or, failing that, the one that differs only in case or spaces. */
export function findColumn({ columns }: Table, name: string): Column {
  const exact = columns.find((column) => column.name === name);
  if (exact) return exact;
  const alike = columns.filter((column) => labelKey(column.name) === labelKey(name));
  if (alike.length === 1) return alike[0];
  if (alike.length > 1) {
    throw new RbfError(
      "ambiguous",
      `"${name}" could be column "${alike[0].name}" or "${alike[1].name}". Spell it exactly.`,
    );
  }
  const names = columns.map((column) => column.name);
  throw new RbfError("unknown-name", `There is no column "${name}". ${suggest(name, names)}`);
}

export function pickColumnRows(column: Column, rows: ArrayLike<number>): Column {
  return column.type === "text"
    ? { ...column, values: Array.from(rows, (row) => column.values[row]) }
    : { ...column, values: pickValues(column.values, rows) };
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
