// Chooses the rows that the search learns from. Blocks of neighbors show the fine detail that the
// final fit will see, and blocks drawn from all over show the broad shape.
import type { Random } from "@rbf/core";
import {
  indexOfMax,
  moments,
  pickSamples,
  pickValues,
  range,
  sum,
  type Matrix,
} from "@rbf/core/fitting";
import type { Blocks } from "./evidence.js";
import type { DistinctRows } from "./rows.js";

const ROWS_TO_FIND_SPREAD = 64;

/** Divides rows into `count` blocks of neighbors, by cutting across the widest input again and again. */
export function neighborhoods(points: Matrix, rows: Int32Array, count: number): Int32Array[] {
  if (count <= 1) return [rows];
  const { data, columns } = points;
  const step = Math.ceil(rows.length / ROWS_TO_FIND_SPREAD);
  const probes = rows.filter((_, i) => i % step === 0);
  const widest = indexOfMax(
    Array.from(
      { length: columns },
      (_, j) => moments(Float64Array.from(probes, (row) => data[row * columns + j])).deviation,
    ),
  );
  const sorted = rows.toSorted((a, b) => data[a * columns + widest] - data[b * columns + widest]);
  const half = Math.floor(count / 2);
  const cut = Math.round((rows.length * half) / count);
  return [
    ...neighborhoods(points, sorted.subarray(0, cut), half),
    ...neighborhoods(points, sorted.subarray(cut), count - half),
  ];
}

/** At most `count` blocks of at most `size` rows, of which `broad` are drawn from all over. */
export function chooseBlocks(
  points: Matrix,
  size: number,
  count: number,
  broad: number,
  random: Random,
): Int32Array[] {
  if (points.rows <= size) return [range(points.rows)];
  const cells = Math.ceil(points.rows / size);
  const near = Math.min(cells, count - broad);
  const all = near > 0 ? neighborhoods(points, range(points.rows), cells) : [];
  const drawn = random.sample(points.rows, Math.min(broad, cells - 1) * size);
  return [
    ...Array.from({ length: near }, (_, b) => all[Math.floor(((b + 0.5) * cells) / near)]),
    ...Array.from({ length: drawn.length / size }, (_, b) =>
      drawn.subarray(b * size, (b + 1) * size),
    ),
  ];
}

export function gatherBlocks(
  { samples, squares, freedom }: DistinctRows,
  lists: readonly Int32Array[],
  sharesAmplitude: boolean,
): Blocks {
  const rows = lists.flatMap((list) => [...list]);
  let end = 0;
  const scatter = {
    squares: Float64Array.from({ length: squares.columns }, (_, o) =>
      sum(rows.map((row) => squares.data[row * squares.columns + o])),
    ),
    freedom: sum(pickValues(freedom, rows)),
  };
  return {
    ...pickSamples(samples, rows),
    ends: lists.map(({ length }) => (end += length)),
    scatter,
    sharesAmplitude,
  };
}
