// The matrix G + Λ of a unit on every row, where Λ holds the smoothing over each row's weight.
import { addToDiagonal, pickValues, type Matrix } from "../../base/matrix.js";
import type { Points } from "../../base/samples.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import type { BoundKernel } from "../../kernels/kernel.js";
import type { BlockDiagonal } from "../../linalg/block-diagonal.js";
import { multiply } from "../../linalg/multiply.js";
import { directOperator, type KernelOperator } from "./operator.js";

export interface KernelEquations {
  readonly workspace: Workspace;
  readonly operator: KernelOperator;
  /** The diagonal of Λ. */
  readonly ridge: Float64Array;
}

/** The equations, ready to solve for weights that are orthogonal to the tail's terms. */
export interface KernelSolver {
  /** (G + Λ) times the vectors. */
  times(vectors: Matrix): Steps<Matrix>;
  /** Roughly the weights for targets that are off the tail. */
  solve(targets: Matrix): Steps<Matrix>;
  /** Adds the last corner of the matrix that turns targets into weights. */
  addInverse(corner: BlockDiagonal): Steps<void>;
  readonly condition: number;
  /** The geometric mean of the matrix's eigenvalues off the tail, if the factor shows it. */
  readonly meanEigenvalue?: number;
}

export function kernelEquations(
  workspace: Workspace,
  { x, weights }: Points,
  { kernel, width, smoothing }: { kernel: BoundKernel; width: number; smoothing: number },
): KernelEquations {
  const operator = directOperator(workspace, { kernel, centers: x, widths: width });
  const ridge =
    weights?.map((weight) => smoothing / weight) ?? new Float64Array(x.rows).fill(smoothing);
  return { workspace, operator, ridge };
}

/** Adds `sign` Λ times the vectors to `sums`, and returns those. */
export function addRidge(
  { ridge }: KernelEquations,
  sums: Matrix,
  vectors: Matrix,
  sign = 1,
): Matrix {
  for (let i = 0, at = 0; i < sums.rows; i++) {
    for (let o = 0; o < sums.columns; o++, at++)
      sums.data[at] += sign * ridge[i] * vectors.data[at];
  }
  return sums;
}

/** (G + Λ) times the vectors, in ordinary memory. */
export function* systemProduct(equations: KernelEquations, vectors: Matrix): Steps<Matrix> {
  return addRidge(equations, yield* equations.operator.times(vectors), vectors);
}

/** The upper triangle of G + Λ among the listed rows, in the workspace. */
export function systemBlock({ operator, ridge }: KernelEquations, rows?: Int32Array): Matrix {
  return addToDiagonal(operator.block(rows, rows), rows ? pickValues(ridge, rows) : ridge);
}

/** In the workspace, the vectors less their parts along the orthonormal rows of `basis`. */
export function offTail(workspace: Workspace, basis: Matrix, vectors: Matrix): Matrix {
  const addTo = workspace.copy(vectors);
  const along = multiply(workspace, basis, addTo);
  return multiply(workspace, basis, along, { transposeA: true, factor: -1, addTo });
}
