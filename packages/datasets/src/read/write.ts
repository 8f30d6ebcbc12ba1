import type { Table } from "@rbf/core";
import type { Cell } from "@rbf/core/fitting";
import { originalText } from "./block.js";
import type { DecimalMark } from "./options.js";

/** What a spreadsheet would run, which is not a signed number or a dash. */
const FORMULA =
  /^(?!\s*([+-][$€£¥₹]?[\d.,][\d.,\s'’]*(e[+-]?\d+)?[%€]?|-+)\s*$)(\s*[=+\-@]|[\t\r])/i;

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
 * Text that a spreadsheet would run as a formula gets an apostrophe in front.
 */
export function writeCsv(
  rows: readonly (readonly Cell[])[],
  { delimiter = ",", decimal = "." }: WriteOptions = {},
): string {
  // Papa Parse's writer takes longer than reading and predicting together.
  const written = (cell: Cell): string => {
    const text = typeof cell === "number" ? numberText(cell, decimal) : originalText(cell);
    if (!NEEDS_CARE.test(text) && !text.includes(delimiter)) return text;
    const safe = FORMULA.test(text) ? `'${text}` : text;
    const isBare = safe === text && !NEEDS_QUOTES.test(text) && !text.includes(delimiter);
    return isBare ? text : `"${safe.replaceAll('"', '""')}"`;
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
