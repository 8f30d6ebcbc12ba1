import type { Cell } from "@rbf/core/fitting";

export type Row = readonly Cell[];

/** Consecutive rows of a file, split into cells but not yet understood. */
export interface Block {
  readonly rows: readonly Row[];
  /** Each row's line, from 1. */
  readonly lines: readonly number[];
  readonly last: boolean;
}

/** A file of any format, as blocks. */
export interface Source {
  readonly format: "csv" | "json" | "jsonl" | "xlsx";
  readonly delimiter?: string;
  readonly sheet?: string;
  /** The column names, where the format states them. */
  readonly names?: readonly string[];
  readonly notices?: readonly string[];
  readonly blocks: AsyncIterable<Block> | Iterable<Block>;
}

/** A cell as the file has it. */
export function originalText(cell: Cell): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  return Number.isNaN(cell.getTime()) ? "" : cell.toISOString().replace("T00:00:00.000Z", "");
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
export async function* prepend<Item>(first: Item, rest: AsyncIterable<Item>): AsyncGenerator<Item> {
  yield first;
  yield* rest;
}
