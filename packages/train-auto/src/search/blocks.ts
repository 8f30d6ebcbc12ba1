// Chooses the rows that the search learns from. Blocks of neighbors show the fine detail that the
// final fit will see, and blocks drawn from all over show the broad shape.
import type { Matrix } from "@rbf/core";
import { range, sum } from "@rbf/core/fitting";
import { divideIntoCells, gatherGroups } from "@rbf/core/internal";
import { pickDistinct, type DistinctRows } from "../rows.js";

/** Rows for a composite likelihood, which takes the blocks to be independent. */
export interface RowBlocks extends DistinctRows {
  /** Where each block ends. */
  readonly ends: readonly number[];
  /** For each block, the sizes of the runs of rows that are held out together. */
  readonly runs: readonly Int32Array[];
  /** Where each row is among those that the blocks were drawn from. */
  readonly sources: Int32Array;
}

const NEAR_BLOCKS_PER_BROAD = 7;

/** A group is one run, unless it is most of the block: the rest could say little of it. */
function runsOf({ groups }: DistinctRows, list: Int32Array) {
  const singly = (rows: number) => new Array<number>(rows).fill(1);
  if (!groups) return { rows: list, sizes: Int32Array.from(singly(list.length)) };
  const { rows, sizes } = gatherGroups(groups, list);
  const kept = [...sizes].flatMap((size) => (2 * size > list.length ? singly(size) : size));
  return { rows, sizes: Int32Array.from(kept) };
}

function gather(rows: DistinctRows, lists: readonly Int32Array[]): RowBlocks {
  let end = 0;
  const blocks = lists.map((list) => runsOf(rows, list));
  const sources = Int32Array.from(blocks.flatMap((block) => [...block.rows]));
  return {
    ...pickDistinct(rows, sources),
    ends: lists.map(({ length }) => (end += length)),
    runs: blocks.map(({ sizes }) => sizes),
    sources,
  };
}

/** Each run's total of a value for each row. */
export function sumRuns({ runs }: RowBlocks, values: Float64Array): Float64Array {
  const totals: number[] = [];
  let row = 0;
  for (const sizes of runs) {
    for (const size of sizes) totals.push(sum(values.subarray(row, (row += size))));
  }
  return Float64Array.from(totals);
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
