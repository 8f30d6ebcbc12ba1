import { RbfError, type KnownColumn } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import { filledLength, isBlank, isComment, originalText, type Block, type Row } from "./block.js";
import { isValue, isWord } from "./cell-kind.js";
import { isUnlabeledTotal, summaryColumn, TotalFinder } from "./totals.js";
import { isRule } from "./units-line.js";

/** The most lines of notes and totals looked for under a table. */
export const FOOTER_ROWS = 12;

/** The rows of data in a block, and the lines that are something else. */
export interface Body {
  readonly rows: Row[];
  readonly lines: number[];
  readonly skipped: number[];
}

/**
 * Drops comments, repeated headers, totals and footnotes from block after block, and refuses a
 * ragged row. Where columns are `known`, whatever could be a row of data is one, even if empty.
 */
export function createBodyReader(header: readonly string[], known: readonly KnownColumn[] = []) {
  const [width, keepsRows] = [header.length, known.length > 0];
  const totals = new TotalFinder(
    width,
    known.flatMap(({ levels = [] }) => levels),
  );

  function isRemark(row: Row): boolean {
    const first = row[0];
    if (first === header[0] && header.every((name, j) => row[j] === name)) return row.some(isWord);
    const code = typeof first === "string" ? first.charCodeAt(0) : 0;
    // No comment starts with a digit or a letter.
    const isPlain = (code >= 48 && code <= 57) || (code >= 65 && code <= 122 && code !== 96);
    return !isPlain && isComment(row) && !hasData(row, width, keepsRows);
  }

  return (block: Block): Body => {
    const { rows, lines, last } = block;
    const footer = last ? footerLines(block, width, keepsRows) : [];
    const footerStart = footer[0] ?? Infinity;
    const end = last ? rows.findLastIndex((row) => row.length > 1 || !isBlankRow(row)) : Infinity;
    // Rows of data move up within these copies, which is faster than adding them to new lists.
    const body: Body = { rows: rows.slice(), lines: lines.slice(), skipped: [] };
    let count = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const line = lines[i];
      const isFooter = line >= footerStart && footer.includes(line);
      if (keepsRows && isBlankRow(row)) {
        // A blank line is an empty row only among the rows of a single column.
        const isRow = row.length > 1 || (width === 1 && i < end);
        if (!isRow || line > footerStart) continue;
      } else if (isFooter || isRemark(row) || totals.isTotal(row, body.rows, count)) {
        body.skipped.push(line);
        continue;
      } else if (row.length !== width) requireWidth(row, width, line);
      body.rows[count] = row;
      body.lines[count++] = line;
    }
    body.rows.length = body.lines.length = count;
    if (!last) totals.endBlock(body.rows);
    return body;
  };
}

export function isBlankRow(row: Row): boolean {
  const first = row[0];
  // A printable first character settles nearly every row at once.
  const code = typeof first === "string" ? first.charCodeAt(0) : 0;
  return !(code > 32 && code < 127) && row.every(isBlank);
}

export function withoutBlankRows({ rows, lines }: Omit<Block, "last">): Omit<Block, "last"> {
  const isFilled = rows.map((row) => !isBlankRow(row));
  return { rows: rows.filter((_, i) => isFilled[i]), lines: lines.filter((_, i) => isFilled[i]) };
}

function requireWidth(row: Row, width: number, line: number): void {
  const found = row.length < width ? row.length : Math.max(width, filledLength(row));
  if (found === width) return;
  const remedy =
    found < width ? "Add the missing cells, even if empty" : "Quote any cell with a delimiter";
  throw new RbfError(
    "bad-data",
    `Line ${line} has ${counted(found, "cell")}, but the table has ` +
      `${counted(width, "column")}. ${remedy}, or name the file's delimiter.`,
    { option: "delimiter" },
  );
}

/** A label such as "#win" starts like a comment, but its row goes on like any other. */
function hasData(row: Row, width: number, keepsRows: boolean): boolean {
  const fits = row.length >= width && filledLength(row) <= width;
  const isTag = keepsRows && /^\s*#\w/.test(String(row[0]));
  return fits && !/^\s*#+$/.test(String(row[0])) && (isTag || row.slice(1).some(isValue));
}

/** The lines of notes, rules and unlabeled totals under the table, in order. */
function footerLines(block: Block, width: number, keepsRows: boolean): number[] {
  const { rows, lines } = withoutBlankRows(block);
  const footer = [];
  for (let i = rows.length - 1; i >= Math.max(1, rows.length - FOOTER_ROWS); i--) {
    const row = rows[i];
    const standsApart = row.length < width || (!keepsRows && lines[i] > lines[i - 1] + 1);
    if (isComment(row)) continue;
    if (
      isRule(row) ||
      (width > 1 && (isNote(row, rows[0], standsApart) || isUnlabeledTotal(rows, i)))
    ) {
      footer.unshift(lines[i]);
    } else if (summaryColumn(row) < 0) break;
  }
  return footer;
}

/** A lone sentence that cannot be a label with empty cells beside it. */
function isNote(row: Row, firstRow: Row, standsApart: boolean): boolean {
  const column = filledLength(row) - 1;
  const text = originalText(row[column]);
  const isSentence = isWord(text) && /\p{L}[.,]?\s+\S|:/u.test(text);
  const isAlone = row.slice(0, column).every(isBlank);
  return isSentence && isAlone && (standsApart || isValue(firstRow[column]));
}
