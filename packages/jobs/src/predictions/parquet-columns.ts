// Rows as Parquet's columns, each of which has one type that the first batch must settle.
import { RbfError } from "@rbf/core";
import { cellText, labelKey, type Cell } from "@rbf/core/internal";
import type { ParquetColumn } from "@rbf/datasets/read";

type Rows<Value> = readonly (readonly Value[])[];

/** For cells that are values already, such as predictions. */
export function createValueColumns(names: readonly string[], first: Rows<Cell>) {
  const types = names.map((_, j): ParquetColumn["type"] => {
    const cell = first.find((row) => row[j] !== null && row[j] !== undefined)?.[j];
    if (cell instanceof Date) return "date";
    return typeof cell === "string" ? "text" : typeof cell === "boolean" ? "boolean" : "number";
  });
  return (rows: Rows<Cell>): ParquetColumn[] =>
    names.map((name, j) => ({ name, type: types[j], values: rows.map((row) => row[j]) }));
}

const isEmpty = (literal: string) => literal === "null" || cellText(textOf(literal)) === null;
const textOf = (literal: string): string =>
  literal.startsWith('"') ? JSON.parse(literal) : literal;
/** A float64 would round a longer whole number, which may be an id. */
const isNumber = (text: string) => /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]?\d+)?$/i.test(text);
const isBoolean = (text: string) => text === "true" || text === "false";

/** For a file's own cells, given as JSON. They are text unless the `first` show another type. */
export function createCellColumns(
  names: readonly string[],
  first: Rows<string>,
  text: readonly string[] = [],
) {
  const asText = new Set(text.map(labelKey));
  const types = names.map((name, j) => {
    const filled = first.map((row) => row[j]).filter((literal) => !isEmpty(literal));
    if (filled.length === 0 || asText.has(labelKey(name))) return "text";
    return filled.every(isNumber) ? "number" : filled.every(isBoolean) ? "boolean" : "text";
  });
  function valueOf(literal: string, j: number): Cell {
    const cell = textOf(literal);
    if (types[j] === "text") return literal === "null" ? null : cell;
    if (types[j] === "number" && isNumber(cell)) return Number(cell);
    if (types[j] === "boolean" && isBoolean(cell)) return cell === "true";
    if (isEmpty(literal)) return null;
    const message = `Column "${names[j]}" starts with ${types[j]}s and then has "${cell}", but a Parquet column has one type. Correct the cell, read the column as text, or write CSV.`;
    throw new RbfError("bad-data", message, { option: "text" });
  }
  return (rows: Rows<string>): ParquetColumn[] =>
    names.map((name, j) => ({
      name,
      type: types[j],
      values: rows.map((row) => valueOf(row[j], j)),
    }));
}
