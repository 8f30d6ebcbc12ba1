import { pickRows, pickValues, type Matrix } from "./matrix.js";
import type { Random } from "./random.js";

/** Rows to fit, as finite numbers. */
export interface Samples {
  readonly x: Matrix;
  /** A column for each output. */
  readonly y: Matrix;
  /** Each above 0. Absent when all are 1. */
  readonly weights?: Float64Array;
}

/** The listed rows, as a copy. */
export function pickSamples({ x, y, weights }: Samples, rows: ArrayLike<number>): Samples {
  return {
    x: pickRows(x, rows),
    y: pickRows(y, rows),
    weights: weights && pickValues(weights, rows),
  };
}

/** At most `size` rows, drawn at random; the samples themselves if there are no more. */
export function subsample(samples: Samples, size: number, random: Random): Samples {
  const { rows } = samples.x;
  return rows <= size ? samples : pickSamples(samples, random.sample(rows, size));
}

/** The weighted mean of the squared entries. */
export function meanSquare({ data, rows, columns }: Matrix, weights?: Float64Array): number {
  let [squares, total] = [0, 0];
  for (let i = 0; i < rows; i++) {
    const weight = weights ? weights[i] : 1;
    for (let o = i * columns; o < (i + 1) * columns; o++) squares += weight * data[o] * data[o];
    total += weight;
  }
  return squares / (total * columns);
}

/** a - b, in ordinary memory. */
export function subtract(a: Matrix, b: Matrix): Matrix {
  const data = new Float64Array(a.data.length);
  for (let i = 0; i < data.length; i++) data[i] = a.data[i] - b.data[i];
  return { data, rows: a.rows, columns: a.columns };
}
