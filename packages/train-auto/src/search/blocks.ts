// Chooses the rows that the search learns from. Blocks of neighbors show the fine detail that the
// final fit will see, and blocks drawn from all over show the broad shape.
import type { Matrix } from "@rbf/core";
import { range } from "@rbf/core/fitting";
import { divideIntoCells } from "@rbf/core/internal";
import { pickDistinct, type DistinctRows } from "../rows.js";

/** Rows for a composite likelihood, which takes the blocks to be independent. */
export interface RowBlocks extends DistinctRows {
  /** Where each block ends. */
  readonly ends: readonly number[];
}

const NEAR_BLOCKS_PER_BROAD = 7;

function gather(rows: DistinctRows, lists: readonly Int32Array[]): RowBlocks {
  let end = 0;
  const listed = lists.flatMap((list) => [...list]);
  return { ...pickDistinct(rows, listed), ends: lists.map(({ length }) => (end += length)) };
}

function broadLists(rows: number, size: number, count: number): Int32Array[] {
  const used = range(Math.min(rows, size * count));
  const blocks = Math.ceil(used.length / size);
  return Array.from({ length: blocks }, (_, b) => used.filter((row) => row % blocks === b));
}

/** At most `count` blocks of at most `size` rows, each drawn from all over. */
export function broadBlocks(rows: DistinctRows, size: number, count: number): RowBlocks {
  return gather(rows, broadLists(rows.x.rows, size, count));
}

/** The same, but mostly of rows whose `points` are close together. */
export function nearBlocks(
  rows: DistinctRows,
  points: Matrix,
  size: number,
  count: number,
): RowBlocks {
  const cells = divideIntoCells(points, size);
  if (cells.length === 1) return gather(rows, cells);
  if (cells.length <= count)
    return gather(rows, [...cells, ...broadLists(points.rows, cells[0].length, 1)]);
  const near = count - Math.ceil(count / (NEAR_BLOCKS_PER_BROAD + 1));
  return gather(rows, [
    ...Array.from({ length: near }, (_, b) => cells[Math.floor(((b + 0.5) * cells.length) / near)]),
    ...broadLists(points.rows, size, count - near),
  ]);
}
