import type { Table } from "@rbf/core";
import type { Cell } from "@rbf/core/fitting";
import Papa from "papaparse";
import { originalText } from "./block.js";
import type { DecimalMark } from "./options.js";

/** What a spreadsheet would run, which is not a signed number or a dash. */
const FORMULA =
  /^(?!\s*([+-][$€£¥₹]?[\d.,][\d.,\s'’]*(e[+-]?\d+)?[%€]?|-+)\s*$)(\s*[=+\-@]|[\t\r])/i;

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
  if (rows.length === 0) return "";
  const written = (cell: Cell) => {
    if (typeof cell !== "number") return originalText(cell);
    if (Number.isNaN(cell)) return "";
    return decimal === "." ? cell : String(cell).replace(".", decimal);
  };
  const text = Papa.unparse(
    rows.map((row) => row.map(written)),
    {
      delimiter,
      newline: "\n",
      escapeFormulae: FORMULA,
      // A spreadsheet set to another delimiter would start a new cell there.
      quotes: (cell: unknown) => typeof cell === "string" && /[;\t]/.test(cell),
    },
  );
  return `${text}\n`;
}

/** A table as CSV with a header, and with dates in ISO 8601. */
export function tableToCsv({ rows, columns }: Table, options?: WriteOptions): string {
  const body = Array.from({ length: rows }, (_, row) =>
    columns.map(({ type, values }) => (type === "date" ? new Date(values[row]) : values[row])),
  );
  return writeCsv([columns.map(({ name }) => name), ...body], options);
}
