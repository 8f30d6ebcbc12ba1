import { RbfError, type Table } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import { filledLength, literalAt, textAt } from "./block.js";
import type { Block, Format, Row, Source, TextLayout } from "./block.js";
import { FOOTER_ROWS, createBodyReader, isBlankRow, withoutBlankRows } from "./body.js";
import type { FileContent } from "./bytes.js";
import { columnBatches } from "./column-batches.js";
import { createColumnReader } from "./columns.js";
import { findHeader, type Header } from "./header.js";
import { byPlace } from "./known-columns.js";
import { nameColumns } from "./names.js";
import { openSource, unpackedPieces } from "./open-source.js";
import { checkOptions, type DecimalMark, type ReadOptions } from "./options.js";
import type { ParquetColumn } from "./parquet/write.js";
import { statedUnit } from "./units-line.js";

/** How much of a file decides its layout and its columns' types. */
export const FIRST_BYTES = 2 ** 20;

/** How a file was read. */
export interface Layout extends TextLayout {
  readonly format: Format;
  /** A space stands for any run of spaces and tabs. */
  readonly delimiter?: string;
  readonly sheet?: string;
  readonly decimal: DecimalMark;
  /** From 1. Absent when the file has no line of names. */
  readonly headerLine?: number;
  /** The lines of titles, comments, units and totals. Blank lines are not listed. */
  readonly skippedLines: readonly number[];
  /** The empty and row-name columns, numbered from 1. */
  readonly skippedColumns: readonly number[];
}

/** A line among a table's rows that has as many cells as they do, but is no data. */
export interface SkippedRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Some consecutive rows of a file. */
export interface TableBatch {
  readonly table: Table;
  readonly layout: Layout;
  /** Sentences for a person about what was skipped or assumed. Each is given once. */
  readonly notices: readonly string[];
  /** The names of the columns of `cells`, as the file has them. */
  readonly header: readonly string[];
  /** The text of each row of the table as the file has it, skipped columns included. */
  readonly cells: () => string[][];
  /** For a model's file, the lines of units, notes and totals among these rows. */
  readonly skippedRows?: readonly SkippedRow[];
  /** The same cells, each as JSON, where the format tells the number 7 from the text "7". */
  readonly jsonCells?: () => string[][];
  /** From Parquet, the same cells as they are stored, for `writeParquet`. */
  readonly stored?: readonly ParquetColumn[];
}

/** Reads a file of any size in batches of rows. There is always at least one. */
export function readBatches(
  content: FileContent,
  options: ReadOptions = {},
): AsyncGenerator<TableBatch> {
  return batchesOf(content, options, FIRST_BYTES);
}

export async function* batchesOf(
  content: FileContent,
  options: ReadOptions,
  firstBytes: number,
): AsyncGenerator<TableBatch> {
  checkOptions(options);
  const pieces = unpackedPieces(content, firstBytes, options.batchBytes);
  try {
    const source = await openSource(content, pieces, firstBytes, options);
    if ("columnBlocks" in source) return yield* columnBatches(source, options);
    let readBlock: ReturnType<typeof createBlockReader> | undefined;
    for await (const block of filledBlocks(source, isForModel(options))) {
      readBlock ??= createBlockReader(source, block, options);
      yield readBlock(block);
    }
  } finally {
    await pieces.return();
  }
}

const isForModel = ({ columns = [] }: ReadOptions) => columns.length > 0;

/**
 * Holds each block's final rows back, so that the last block has the whole footer. Blank rows go
 * here, unless the file is read for a model.
 */
async function* filledBlocks(
  { blocks, names }: Source,
  keepsBlank: boolean,
): AsyncGenerator<Block> {
  let held: Omit<Block, "last"> = { rows: [], lines: [] };
  for await (const { last, ...block } of blocks) {
    // A record is a row even when all its values are null.
    const dropsBlank = !names && !keepsBlank && block.rows.some(isBlankRow);
    const added = dropsBlank ? withoutBlankRows(block) : block;
    const [rows, lines] = [held.rows.concat(added.rows), held.lines.concat(added.lines)];
    const end = last ? rows.length : rows.length - 2 * FOOTER_ROWS;
    const isReady = last || end > FOOTER_ROWS;
    held = isReady ? { rows: rows.splice(end), lines: lines.splice(end) } : { rows, lines };
    if (isReady) yield { rows, lines, last };
  }
}

/** Learns the layout from the first block, and then reads that block and every later one. */
function createBlockReader(source: Source, first: Block, options: ReadOptions) {
  const { format, delimiter, sheet, names, categories = [], hasLines = true } = source;
  const found: Header = names ? { cells: names, start: 0 } : findHeader(first, options);
  const naming = nameColumns(found.cells, first.rows.slice(found.start));
  const { header, kept, skipped: skippedColumns } = naming;
  if (kept.length === 0)
    throw new RbfError("bad-data", "The file is empty. Give one with a table.");
  const text = [...categories, ...(options.text ?? [])];
  const withUnits = kept.map((column) => ({
    ...column,
    unit: statedUnit(found.units?.[column.index], column.name),
  }));
  const columns = createColumnReader(
    withUnits,
    { ...options, text, columns: found.cells ? options.columns : byPlace(options.columns) },
    delimiter,
  );
  const readBody = createBodyReader(header, options.columns);

  // A model's file is written out again, with even the empty columns at its end.
  const blanks = isForModel(options) && format === "csv" ? found.cells?.slice(header.length) : [];
  const written = [...header, ...(blanks ?? [])];

  // Comparing each block with `first` would keep its rows in memory to the end.
  let blocksRead = 0;
  return (block: Block): TableBatch => {
    const isFirst = blocksRead++ === 0;
    const start = isFirst ? found.start : 0;
    const below = { ...block, rows: block.rows.slice(start), lines: block.lines.slice(start) };
    const { rows, lines, skipped } = names ? { ...block, skipped: [] } : readBody(below);
    const skippedLines = block.lines
      .slice(0, start)
      .filter((line, i) => line !== found.line && !isBlankRow(block.rows[i]))
      .concat(skipped);
    const notices = [...(source.notices?.splice(0) ?? []), ...(isFirst ? naming.notices : [])];
    if (isFirst && !found.cells && options.header !== 0) {
      notices.push("Found no header, so the columns are named column1, column2 and so on.");
    }
    if (skippedLines.length > 0) notices.push(skippedNotice(skippedLines));
    const place = (row: number) => (hasLines ? `line ${lines[row]}` : `row ${lines[row] - 1}`);
    const cellsAt = (column: number) => cellsInColumn(rows, column);
    const table = { rows: rows.length, columns: columns.read(cellsAt, { place, notices }) };
    const decimal = columns.decimal();
    return {
      table: hasLines ? { ...table, lines } : table,
      layout: {
        format,
        ...source.text,
        delimiter,
        sheet,
        decimal,
        headerLine: found.line,
        skippedLines,
        skippedColumns,
      },
      notices,
      header: written,
      cells: () => rows.map((row) => written.map((_, j) => textAt(row, j))),
      ...(isForModel(options) && { skippedRows: skippedRowsOf(block, lines, found, header) }),
      ...(source.isTyped && {
        jsonCells: () => rows.map((row) => header.map((_, j) => literalAt(row, j))),
      }),
    };
  };
}

function cellsInColumn(rows: readonly Row[], column: number): Row[number][] {
  // A loop is faster than map here, and every cell of the file passes through it.
  const cells = new Array<Row[number]>(rows.length);
  for (let i = 0; i < cells.length; i++) cells[i] = rows[i][column];
  return cells;
}

function skippedRowsOf(
  block: Block,
  keptLines: readonly number[],
  found: Header,
  header: readonly string[],
): SkippedRow[] {
  const skipped: SkippedRow[] = [];
  if (keptLines.length === block.rows.length) return skipped;
  const fits = (row: Row) =>
    row.length >= Math.max(2, header.length) && filledLength(row) <= header.length;
  let kept = 0;
  block.rows.forEach((row, i) => {
    const line = block.lines[i];
    if (line === keptLines[kept]) kept++;
    else if (line > (found.line ?? 0) && fits(row)) {
      skipped.push({ line, cells: header.map((_, j) => textAt(row, j)) });
    }
  });
  return skipped;
}

function skippedNotice(lines: readonly number[]): string {
  const isRun = lines.length > 2 && lines.at(-1)! - lines[0] === lines.length - 1;
  const list = isRun
    ? `${lines[0]} to ${lines.at(-1)}`
    : lines.slice(0, 5).join(", ") + (lines.length > 5 ? ", …" : "");
  return `Skipped ${counted(lines.length, "line")} of titles, notes or totals: line ${list}.`;
}
