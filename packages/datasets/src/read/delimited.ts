import { RbfError, type KnownColumn } from "@rbf/core";
import { labelKey, nameWithoutUnit, type Cell } from "@rbf/core/internal";
import Papa from "papaparse";
import { createAligner, type Aligner } from "./aligned.js";
import { isBlank, isComment, mostCommon, originalText, type Block, type Source } from "./block.js";
import { cellKind, isValue } from "./cell-kind.js";
import { withoutGuard } from "./formula-guard.js";
import type { Piece } from "./bytes.js";
import type { ReadOptions } from "./options.js";

/** Stands for any run of spaces and tabs. */
const SPACE = " ";
/** In order of preference. */
const DELIMITERS = ["\t", ";", ",", "|", SPACE];
const NAMED: Partial<Record<string, string>> = { tab: "\t", "\\t": "\t", space: SPACE };
const SAMPLE_LINES = 120;
/** Few files have more lines of titles than this above their header. */
const HEADER_LINES = 20;
const SAMPLE_CELLS = 30;
const LONGEST_ROW = 2 ** 22;

/** CSV and its relatives. `start` is the text of the first piece. */
export function delimitedSource(
  start: string,
  pieces: AsyncIterable<Piece<string>>,
  options: ReadOptions,
): Source {
  const stated = /^"?sep=(.)"?[,;\t]*\n/i.exec(start);
  const given = options.delimiter && (NAMED[options.delimiter] ?? options.delimiter);
  const inner = findInnerDelimiter(start, given);
  if (inner)
    return {
      format: "csv",
      delimiter: inner,
      blocks: splitCells(splitPieces(pieces, inner), inner),
    };
  const delimiter = given ?? stated?.[1] ?? findDelimiter(start, options);
  const align = delimiter === SPACE ? createAligner(start) : undefined;
  return {
    format: "csv",
    delimiter,
    blocks: splitPieces(pieces, delimiter, stated?.[0].length, align),
  };
}

/** A spreadsheet that opened a file as one column saves each whole line in quotes. */
function findInnerDelimiter(text: string, given?: string): string | undefined {
  const lines = text
    .split("\n", SAMPLE_LINES + 1)
    .slice(0, -1)
    .filter((line) => !isBlank(line));
  if (lines.length < 2 || !lines.every((line) => /^"[^"]*(""[^"]*)*"$/.test(line)))
    return undefined;
  const cells = lines.map((line) => line.slice(1, -1).replaceAll('""', '"'));
  // One column of numbers with decimal commas looks the same.
  if (isValue(cells[0])) return undefined;
  return (given ? [given] : ["\t", ";", ","]).find((delimiter) => {
    const { rows } = splitRows(cells.join("\n"), delimiter, true);
    return (
      rows.every((row) => row.length > 1 && row.length === rows[0].length) &&
      rows.at(-1)!.some(isValue)
    );
  });
}

async function* splitCells(blocks: AsyncIterable<Block>, delimiter: string): AsyncGenerator<Block> {
  const split = (cell: Cell) => splitRows(`${originalText(cell)}\n`, delimiter, true).rows[0];
  for await (const block of blocks) {
    yield { ...block, rows: block.rows.map((row) => (row.length === 1 ? split(row[0]) : row)) };
  }
}

/** The delimiter that gives rows of one length and cells that read as numbers or dates. */
function findDelimiter(text: string, { decimal, header, columns }: ReadOptions): string {
  const lines: string[] = [];
  const table = header
    ? text
        .split("\n")
        .slice(header - 1)
        .join("\n")
    : text;
  for (const [line] of table.matchAll(/[^\n]+/g)) {
    if (!isBlank(line) && !isComment([line]) && lines.push(line) === SAMPLE_LINES) break;
  }
  const candidates = delimitersFor(columns ?? [], lines);
  let best = {
    delimiter: candidates.includes(",") ? "," : candidates[0],
    score: 0,
    values: 0,
    firstLength: 0,
    isEven: false,
  };
  for (const delimiter of candidates) {
    // Where tabs or semicolons split every line alike, commas are decimal marks.
    if (delimiter === "," && best.isEven) continue;
    const { rows } = splitRows(`${lines.join("\n")}\n`, delimiter, true);
    const lengths = rows.filter((row) => !row.every(isBlank)).map((row) => row.length);
    // Titles and notes come first, so the later rows show the table's width.
    const [width = 0] = mostCommon(lengths.slice(lengths.length >> 1));
    if (width < 2) continue;
    const kinds = rows
      .filter((row) => row.length === width)
      .slice(-SAMPLE_LINES / 4)
      .flatMap((row) => row.slice(0, SAMPLE_CELLS).map(cellKind))
      .filter((kind) => kind !== "empty");
    const values = kinds.filter((kind) => kind === "value").length / (kinds.length || 1);
    // Spaces also stand inside labels and dates, so they must do clearly better.
    const share = lengths.filter((length) => length === width).length / lengths.length;
    const score = share + values - (delimiter === SPACE ? 0.2 : 0);
    if (score > best.score) {
      best = { delimiter, score, values, firstLength: rows[0].length, isEven: share === 1 };
    }
  }
  const wholeValues = lines.slice(1).every((line) => cellKind(line) !== "word");
  const isOneColumn =
    best.delimiter === SPACE
      ? best.values === 0 || (wholeValues && (best.firstLength === 1 || best.values < 0.6))
      : best.delimiter === "," &&
        wholeValues &&
        (best.firstLength === 1 || (decimal === "," && isValue(lines[0])));
  // No line of a single column has a tab, or the tab would have won.
  return isOneColumn ? "\t" : best.delimiter;
}

/** The delimiters that part a line into the most of the expected names. */
function delimitersFor(columns: readonly KnownColumn[], lines: readonly string[]): string[] {
  if (columns.length === 0) return DELIMITERS;
  const keyOf = (name: string) => labelKey(nameWithoutUnit(name));
  const names = new Set(columns.map(({ name }) => keyOf(name)));
  const counts = DELIMITERS.map((delimiter) => {
    const rows = lines
      .slice(0, HEADER_LINES)
      .flatMap((line) => splitRows(`${line}\n`, delimiter, true).rows);
    return Math.max(
      0,
      ...rows.map((row) => new Set(row.map(keyOf).filter((key) => names.has(key))).size),
    );
  });
  // A title's words may be names too, so spaces win nothing here.
  const most = Math.max(...counts.filter((_, k) => DELIMITERS[k] !== SPACE));
  return DELIMITERS.filter((_, k) => counts[k] >= most);
}

async function* splitPieces(
  pieces: AsyncIterable<Piece<string>>,
  delimiter: string,
  skipped = 0,
  align?: Aligner,
): AsyncGenerator<Block> {
  let pending = "";
  let line = skipped > 0 ? 2 : 1;
  for await (const { content, last } of pieces) {
    const text = pending + content.slice(skipped) + (last ? "\n" : "");
    skipped = 0;
    const end = text.lastIndexOf("\n") + 1;
    const { rows, rest, badRow, quoted } = splitRows(text.slice(0, end), delimiter, last, align);
    const hasTallCells = quoted && countLineEnds(text) > rows.length + (last ? -1 : 0);
    const lines = rows.map((row) => {
      const first = line++;
      if (hasTallCells) for (const cell of row) line += countLineEnds(cell);
      return first;
    });
    pending = rest + text.slice(end);
    if (badRow !== undefined || (rest && pending.length > LONGEST_ROW)) {
      throw new RbfError(
        "bad-data",
        `Line ${lines[badRow ?? -1] ?? line} has a quoted cell that is not closed properly. ` +
          'End the cell with ", and write a quote inside it as "".',
      );
    }
    if (pending.length > LONGEST_ROW) {
      const message = `Line ${line} is longer than 4 MB. Check that the file is a table.`;
      throw new RbfError("too-large", message);
    }
    // pandas writes a single column's empty cell as "". A second cell tells it from a blank line.
    if (last && quoted && rows.every((row) => row.length === 1)) {
      const blankLines = countLineEnds(text.slice(text.trimEnd().length));
      if (/(^|\n)""$/.test(text.trimEnd())) rows.at(-1 - blankLines)?.push("");
    }
    const cells = text.includes("'") ? rows.map((row) => row.map(withoutGuard)) : rows;
    if (rows.length > 0 || last) yield { rows: cells, lines, last };
  }
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Splits whole lines. `rest` is a row whose quoted cell goes on in the next piece. */
function splitRows(text: string, delimiter: string, last: boolean, align?: Aligner) {
  const quoted = text.includes('"');
  if (delimiter === SPACE) {
    const lines = text.split("\n").slice(0, -1);
    const rows = lines.map((line) => {
      const cells: string[] = line.match(/"[^"]*(?:""[^"]*)*"(?!\S)|[^ \t]+/g) ?? [];
      return align ? align(cells, line) : cells;
    });
    const unquote = (cell: string) => cell.replace(/^"(.*)"$/, "$1").replaceAll('""', '"');
    return { rows: quoted ? rows.map((row) => row.map(unquote)) : rows, rest: "", quoted };
  }
  // Papa Parse sees a quote only at the very start of a cell.
  const input =
    quoted && / "/.test(text) && text.includes(`${delimiter} "`)
      ? text.replace(/"[^"]*("|$)| +/g, (match: string, closing?: string, at = 0) => {
          const isPadding = text[at - 1] === delimiter && text[at + match.length] === '"';
          return closing === undefined && isPadding ? "" : match;
        })
      : text;
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(input, 0, !last);
  return { rows: data, rest: input.slice(meta.cursor), badRow: errors.at(0)?.row, quoted };
}
