// Which rows are held out together.
import type { Matrix, Random } from "@rbf/core";
import { meanSquare, pickSamples, rowOf, squaredDistance, type Samples } from "@rbf/core/fitting";

export interface Fold {
  readonly rows: Int32Array;
  readonly held: Samples;
}

const ENOUGH_HELD_ROWS = 500;
const MOST_FOLD_ROWS = 2000;
/** A path's steps are shorter than this share of its radius. */
const LONGEST_STEP = 1 / 3;
const LONGEST_RUN = 20;
const FEWEST_RUNS = 10;

/** The root mean square distance of centered rows from their mean. */
export function radiusOf(x: Matrix): number {
  return Math.sqrt(x.columns * meanSquare(x));
}

/** Whether most rows are a short step, in every input, from the one before, as in a lagged series. */
export function isPath(x: Matrix): boolean {
  const longest = (LONGEST_STEP * radiusOf(x)) ** 2;
  let steps = 0;
  for (let i = 1; i < x.rows && x.columns > 1; i++) {
    if (squaredDistance(x, i, x, i - 1) > longest) continue;
    if (rowOf(x, i).every((value, k) => value !== x.data[(i - 1) * x.columns + k])) steps++;
  }
  return 2 * steps > x.rows;
}

/** The rows in random order. A path keeps its runs, since a row's neighbors there give it away. */
export function shuffleForFolds(x: Matrix, random: Random): Int32Array {
  const run = isPath(x) ? Math.min(LONGEST_RUN, Math.ceil(x.rows / FEWEST_RUNS)) : 1;
  const shuffled = new Int32Array(x.rows);
  let at = 0;
  for (const index of random.sample(Math.ceil(x.rows / run))) {
    const end = Math.min((index + 1) * run, x.rows);
    for (let row = index * run; row < end; row++) shuffled[at++] = row;
  }
  return shuffled;
}

/** Up to `count` disjoint folds of the rows in `shuffled`; fewer when fewer hold enough rows. */
export function foldsOf(samples: Samples, shuffled: Int32Array, count: number): Fold[] {
  const size = Math.min(Math.ceil(shuffled.length / count), MOST_FOLD_ROWS);
  const length = Math.ceil(Math.min(shuffled.length, ENOUGH_HELD_ROWS) / size);
  return Array.from({ length }, (_, fold) => {
    const rows = shuffled.slice(fold * size, (fold + 1) * size);
    return { rows, held: pickSamples(samples, rows) };
  });
}
