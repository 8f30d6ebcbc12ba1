import { RbfError } from "@rbf/core";
import { counted, sum, type Cell } from "@rbf/core/fitting";
import { filledLength, isBlank, isComment, originalText, type Block, type Row } from "./block.js";
import { anySpelling, isValue, isWord } from "./cell-kind.js";
import { isRule } from "./units-line.js";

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

/**
 * Drops comments, repeated headers and footnotes, and refuses a ragged row. With `keepsRows`,
 * whatever could be a row of data is one, even if it is empty.
 */
export function dataRows(block: Block, header: readonly string[], keepsRows: boolean): Body {
  const width = header.length;
  const body: Body = { rows: [], lines: [], skipped: [] };
  const footerLine = block.last ? findFooter(block, width, keepsRows) : Infinity;
  const lastFilled = block.last ? block.rows.findLastIndex((row) => !row.every(isBlank)) : Infinity;
  block.rows.forEach((row, i) => {
    const line = block.lines[i];
    if (keepsRows && row.every(isBlank)) {
      // A blank line is an empty row only among the rows of a single column.
      if (line < footerLine && (row.length > 1 || (width === 1 && i < lastFilled))) {
        body.rows.push(row);
        body.lines.push(line);
      }
      return;
    }
    const [first] = row;
    const code = typeof first === "string" ? first.charCodeAt(0) : 0;
    const startsWithDigit = code >= 48 && code <= 57;
    const isRemark = !startsWithDigit && isComment(row) && !hasData(row, width, keepsRows);
    const isHeader = first === header[0] && header.every((name, j) => row[j] === name);
    if (line >= footerLine || isRemark || (isHeader && row.some(isWord))) {
      body.skipped.push(line);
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
function hasData(row: Row, width: number, keepsRows: boolean): boolean {
  const fits = row.length >= width && filledLength(row) <= width;
  const isTag = keepsRows && /^\s*#\w/.test(String(row[0]));
  return fits && !/^\s*#+$/.test(String(row[0])) && (isTag || row.slice(1).some(isValue));
}

/** The line on which the notes and totals under the table begin. */
function findFooter(block: Block, width: number, keepsRows: boolean): number {
  const isFilled = block.rows.map((row) => !row.every(isBlank));
  const rows = block.rows.filter((_, i) => isFilled[i]);
  const lines = block.lines.filter((_, i) => isFilled[i]);
  let start = Infinity;
  const floor = Math.max(1, rows.length - FOOTER_ROWS);
  for (let i = rows.length - 1; i >= floor; i--) {
    const filled = rows[i].filter((cell) => !isBlank(cell));
    if (isComment(rows[i])) continue;
    const followsGap = !keepsRows && lines[i] > lines[i - 1] + 1;
    const isFooter =
      width > 1 &&
      (isTotal(rows, i) ||
        isBareTotal(rows, i) ||
        (filled.length === 1 && isNote(rows[i], rows[0], rows[i].length < width || followsGap)));
    if (!isRule(rows[i]) && !isFooter) break;
    start = lines[i];
  }
  return start;
}

/** A lone sentence that cannot be a label with empty cells beside it. */
function isNote(row: Row, firstRow: Row, standsApart: boolean): boolean {
  const column = filledLength(row) - 1;
  const text = originalText(row[column]);
  const isSentence = isWord(text) && /\p{L}[.,]?\s+\S|:/u.test(text);
  return isSentence && (standsApart || isValue(firstRow[column]));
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
