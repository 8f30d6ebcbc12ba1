import { pickRows, pickValues, sliceRows, type Matrix } from "./matrix.js";
import type { Random } from "./random.js";
import { sum } from "./statistics.js";

/** Rows to fit, as finite numbers. */
export interface Samples {
  readonly x: Matrix;
  /** A column for each output. */
  readonly y: Matrix;
  /** Each above 0. Absent when all are 1. */
  readonly weights?: Float64Array;
  /** A number for each row's group, which is held out as a whole. Absent when each row may go alone. */
  readonly groups?: Int32Array;
}

export type Points = Omit<Samples, "y">;

/** The listed rows, as a copy. */
export function pickSamples({ x, y, weights, groups }: Samples, rows: ArrayLike<number>): Samples {
  return {
    x: pickRows(x, rows),
    y: pickRows(y, rows),
    weights: weights && pickValues(weights, rows),
    groups: groups && Int32Array.from(rows, (row) => groups[row]),
  };
}

/** At most `size` rows, drawn at random; the samples themselves if there are no more. */
export function subsample(samples: Samples, size: number, random: Random): Samples {
  const { rows } = samples.x;
  return rows <= size ? samples : pickSamples(samples, random.sample(rows, size));
}

/** Rows `start` up to `end`, as views. Any other fields are kept. */
export function sliceSamples<Rows extends Samples>(rows: Rows, start: number, end: number): Rows {
  const [x, y] = [sliceRows(rows.x, start, end), sliceRows(rows.y, start, end)];
  const [weights, groups] = [rows.weights?.subarray(start, end), rows.groups?.subarray(start, end)];
  return { ...rows, x, y, weights, groups };
}

export function totalWeight({ x, weights }: Points): number {
  return weights ? sum(weights) : x.rows;
}
