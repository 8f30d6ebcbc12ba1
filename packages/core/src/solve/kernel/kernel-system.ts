// A unit on every row: solves (G + Λ) w + P c = y with P'w = 0, where G is the kernel matrix,
// Λ the smoothing over the rows' weights, and P the tail's terms.
import { copyMatrix, sliceRows, type Matrix } from "../../base/matrix.js";
import { sum } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import type { BoundKernel } from "../../kernels/kernel.js";
import { dot, multiply } from "../../linalg/multiply.js";
import { createNetwork, type Network } from "../../network/network.js";
import { directSolver, type Factorization } from "./direct-solver.js";
import { addRidge, offTail, type KernelSolver } from "./kernel-equations.js";
import { lowRankSolver } from "./low-rank-solver.js";
import { subtract, type Samples } from "../../base/samples.js";
import { tailBasis } from "./tail-basis.js";

const MOST_REFINEMENTS = 6;
const SETTLED_DEFECT = 1e-10;
// Below these, the shortcuts cost more than they save.
const LEAST_MIXED_ROWS = 1200;
const LEAST_LOW_RANK_ROWS = 3000;
const ROWS_PER_LOW_RANK_OUTPUT = 500;
const MOST_SHORTCUT_DEFECT = 1e-8;

type Method = Factorization | "low-rank";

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

/** The methods to try, the quickest first. The last one's solution stands whatever its defect. */
function methodsFor({ x, y }: Samples, system: KernelSystem): Method[] {
  if (!isDefinite(system)) return ["qr"];
  if (x.rows < LEAST_MIXED_ROWS) return ["cholesky"];
  const isSmoothed = system.smoothing > 0 && system.kernel.definiteness === "positive";
  const isLarge = x.rows >= Math.max(LEAST_LOW_RANK_ROWS, ROWS_PER_LOW_RANK_OUTPUT * y.columns);
  return isSmoothed && isLarge ? ["low-rank", "mixed", "cholesky"] : ["mixed", "cholesky"];
}

/** Rippa's formula: a row's leave-one-out error is its weight over its entry of the inverse. */
function* leaveOneOutErrors(solver: KernelSolver, weights: Matrix, count: number): Steps<Matrix> {
  const diagonal = yield* solver.inverseDiagonal(count);
  const errors = copyMatrix(sliceRows(weights, weights.rows - count, weights.rows));
  for (let at = 0; at < errors.data.length; at++)
    errors.data[at] /= diagonal[Math.floor(at / errors.columns)];
  return errors;
}

/** Gives undefined if the method does not suit the system, or that is singular to working precision. */
function* solveOnce(
  workspace: Workspace,
  samples: Samples,
  system: KernelSystem,
  method: Method,
): Steps<KernelSolution | undefined> {
  const { kernel, width, smoothing, degree } = system;
  const { y } = samples;
  const x = workspace.hold(samples.x);
  const equations = { workspace, x, weights: samples.weights, kernel, width, smoothing };
  const { basis, coefficients } = tailBasis(workspace, x, degree);
  const size = Math.sqrt(dot(y.data, y.data)) || 1;
  const isShortcut = method === "mixed" || method === "low-rank";
  const settled = isShortcut && smoothing > 0 ? MOST_SHORTCUT_DEFECT : SETTLED_DEFECT;
  const solver = yield* method === "low-rank"
    ? lowRankSolver(equations, basis, 0.9 * settled * size)
    : directSolver(equations, basis, method);
  if (!solver) return undefined;

  // Iterative refinement, which also measures how well the equations hold.
  let best = {
    weights: workspace.matrix(y.rows, y.columns),
    rest: y,
    error: offTail(workspace, basis, y),
    defect: Infinity,
  };
  for (let round = 0; round < MOST_REFINEMENTS && best.defect > settled; round++) {
    const weights = offTail(workspace, basis, yield* solver.solve(best.error));
    for (let i = 0; i < weights.data.length; i++) weights.data[i] += best.weights.data[i];
    const rest = yield* solver.times(weights);
    for (let i = 0; i < rest.data.length; i++) rest.data[i] = y.data[i] - rest.data[i];
    const error = offTail(workspace, basis, rest);
    const defect = Math.sqrt(dot(error.data, error.data)) / size;
    const stalled = !(defect < best.defect / 4);
    if (defect < best.defect) best = { weights, rest, error, defect };
    if (stalled) break;
    yield;
  }

  const { weights, rest, error, defect } = best;
  const tail = coefficients(multiply(workspace, basis, rest));
  if (!Number.isFinite(defect + sum(tail)) || (isShortcut && defect > MOST_SHORTCUT_DEFECT))
    return undefined;
  const count = Math.min(system.leaveOneOut ?? 0, x.rows);
  return {
    network: createNetwork({ kernel, centers: x, widths: width, weights, degree, tail }),
    fitted: addRidge(equations, subtract(y, error), weights, -1),
    defect,
    condition: solver.condition,
    leaveOneOut: count > 0 ? yield* leaveOneOutErrors(solver, weights, count) : undefined,
  };
}

/** Rows must be distinct. Gives undefined if the system is singular to working precision. */
export function* solveKernelSystem(
  workspace: Workspace,
  samples: Samples,
  system: KernelSystem,
): Steps<KernelSolution | undefined> {
  for (const method of methodsFor(samples, system)) {
    const mark = workspace.mark();
    const solution = yield* solveOnce(workspace, samples, system, method);
    workspace.release(mark);
    if (solution) return solution;
  }
  return undefined;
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
