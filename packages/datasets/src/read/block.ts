import type { Cell } from "@rbf/core/internal";
import type { ParquetColumn } from "./parquet/write.js";

export interface Row extends ReadonlyArray<Cell> {
  /** The JSON of those cells whose values do not give it back: 1.10, long ids and lists. */
  readonly literals?: readonly (string | undefined)[];
}

/** Consecutive rows of a file, split into cells but not yet understood. */
export interface Block {
  readonly rows: readonly Row[];
  /** Each row's line, from 1. */
  readonly lines: readonly number[];
  readonly last: boolean;
}

/** How a text file is stored. */
export interface TextLayout {
  /** In a stream, `"utf-8"` until the first byte that is not ASCII shows otherwise. */
  readonly encoding?: string;
  readonly byteOrderMark?: boolean;
  /** The first line's. */
  readonly lineEnd?: "\n" | "\r\n" | "\r";
}

/** `"csv"` covers every delimiter, and columns aligned with spaces. */
export type Format =
  "csv" | "json" | "jsonl" | "geojson" | "xlsx" | "geoeas" | "arff" | "libsvm" | "parquet";

/** A file of any format, as blocks. */
export interface Source {
  readonly format: Format;
  /** Filled in as the blocks are read. */
  readonly text?: TextLayout;
  readonly delimiter?: string;
  readonly sheet?: string;
  /** The column names, where the format states them. */
  readonly names?: readonly string[];
  /** The names of the columns that the format states to be categories. */
  readonly categories?: readonly string[];
  /** Whether the format tells the number 7 from the text "7". */
  readonly isTyped?: boolean;
  /** False where rows are only counted, and have no lines of their own. */
  readonly hasLines?: boolean;
  /** Reading a block may add to these. Take each out when it is passed on. */
  readonly notices?: string[];
  readonly blocks: AsyncIterable<Block> | Iterable<Block>;
}

/** Consecutive rows of a file that stores columns. Each function takes a column's index. */
export interface ColumnBlock {
  readonly rows: number;
  readonly cellsAt: (column: number) => Cell[];
  readonly textsAt: (column: number) => string[];
  readonly literalsAt: (column: number) => string[];
  readonly stored: readonly ParquetColumn[];
}

export interface ColumnSource {
  readonly format: Format;
  readonly rows: number;
  readonly names: readonly string[];
  /** The names that only stand in for none, and those of the columns that are categories. */
  readonly unnamed: readonly string[];
  readonly categories: readonly string[];
  readonly columnBlocks: AsyncIterable<ColumnBlock>;
}

/** A cell as the file has it. */
export function originalText(cell: Cell): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  return Number.isNaN(cell.getTime()) ? "" : cell.toISOString().replace("T00:00:00.000Z", "");
}

/** A row's cell as the file has it. */
export function textAt(row: Row, column: number): string {
  return row.literals?.[column] ?? originalText(row[column]);
}

/** A row's cell as JSON. */
export function literalAt(row: Row, column: number): string {
  const cell = row[column] ?? null;
  return row.literals?.[column] ?? JSON.stringify(cell instanceof Date ? originalText(cell) : cell);
}

export function isBlank(cell: Cell): boolean {
  if (typeof cell !== "string") return cell === null || cell === undefined;
  return cell === "" || cell.trim() === "";
}

/** A row's length without the blank cells at its end. */
export function filledLength(row: Row): number {
  return row.findLastIndex((cell) => !isBlank(cell)) + 1;
}

// Not an item number, a color or a spreadsheet's error, such as #12, #ff0000 or #N/A.
const COMMENT =
  /^\s*(#(?![A-F]*\d|[\da-f]{6}\b|(DIV\/0|VALUE|REF|NUM|NAME)[!?]|N\/A)|\/\/|%[ %]|```)/i;

export function isComment([first]: Row): boolean {
  return typeof first === "string" && COMMENT.test(first);
}

export function mostCommon<Value>(values: readonly Value[]): [Value | undefined, number] {
  const counts = new Map<Value, number>();
  let best: [Value | undefined, number] = [undefined, 0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count >= best[1]) best = [value, count];
  }
  return best;
}

/** Puts back the item that was taken from `rest` to look at. */
export async function* prepend<Item>(
  first: Item,
  rest: AsyncIterable<Item> | Iterable<Item>,
): AsyncGenerator<Item> {
  yield first;
  yield* rest;
}
