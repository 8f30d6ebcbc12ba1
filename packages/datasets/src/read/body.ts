import { RbfError } from "@rbf/core";
import { counted } from "@rbf/core/fitting";
import { filledLength, isBlank, isComment, originalText, type Block, type Row } from "./block.js";
import { isValue, isWord } from "./cell-kind.js";

/** The most lines of notes and totals looked for under a table. */
export const FOOTER_ROWS = 12;
const SUMMARY = /^\s*((grand |sub)?totals?|sum|summe|average|mean)\s*:?\s*$/i;

/** The rows of data in a block, and the lines that are something else. */
export interface Body {
  readonly rows: Row[];
  readonly lines: number[];
  readonly skipped: number[];
}

/** Drops blank rows, comments, repeated headers and footnotes, and refuses a ragged row. */
export function dataRows(block: Block, header: readonly string[]): Body {
  const width = header.length;
  const body: Body = { rows: [], lines: [], skipped: [] };
  const end = block.last ? footerStart(block, width) : block.rows.length;
  block.rows.forEach((row, i) => {
    const [first] = row;
    const code = typeof first === "string" ? first.charCodeAt(0) : 0;
    const startsWithDigit = code >= 48 && code <= 57;
    if (!startsWithDigit && row.every(isBlank)) return;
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

/** A label such as "#12" starts like a comment, but its row goes on like any other. */
function hasData(row: Row, width: number): boolean {
  if (row.length < width || filledLength(row) > width || /^\s*#+$/.test(String(row[0])))
    return false;
  return row.slice(1).some(isValue) || /^#\w+$/.test(String(row[0]));
}

/** Where the notes and totals under the table begin. */
function footerStart({ rows }: Block, width: number): number {
  let start = rows.length;
  const floor = Math.max(1, rows.length - FOOTER_ROWS);
  for (let i = rows.length - 1; i >= floor; i--) {
    const filled = rows[i].filter((cell) => !isBlank(cell));
    if (filled.length === 0 || isComment(rows[i])) continue;
    const column = rows[i].indexOf(filled[0]);
    const label = originalText(filled[0]);
    const isRule = filled.every((cell) => /^[-=_]{3,}$/.test(String(cell)));
    const isTotal =
      SUMMARY.test(label) && width > 1 && rows.findIndex((row) => row[column] === label) === i;
    const isSentence = /\p{L}\S*\s+\S|:/u.test(label) && isWord(label);
    const isApart =
      rows[i].length < width || rows[i - 1].every(isBlank) || isValue(rows[0][column]);
    const isNote = width > 1 && filled.length === 1 && isSentence && isApart;
    if (!isRule && !isTotal && !isNote) break;
    start = i;
  }
  return start;
}
