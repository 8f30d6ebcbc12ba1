// Nyström's approximation: with the centers' kernel matrix G = U'U, a row's features are
// inv(U') h, and the dot product of two rows' features stands in for the kernel between them.
import type { BoundKernel } from "@rbf/core";
import {
  activationMatrix,
  cholesky,
  RbfError,
  solveTransposed,
  type Block,
  type Matrix,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";

export interface Nystrom {
  readonly upper: Block;
  /** A column of activations for each row, in the workspace. */
  activations(x: Matrix): Matrix;
  /** A column of features for each row, in the workspace. The first few use the first few centers alone. */
  features(x: Matrix): Matrix;
}

const JITTERS = [0, 1e-12, 1e-10, 1e-8, 1e-6, 1e-4, 1e-2];

/** Factors the matrix that `build` makes in the workspace, adding to its diagonal what rounding calls for. */
export function* factorSteadily(
  workspace: Workspace,
  build: () => Matrix,
  ridgeAt: (row: number) => number,
): Steps<Block> {
  for (const jitter of JITTERS) {
    const mark = workspace.mark();
    const matrix = build();
    for (let i = 0; i < matrix.rows; i++) matrix.data[i * (matrix.rows + 1)] += ridgeAt(i) + jitter;
    const upper = yield* cholesky(workspace, matrix);
    if (upper) return upper;
    workspace.release(mark);
  }
  const message =
    "The kernel's matrix is not positive definite on these rows. Choose another kernel.";
  throw new RbfError("numerical", message, { option: "kernel" });
}

/** It holds workspace memory, for the caller to release. */
export function* nystrom(
  workspace: Workspace,
  kernel: BoundKernel,
  centers: Matrix,
): Steps<Nystrom> {
  const against = (x: Matrix, upperOnly = false) =>
    activationMatrix(workspace, centers, { kernel, centers: x, widths: 1 }, { upperOnly });
  const upper = yield* factorSteadily(
    workspace,
    () => against(centers, true),
    () => JITTERS[1],
  );
  return {
    upper,
    activations: against,
    features(x) {
      const features = against(x);
      solveTransposed(workspace, upper, workspace.block(features));
      return features;
    },
  };
}
