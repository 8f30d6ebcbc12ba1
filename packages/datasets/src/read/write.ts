import type { Table } from "@rbf/core";
import type { Cell } from "@rbf/core/fitting";
import { originalText } from "./block.js";
import { withGuard } from "./formula-guard.js";
import type { DecimalMark } from "./options.js";

// A spreadsheet set to another delimiter would start a new cell at a semicolon, tab or comma.
const NEEDS_QUOTES = /["\r\n;\t]|,\s*[=+\-@]|^\s|\s$/;
const NEEDS_CARE = /[\s";=+\-@]/;

export interface WriteOptions {
  /** A comma by default. */
  readonly delimiter?: string;
  /** The decimal mark of the cells that are numbers. A point by default. */
  readonly decimal?: DecimalMark;
}

/**
 * Rows as CSV lines, with numbers at full precision and NaN as an empty cell.
 * Text that a spreadsheet would run as a formula gets an apostrophe in front, which the reader drops.
 */
export function writeCsv(
  rows: readonly (readonly Cell[])[],
  { delimiter = ",", decimal = "." }: WriteOptions = {},
): string {
  // Papa Parse's writer takes longer than reading and predicting together.
  const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
  const written = (cell: Cell): string => {
    const isNumber = typeof cell === "number" && Math.abs(cell) !== Infinity;
    const text = isNumber ? numberText(cell, decimal) : originalText(cell);
    // Any run of spaces is one delimiter, so an empty cell must show.
    if (text === "") return delimiter === " " ? '""' : text;
    const hasDelimiter = text.includes(delimiter);
    if (isNumber || !NEEDS_CARE.test(text)) return hasDelimiter ? quoted(text) : text;
    const guarded = withGuard(text);
    return hasDelimiter || guarded !== text || NEEDS_QUOTES.test(text) ? quoted(guarded) : text;
  };
  return rows.map((row) => `${row.map(written).join(delimiter)}\n`).join("");
}

function numberText(value: number, decimal: DecimalMark): string {
  if (Number.isNaN(value)) return "";
  return decimal === "." ? String(value) : String(value).replace(".", decimal);
}

/** A table as CSV with a header, and with dates in ISO 8601. */
export function tableToCsv({ rows, columns }: Table, options?: WriteOptions): string {
  const body = Array.from({ length: rows }, (_, row) =>
    columns.map(({ type, values }) => (type === "date" ? new Date(values[row]) : values[row])),
  );
  return writeCsv([columns.map(({ name }) => name), ...body], options);
}
