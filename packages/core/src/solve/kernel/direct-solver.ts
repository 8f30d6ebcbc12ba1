// Solves the kernel equations by factoring their whole matrix.
import {
  addToDiagonal,
  createMatrix,
  diagonalOf,
  range,
  sliceRows,
  transpose,
  type Matrix,
} from "../../base/matrix.js";
import { sum } from "../../base/statistics.js";
import { finished, type Steps } from "../../base/steps.js";
import { partOf } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import { cholesky, logDeterminant, solveCholesky } from "../../linalg/cholesky.js";
import { leastSquares } from "../../linalg/least-squares.js";
import { dot, lastColumns, mirrorUpper, multiply } from "../../linalg/multiply.js";
import { invertTransposed, pivotSpread } from "../../linalg/triangular.js";
import {
  addRidge,
  systemBlock,
  systemProduct,
  type KernelEquations,
  type KernelSolver,
} from "./kernel-equations.js";

// Up to this size a second copy of the matrix takes at most half a megabyte.
const MOST_KEPT_ROWS = 256;

/** Cholesky, which turns to float32 once the pivots fall below what `singleBelow` gives for σ; or QR. */
export type Factorization = "qr" | { readonly singleBelow: (sigma: number) => number };

type Inverse = Omit<KernelSolver, "times"> & { readonly logDeterminant?: number };

/**
 * Turns A into (I - Q'Q) A (I - Q'Q) + σ Q'Q, for orthonormal rows Q, given A Q'. That is definite
 * when A is so on the null space of Q. Returns σ: the mean of the other eigenvalues, which adds
 * nothing to the condition number.
 */
function projectOffTail(workspace: Workspace, matrix: Matrix, basis: Matrix, image: Matrix) {
  const { rows: terms, columns: size } = basis;
  return workspace.scoped(() => {
    const inner = multiply(workspace, basis, image);
    const trace = sum(diagonalOf(matrix)) - sum(diagonalOf(inner));
    const sigma =
      size > terms
        ? Math.abs(trace) / (size - terms) || 1
        : 1 + Math.sqrt(dot(inner.data, inner.data));
    addToDiagonal(inner, sigma);

    // The change is -(Q'W + W'Q), where W = Q A - (Q A Q' + σ I) Q / 2: one product of stacked rows.
    const w = transpose(image, workspace.matrix(terms, size));
    multiply(workspace, inner, basis, { factor: -0.5, addTo: w });
    const stacked = workspace.matrix(3 * terms, size);
    [basis, w, basis].forEach(({ data }, i) => stacked.data.set(data, i * terms * size));
    const [left, right] = [sliceRows(stacked, 0, 2 * terms), sliceRows(stacked, terms, 3 * terms)];
    const options = { transposeA: true, factor: -1, upperOnly: true, addTo: matrix };
    multiply(workspace, left, right, options);
    return sigma;
  });
}

/** Overwrites the upper triangle. Gives undefined if the matrix is not numerically definite. */
function* byCholesky(
  workspace: Workspace,
  matrix: Matrix,
  singleBelow: number,
): Steps<Inverse | undefined> {
  const upper = yield* cholesky(workspace, matrix, { singleBelow });
  if (!upper) return undefined;
  return {
    solve: (targets) => finished(solveCholesky(workspace, upper, targets)),
    *addInverse(corner) {
      // The inverse's last corner depends on the factor's last corner alone.
      const first = upper.rows - corner.diagonal.length;
      corner.addGram(yield* invertTransposed(workspace, partOf(upper, first, first)), 1);
    },
    condition: pivotSpread(workspace, upper),
    logDeterminant: logDeterminant(workspace, upper),
  };
}

/** For any signs of eigenvalue: many times the work, and the pseudo-inverse if singular. */
function* byQr(workspace: Workspace, matrix: Matrix): Steps<Inverse> {
  mirrorUpper(matrix);
  const identity = addToDiagonal(createMatrix(matrix.rows, matrix.rows), 1);
  const { solution, condition } = yield* leastSquares(workspace, matrix, identity);
  // The inverse takes the matrix's place.
  matrix.data.set(solution.data);
  return {
    solve: (targets) => finished(multiply(workspace, matrix, targets)),
    addInverse: (corner) => finished(void corner.addCorner(matrix)),
    condition,
  };
}

/** It holds workspace memory. Gives undefined if the system is singular to working precision. */
export function* directSolver(
  equations: KernelEquations,
  basis: Matrix,
  factorization: Factorization,
): Steps<KernelSolver | undefined> {
  const { workspace, operator, ridge } = equations;
  // The factor overwrites the matrix. A small one is kept; products with a large one are made afresh.
  const kept = operator.size <= MOST_KEPT_ROWS ? operator.block(range(operator.size)) : undefined;
  const times = (vectors: Matrix) =>
    kept
      ? finished(addRidge(equations, multiply(workspace, kept, vectors), vectors))
      : systemProduct(equations, vectors);
  const matrix = kept ? addToDiagonal(workspace.copy(kept), ridge) : systemBlock(equations);
  yield;

  let sigma = 1;
  if (basis.rows > 0) {
    const image = yield* times(transpose(basis, workspace.matrix(operator.size, basis.rows)));
    sigma = projectOffTail(workspace, matrix, basis, image);
  }
  const inverse = yield* factorization === "qr"
    ? byQr(workspace, matrix)
    : byCholesky(workspace, matrix, factorization.singleBelow(sigma));
  if (!inverse) return undefined;
  const logProduct = (inverse.logDeterminant ?? NaN) - basis.rows * Math.log(sigma);
  return {
    ...inverse,
    times,
    meanEigenvalue: Math.exp(logProduct / (operator.size - basis.rows)) || undefined,
    *addInverse(corner) {
      yield* inverse.addInverse(corner);
      // The projected matrix's inverse has a part along the tail, which is taken off.
      corner.addGram(lastColumns(workspace, basis, corner.diagonal.length), -1 / sigma);
    },
  };
}
