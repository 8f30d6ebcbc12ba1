import { RbfError } from "@rbf/core";
import { counted, sum, type Cell } from "@rbf/core/fitting";
import { filledLength, isBlank, isComment, originalText, type Block, type Row } from "./block.js";
import { anySpelling, isValue, isWord } from "./cell-kind.js";

/** The most lines of notes and totals looked for under a table. */
export const FOOTER_ROWS = 12;
const FEWEST_SUMMED = 4;
const SUMMARY = /^\s*((grand |sub)?totals?|sum|summe|average|mean)\s*:?\s*$/i;

/** The rows of data in a block, and the lines that are something else. */
export interface Body {
  readonly rows: Row[];
  readonly lines: number[];
  readonly skipped: number[];
}

/** Drops comments, repeated headers and footnotes, and refuses a ragged row. */
export function dataRows(block: Block, header: readonly string[]): Body {
  const width = header.length;
  const body: Body = { rows: [], lines: [], skipped: [] };
  const end = block.last ? footerStart(block, width) : block.rows.length;
  block.rows.forEach((row, i) => {
    const [first] = row;
    const code = typeof first === "string" ? first.charCodeAt(0) : 0;
    const startsWithDigit = code >= 48 && code <= 57;
    const isRemark = !startsWithDigit && isComment(row) && !hasData(row, width);
    const isHeader = first === header[0] && header.every((name, j) => row[j] === name);
    if (i >= end || isRemark || (isHeader && row.some(isWord))) {
      body.skipped.push(block.lines[i]);
      return;
    }
    if (row.length !== width && (row.length < width || filledLength(row) > width)) {
      const found = row.length < width ? row.length : filledLength(row);
      const remedy =
        found < width ? "Add the missing cells, even if empty" : "Quote any cell with a delimiter";
      throw new RbfError(
        "bad-data",
        `Line ${block.lines[i]} has ${counted(found, "cell")}, but the table has ` +
          `${counted(width, "column")}. ${remedy}, or name the file's delimiter.`,
        { option: "delimiter" },
      );
    }
    body.rows.push(row);
    body.lines.push(block.lines[i]);
  });
  return body;
}

/** A label such as "#win" starts like a comment, but its row goes on like any other. */
function hasData(row: Row, width: number): boolean {
  const fits = row.length >= width && filledLength(row) <= width;
  return fits && !/^\s*#+$/.test(String(row[0])) && row.slice(1).some(isValue);
}

/** Where the notes and totals under the table begin. */
function footerStart(block: Block, width: number): number {
  const { rows } = block;
  let start = rows.length;
  const floor = Math.max(1, rows.length - FOOTER_ROWS);
  for (let i = rows.length - 1; i >= floor; i--) {
    const filled = rows[i].filter((cell) => !isBlank(cell));
    if (isComment(rows[i])) continue;
    const isRule = filled.every((cell) => /^[-=_]{3,}$/.test(String(cell)));
    const isFooter =
      width > 1 &&
      (isTotal(rows, i) ||
        isBareTotal(rows, i) ||
        (filled.length === 1 && isNote(block, i, width)));
    if (!isRule && !isFooter) break;
    start = i;
  }
  return start;
}

/** A lone sentence that cannot be a label with empty cells beside it. */
function isNote({ rows, lines }: Block, index: number, width: number): boolean {
  const column = filledLength(rows[index]) - 1;
  const text = originalText(rows[index][column]);
  const isApart =
    rows[index].length < width || lines[index] > lines[index - 1] + 1 || isValue(rows[0][column]);
  return isApart && isWord(text) && /\p{L}[.,]?\s+\S|:/u.test(text);
}

/** A spreadsheet's AutoSum leaves sums under some columns, and nothing under the others. */
function isBareTotal(rows: readonly Row[], index: number): boolean {
  const row = rows[index];
  if (!row.some((cell, j) => isBlank(cell) && !isBlank(rows[index - 1][j]))) return false;
  const above = rows.slice(0, index);
  return row.every((cell, j) => {
    if (isBlank(cell)) return true;
    const terms = above.map((other) => amount(other[j])).filter(Boolean);
    const total = sum(terms);
    const isSum = total !== 0 && Math.abs(amount(cell) - total) <= 1e-6 * Math.abs(total);
    // Where signs are mixed, an ordinary value could equal the sum by chance.
    return isSum && terms.length >= FEWEST_SUMMED && terms.every((term) => term * total > 0);
  });
}

const amount = (cell: Cell) => anySpelling.number(originalText(cell).trim()) || 0;

/** Among labels, "Total" or "Average" may be a label too, unless its numbers add up. */
function isTotal(rows: readonly Row[], index: number): boolean {
  const row = rows[index];
  const column = row.findIndex((cell) => typeof cell === "string" && SUMMARY.test(cell));
  if (column < 0) return false;
  if (isValue(rows[0][column])) return true;
  const above = rows.slice(0, index);
  if (above.length < 3 || above.some((other) => other[column] === row[column])) return false;
  return row.some((cell, j) => {
    const terms = above.map((other) => amount(other[j])).filter(Boolean);
    const [stated, total] = [Math.abs(amount(cell)), Math.abs(sum(terms))];
    if (terms.length < 2 || stated === 0) return false;
    // The rows of earlier blocks add to the total.
    const isLarger =
      above.length > FOOTER_ROWS && terms.every((term) => term > 0) && stated > total;
    return isLarger || Math.abs(stated - total) <= 0.001 * total;
  });
}
