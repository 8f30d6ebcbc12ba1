// Measures and remedies for equations whose columns are nearly dependent.
import { createMatrix, sliceRows, toRows, type Matrix } from "../../base/matrix.js";
import type { Steps } from "../../base/steps.js";
import type { Block } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import { LeastSquares, RANK_TOLERANCE } from "../../linalg/least-squares.js";
import { dot } from "../../linalg/multiply.js";

// A term of the tail with less than this share of its square outside the earlier terms is left out.
const TERM_TOLERANCE = 1e-10;

/** The most that any pivot of a factor lost to cancellation: a lower bound on the condition. */
export function pivotLoss({ data, rows }: Matrix, diagonal: Float64Array): number {
  return diagonal.reduce((most, value, i) => Math.max(most, value / data[i * (rows + 1)] ** 2), 1);
}

/** The factor of R'R + λI for a singular R, with just enough λ to damp its null space. */
export function* dampen(workspace: Workspace, triangle: Matrix): Steps<Block> {
  const { data, rows } = triangle;
  const ridge = new Float64Array(rows).fill(RANK_TOLERANCE ** 2 * dot(data, data) || 1);
  const damped = new LeastSquares(workspace, rows, 1, ridge);
  yield* damped.add(triangle, createMatrix(rows, 1));
  return workspace.block(damped.reduced().triangle);
}

/**
 * The columns whose pivots are not above `least`, in Gaussian elimination that passes over those.
 * It overwrites `upper`, a small symmetric matrix of which only the upper triangle is read.
 */
export function weakPivots(upper: number[], size: number, least: (p: number) => number): number[] {
  const weak = [];
  for (let p = 0; p < size; p++) {
    const pivot = upper[p * (size + 1)];
    if (!(pivot > least(p))) {
      weak.push(p);
      continue;
    }
    for (let i = p + 1; i < size; i++) {
      const factor = upper[p * size + i] / pivot;
      for (let j = i; j < size; j++) upper[i * size + j] -= factor * upper[p * size + j];
    }
  }
  return weak;
}

/** The tail's terms that the data cannot tell from earlier ones. They come first in `gram`. */
export function dependentTerms(gram: Matrix, terms: number): number[] {
  const corner = toRows(sliceRows(gram, 0, terms)).flatMap((row) => row.slice(0, terms));
  return weakPivots(corner, terms, (p) => TERM_TOLERANCE * gram.data[p * (gram.columns + 1)]);
}
