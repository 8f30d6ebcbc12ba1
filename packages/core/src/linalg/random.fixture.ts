import { Matrix } from "ml-matrix";
import { createMatrix } from "../base/matrix.js";
import { createRandom } from "../base/random.js";

export function randomMatrix(rows, columns, seed = 1) {
  const random = createRandom(seed);
  return createMatrix(
    rows,
    columns,
    Float64Array.from({ length: rows * columns }, () => random.normal()),
  );
}

export const toOracle = ({ rows, columns, data }) => Matrix.from1DArray(rows, columns, data);

export const fromOracle = (matrix) =>
  createMatrix(matrix.rows, matrix.columns, Float64Array.from(matrix.to1DArray()));

/** NaN if any difference is. */
export function largestDifference(a, b) {
  if (a.length !== b.length) return Infinity;
  return Array.from(a).reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
}
