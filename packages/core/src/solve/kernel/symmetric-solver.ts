import { createMatrix, type Matrix } from "../../base/matrix.js";
import type { Steps } from "../../base/steps.js";
import { partOf } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import { cholesky, inverseDiagonal, solveCholesky } from "../../linalg/cholesky.js";
import { leastSquares } from "../../linalg/least-squares.js";
import { mirrorUpper, multiply } from "../../linalg/multiply.js";
import { pivotSpread } from "../../linalg/triangular.js";

/** A symmetric matrix, ready for solving. */
export interface SymmetricSolver {
  /** The solution, in the workspace. */
  solve(b: Matrix): Matrix;
  /** The last `count` entries of the inverse's diagonal. */
  inverseDiagonal(count: number): Steps<Float64Array>;
  readonly condition: number;
}

/** Overwrites the upper triangle. Gives undefined if the matrix is not numerically definite. */
export function* definiteSolver(
  workspace: Workspace,
  matrix: Matrix,
  singleBelow = 0,
): Steps<SymmetricSolver | undefined> {
  const upper = yield* cholesky(workspace, matrix, { singleBelow });
  if (!upper) return undefined;
  return {
    solve: (b) => solveCholesky(workspace, upper, b),
    // The inverse's last corner depends on the factor's last corner alone.
    inverseDiagonal: (count) =>
      inverseDiagonal(workspace, partOf(upper, upper.rows - count, upper.rows - count)),
    condition: pivotSpread(workspace, upper),
  };
}

/** For any signs of eigenvalue, by QR: many times the work, and the pseudo-inverse if singular. */
export function* indefiniteSolver(workspace: Workspace, matrix: Matrix): Steps<SymmetricSolver> {
  const size = matrix.rows;
  mirrorUpper(matrix);
  const identity = createMatrix(size, size);
  for (let i = 0; i < size; i++) identity.data[i * (size + 1)] = 1;
  const { solution, condition } = yield* leastSquares(workspace, matrix, identity);
  // The inverse takes the matrix's place.
  matrix.data.set(solution.data);
  return {
    solve: (b) => multiply(workspace, matrix, b),
    *inverseDiagonal(count) {
      return Float64Array.from(
        { length: count },
        (_, i) => matrix.data[(size - count + i) * (size + 1)],
      );
    },
    condition,
  };
}
