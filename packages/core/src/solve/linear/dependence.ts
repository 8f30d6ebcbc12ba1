// Measures and remedies for equations whose columns are nearly dependent.
import { createMatrix, type Matrix } from "../../base/matrix.js";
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

/** A singular triangle, with just enough ridge to mute the directions that its solution dropped. */
export function* dampen(workspace: Workspace, triangle: Matrix): Steps<Block> {
  const { data, rows } = triangle;
  const ridge = new Float64Array(rows).fill(RANK_TOLERANCE ** 2 * dot(data, data) || 1);
  const damped = new LeastSquares(workspace, rows, 1, ridge);
  yield* damped.add(triangle, createMatrix(rows, 1));
  return workspace.block(damped.reduced().triangle);
}

/** The tail's terms that the data cannot tell from earlier ones, found by elimination. */
export function dependentTerms(gram: Matrix, terms: number): number[] {
  const rest = Array.from({ length: terms }, (_, p) =>
    gram.data.slice(p * gram.columns, p * gram.columns + terms),
  );
  return rest.flatMap((row, p) => {
    if (!(row[p] > TERM_TOLERANCE * gram.data[p * (gram.columns + 1)])) return [p];
    for (let i = p + 1; i < terms; i++) {
      const factor = row[i] / row[p];
      for (let j = i; j < terms; j++) rest[i][j] -= factor * row[j];
    }
    return [];
  });
}
