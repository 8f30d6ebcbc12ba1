// A unit on every row: solves (G + Λ) w + P c = y with P'w = 0, where G is the kernel matrix,
// Λ the smoothing over the rows' weights, and P the tail's terms.
import { copyMatrix, sliceRows, transpose, type Matrix } from "../base/matrix.js";
import { extent, sum } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import type { BoundKernel } from "../kernels/kernel.js";
import { dot, multiply } from "../linalg/multiply.js";
import { activationMatrix, type Layer } from "../network/activations.js";
import { createNetwork, type Network } from "../network/network.js";
import { kernelSums } from "../network/sums.js";
import { subtract, type Samples } from "./samples.js";
import { definiteSolver, indefiniteSolver, type SymmetricSolver } from "./symmetric-solver.js";
import { tailBasis } from "./tail-basis.js";

const MOST_KEPT_ROWS = 256;
const MOST_REFINEMENTS = 6;
const SETTLED_DEFECT = 1e-10;
// Below this, refinement costs more than float32 saves.
const LEAST_MIXED_ROWS = 1200;
const MOST_MIXED_DEFECT = 1e-8;

export interface KernelSystem {
  readonly kernel: BoundKernel;
  readonly width: number;
  readonly smoothing: number;
  readonly degree: number;
  /** Gives the leave-one-out errors of this many of the last rows. All cost a second factorization. */
  readonly leaveOneOut?: number;
}

export interface KernelSolution {
  readonly network: Network;
  /** The network's outputs on the rows. */
  readonly fitted: Matrix;
  /** How far the equations are from holding, relative to the targets. */
  readonly defect: number;
  readonly condition: number;
  /** Target minus the prediction of the fit without that row, for the rows asked for. */
  readonly leaveOneOut?: Matrix;
}

/** Whether Cholesky applies once the tail is taken out. */
function isDefinite({ kernel, degree }: Pick<KernelSystem, "kernel" | "degree">): boolean {
  return kernel.definiteness !== "indefinite" && degree >= kernel.minDegree;
}

/** The bytes that `solveKernelSystem` needs for so many rows. */
export function kernelSystemBytes(
  rows: number,
  system: Pick<KernelSystem, "kernel" | "degree">,
): number {
  return 8 * rows * rows * (isDefinite(system) ? 1 : 7);
}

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

/** Rippa's formula: a row's leave-one-out error is its weight over its entry of the inverse. */
function* leaveOneOutErrors(
  solver: SymmetricSolver,
  weights: Matrix,
  basis: Matrix,
  sigma: number,
  count: number,
): Steps<Matrix> {
  const diagonal = yield* solver.inverseDiagonal(count);
  const first = weights.rows - count;
  const errors = copyMatrix(sliceRows(weights, first, weights.rows));
  for (let i = 0; i < count; i++) {
    let entry = diagonal[i];
    for (let p = 0; p < basis.rows; p++)
      entry -= basis.data[p * basis.columns + first + i] ** 2 / sigma;
    // Without this row the tail is undetermined, so it has no such error.
    if (Math.abs(entry) < 1e-9 * Math.abs(diagonal[i])) entry = NaN;
    for (let o = 0; o < errors.columns; o++) errors.data[i * errors.columns + o] /= entry;
  }
  return errors;
}

/**
 * Elimination leaves ever smaller entries, and float32's errors are relative to those. Once they
 * are near enough to the least eigenvalue, refinement wins the lost digits back in a step or two.
 * Smoothing bounds that eigenvalue; for a rough spline it is a guess, which the defect then checks.
 */
function singleThreshold(
  { x, weights }: Samples,
  { kernel, smoothing }: KernelSystem,
  sigma: number,
): number {
  const rough = kernel.scaleFree && kernel.minDegree <= 1 && x.columns > 1;
  return Math.max((300 * smoothing) / (weights ? extent(weights)[1] : 1), rough ? sigma / 8 : 0);
}

/** Gives undefined if the system is singular to working precision. */
function* solveOnce(
  workspace: Workspace,
  samples: Samples,
  system: KernelSystem,
  mixed: boolean,
): Steps<KernelSolution | undefined> {
  const { kernel, width, smoothing, degree } = system;
  const { y } = samples;
  const x = workspace.hold(samples.x);
  const layer: Layer = { kernel, centers: x, widths: width };
  const addRidge = (sums: Matrix, vectors: Matrix, sign: number) => {
    for (let i = 0; smoothing > 0 && i < sums.data.length; i++) {
      const weight = samples.weights?.[Math.floor(i / sums.columns)] ?? 1;
      sums.data[i] += ((sign * smoothing) / weight) * vectors.data[i];
    }
    return sums;
  };
  // The factor overwrites the matrix. A small one is kept; products with a large one are made afresh.
  const kept = x.rows <= MOST_KEPT_ROWS ? activationMatrix(workspace, x, layer) : undefined;
  const times = (vectors: Matrix) =>
    addRidge(
      kept ? multiply(workspace, kept, vectors) : kernelSums(workspace, x, layer, vectors),
      vectors,
      1,
    );
  const matrix = kept
    ? workspace.copy(kept)
    : activationMatrix(workspace, x, layer, { upperOnly: true });
  for (let i = 0; i < x.rows; i++)
    matrix.data[i * (x.rows + 1)] += smoothing / (samples.weights?.[i] ?? 1);
  yield;

  const { basis, coefficients } = tailBasis(workspace, x, degree);
  const offTail = (vectors: Matrix) => {
    const addTo = workspace.copy(vectors);
    return multiply(workspace, basis, multiply(workspace, basis, addTo), {
      transposeA: true,
      factor: -1,
      addTo,
    });
  };
  const sigma =
    basis.rows > 0
      ? projectOffTail(
          workspace,
          matrix,
          basis,
          times(transpose(basis, workspace.matrix(x.rows, basis.rows))),
        )
      : 1;
  const singleBelow = mixed ? singleThreshold(samples, system, sigma) : 0;
  const solver = yield* isDefinite(system)
    ? definiteSolver(workspace, matrix, singleBelow)
    : indefiniteSolver(workspace, matrix);
  if (!solver) return undefined;

  // Iterative refinement, which also measures how well the equations hold.
  const size = Math.sqrt(dot(y.data, y.data)) || 1;
  const settled = mixed && smoothing > 0 ? MOST_MIXED_DEFECT : SETTLED_DEFECT;
  let best = {
    weights: workspace.matrix(y.rows, y.columns),
    rest: y,
    error: offTail(y),
    defect: Infinity,
  };
  for (let round = 0; round < MOST_REFINEMENTS && best.defect > settled; round++) {
    const weights = offTail(solver.solve(best.error));
    for (let i = 0; i < weights.data.length; i++) weights.data[i] += best.weights.data[i];
    const rest = times(weights);
    for (let i = 0; i < rest.data.length; i++) rest.data[i] = y.data[i] - rest.data[i];
    const error = offTail(rest);
    const defect = Math.sqrt(dot(error.data, error.data)) / size;
    const stalled = !(defect < best.defect / 4);
    if (defect < best.defect) best = { weights, rest, error, defect };
    if (stalled) break;
    yield;
  }

  const { weights, rest, error, defect } = best;
  const tail = coefficients(multiply(workspace, basis, rest));
  if (!Number.isFinite(defect + sum(tail))) return undefined;
  const count = Math.min(system.leaveOneOut ?? 0, x.rows);
  return {
    network: createNetwork({ kernel, centers: x, widths: width, weights, degree, tail }),
    fitted: addRidge(subtract(y, error), weights, -1),
    defect,
    condition: solver.condition,
    leaveOneOut:
      count > 0 ? yield* leaveOneOutErrors(solver, weights, basis, sigma, count) : undefined,
  };
}

/** Rows must be distinct. Gives undefined if the system is singular to working precision. */
export function* solveKernelSystem(
  workspace: Workspace,
  samples: Samples,
  system: KernelSystem,
): Steps<KernelSolution | undefined> {
  const mark = workspace.mark();
  const mixed = samples.x.rows >= LEAST_MIXED_ROWS && isDefinite(system);
  let solution = yield* solveOnce(workspace, samples, system, mixed);
  if (mixed && !(solution && solution.defect <= MOST_MIXED_DEFECT)) {
    workspace.release(mark);
    solution = yield* solveOnce(workspace, samples, system, false);
  }
  workspace.release(mark);
  return solution;
}

/** The weighted mean square of a solution's leave-one-out errors; Infinity if it has none to trust. */
export function leaveOneOutLoss(
  solution: KernelSolution | undefined,
  { weights }: Samples,
): number {
  if (!solution?.leaveOneOut) return Infinity;
  const { data, rows, columns } = solution.leaveOneOut;
  const first = solution.fitted.rows - rows;
  let [squares, total] = [0, 0];
  data.forEach((error, i) => {
    if (Number.isNaN(error)) return;
    const weight = weights?.[first + Math.floor(i / columns)] ?? 1;
    squares += weight * error * error;
    total += weight;
  });
  // Rounding can make a broken solve look good, so what it fails to satisfy counts against it.
  return total > 0 ? squares / total + 100 * solution.defect ** 2 : Infinity;
}
