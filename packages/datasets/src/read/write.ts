import type { Table } from "@rbf/core";
import type { Cell } from "@rbf/core/internal";
import type { TableBatch } from "./batches.js";
import { originalText } from "./block.js";
import { weighDecimalMarks } from "./conventions.js";
import { withGuard } from "./formula-guard.js";
import type { DecimalMark } from "./options.js";

// A spreadsheet set to another delimiter would start a new cell at a semicolon, tab or comma.
const NEEDS_QUOTES = /["\r\n;\t]|,\s*[=+\-@]|^\s|\s$/;

export interface WriteOptions {
  /** A comma by default. */
  readonly delimiter?: string;
  /** The decimal mark of the cells that are numbers. A point by default. */
  readonly decimal?: DecimalMark;
  /** `"\n"` by default. */
  readonly lineEnd?: "\n" | "\r\n";
}

/** The options that write rows the way that this batch's file has them. */
export function writeOptionsFor({ layout, header, cells }: TableBatch): WriteOptions {
  // A single column has no delimiter, whichever the reader settled on.
  const delimiter = header.length > 1 ? layout.delimiter : undefined;
  const lineEnd = layout.lineEnd === "\r\n" ? "\r\n" : "\n";
  if (layout.decimal === "," || delimiter === undefined || delimiter === ",") {
    return { delimiter, decimal: layout.decimal, lineEnd };
  }
  // The layout knows only of the columns that were read as numbers. If no cell at all has a mark,
  // semicolons are the sign of a spreadsheet that would take 1.234 for over a thousand.
  const { ways } = weighDecimalMarks(cells().flat());
  return {
    delimiter,
    decimal: ways.length === 1 ? ways[0] : delimiter === ";" ? "," : ".",
    lineEnd,
  };
}

/**
 * Rows as CSV lines, with numbers at full precision and NaN as an empty cell.
 * Text that a spreadsheet would run as a formula gets an apostrophe in front, which the reader drops.
 */
export function writeCsv(
  rows: readonly (readonly Cell[])[],
  { delimiter = ",", decimal = ".", lineEnd = "\n" }: WriteOptions = {},
): string {
  // Papa Parse's writer takes longer than reading and predicting together.
  const delimiterCode = delimiter.charCodeAt(0);
  const written = (cell: Cell): string => {
    const text =
      typeof cell === "string"
        ? cell
        : typeof cell === "number"
          ? numberText(cell, decimal)
          : originalText(cell);
    // Any run of spaces is one delimiter, so an empty cell must show.
    if (text === "") return delimiter === " " ? '""' : text;
    if (isPlain(text, delimiterCode)) return text;
    const guarded = withGuard(text);
    const isBare = guarded === text && !text.includes(delimiter) && !NEEDS_QUOTES.test(text);
    return isBare ? text : `"${guarded.replaceAll('"', '""')}"`;
  };
  // Most rows can be joined as they are, which is far quicker than cell by cell.
  const numbersArePlain = decimal === "." && !/[\d.e+-]/.test(delimiter);
  const isReady = (cell: Cell) =>
    typeof cell === "string"
      ? isPlain(cell, delimiterCode)
      : numbersArePlain && Number.isFinite(cell);
  const lines = rows.map((row) =>
    (row.every(isReady) ? (row as string[]) : row.map(written)).join(delimiter),
  );
  return [...lines, ""].join(lineEnd);
}

/** A quick look that passes most cells: a decimal number, or a word of ASCII letters and digits. */
function isPlain(text: string, delimiterCode: number): boolean {
  const isNegative = text[0] === "-";
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const isInNumber = (code >= 48 && code <= 57) || code === 46;
    const isInWord = (code >= 65 && code <= 122) || code === 45;
    if (code === delimiterCode || !(isInNumber || (isNegative ? i === 0 : isInWord))) return false;
  }
  return text !== "";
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
