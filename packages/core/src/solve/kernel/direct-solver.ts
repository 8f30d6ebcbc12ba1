// Solves the kernel equations by factoring their whole matrix.
import { sliceRows, transpose, type Matrix } from "../../base/matrix.js";
import { extent } from "../../base/statistics.js";
import { finished, type Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import { dot, multiply } from "../../linalg/multiply.js";
import { activationMatrix } from "../../kernels/activations.js";
import {
  addRidge,
  ridgeAt,
  systemProduct,
  type KernelEquations,
  type KernelSolver,
} from "./kernel-equations.js";
import { definiteSolver, indefiniteSolver, type SymmetricSolver } from "./symmetric-solver.js";

const MOST_KEPT_ROWS = 256;

/** Cholesky in float64, Cholesky that turns to float32, or QR for any signs of eigenvalue. */
export type Factorization = "cholesky" | "mixed" | "qr";

/**
 * Turns A into (I - Q'Q) A (I - Q'Q) + σ Q'Q, for orthonormal rows Q, given A Q'. That is definite
 * when A is so off the tail. Returns σ, which is chosen to add nothing to the condition number.
 */
function projectOffTail(
  workspace: Workspace,
  matrix: Matrix,
  basis: Matrix,
  image: Matrix,
): number {
  const { rows: terms, columns: size } = basis;
  return workspace.scoped(() => {
    const inner = multiply(workspace, basis, image);
    let trace = 0;
    for (let i = 0; i < size; i++) trace += matrix.data[i * (size + 1)];
    for (let p = 0; p < terms; p++) trace -= inner.data[p * (terms + 1)];
    const sigma =
      size > terms
        ? Math.abs(trace) / (size - terms) || 1
        : 1 + Math.sqrt(dot(inner.data, inner.data));
    for (let p = 0; p < terms; p++) inner.data[p * (terms + 1)] += sigma;

    // The change is -(Q'W + W'Q), where W = Q A - (Q A Q' + σ I) Q / 2: one product of stacked rows.
    const w = transpose(image, workspace.matrix(terms, size));
    multiply(workspace, inner, basis, { factor: -0.5, addTo: w });
    const stacked = workspace.matrix(3 * terms, size);
    [basis, w, basis].forEach(({ data }, i) => stacked.data.set(data, i * terms * size));
    const [left, right] = [sliceRows(stacked, 0, 2 * terms), sliceRows(stacked, terms, 3 * terms)];
    multiply(workspace, left, right, {
      transposeA: true,
      factor: -1,
      upperOnly: true,
      addTo: matrix,
    });
    return sigma;
  });
}

/**
 * Elimination leaves ever smaller entries, and float32's errors are relative to those. Once they
 * are near enough to the least eigenvalue, refinement wins the lost digits back in a step or two.
 * Smoothing bounds that eigenvalue; for a rough spline it is a guess, which the defect then checks.
 */
function singleThreshold(
  { x, weights, kernel, smoothing }: KernelEquations,
  sigma: number,
): number {
  const rough = kernel.scaleFree && kernel.minDegree <= 1 && x.columns > 1;
  return Math.max((300 * smoothing) / (weights ? extent(weights)[1] : 1), rough ? sigma / 8 : 0);
}

/** The projected matrix's inverse has a part along the tail, which is taken off. */
function* diagonalOffTail(
  solver: SymmetricSolver,
  basis: Matrix,
  sigma: number,
  count: number,
): Steps<Float64Array> {
  return (yield* solver.inverseDiagonal(count)).map((whole, i) => {
    let entry = whole;
    for (let p = 1; p <= basis.rows; p++)
      entry -= basis.data[p * basis.columns - count + i] ** 2 / sigma;
    return Math.abs(entry) < 1e-9 * Math.abs(whole) ? NaN : entry;
  });
}

/** It holds workspace memory. Gives undefined if the system is singular to working precision. */
export function* directSolver(
  equations: KernelEquations,
  basis: Matrix,
  factorization: Factorization,
): Steps<KernelSolver | undefined> {
  const { workspace, x, kernel, width } = equations;
  const layer = { kernel, centers: x, widths: width };
  // The factor overwrites the matrix. A small one is kept; products with a large one are made afresh.
  const kept = x.rows <= MOST_KEPT_ROWS ? activationMatrix(workspace, x, layer) : undefined;
  const times = (vectors: Matrix) =>
    kept
      ? finished(addRidge(equations, multiply(workspace, kept, vectors), vectors))
      : systemProduct(equations, vectors);
  const matrix = kept
    ? workspace.copy(kept)
    : activationMatrix(workspace, x, layer, { upperOnly: true });
  for (let i = 0; i < x.rows; i++) matrix.data[i * (x.rows + 1)] += ridgeAt(equations, i);
  yield;

  let sigma = 1;
  if (basis.rows > 0) {
    const image = yield* times(transpose(basis, workspace.matrix(x.rows, basis.rows)));
    sigma = projectOffTail(workspace, matrix, basis, image);
  }
  const singleBelow = factorization === "mixed" ? singleThreshold(equations, sigma) : 0;
  const solver = yield* factorization === "qr"
    ? indefiniteSolver(workspace, matrix)
    : definiteSolver(workspace, matrix, singleBelow);
  if (!solver) return undefined;
  return {
    times,
    solve: (targets) => finished(solver.solve(targets)),
    condition: solver.condition,
    inverseDiagonal: (count) => diagonalOffTail(solver, basis, sigma, count),
  };
}
