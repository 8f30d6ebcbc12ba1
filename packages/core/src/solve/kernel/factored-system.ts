// A unit on every row: (G + Λ) w + P c = y with P'w = 0, where G is the kernel matrix, Λ the
// smoothing over the rows' weights, and P the tail's terms.
import {
  addToDiagonal,
  createMatrix,
  sliceRows,
  subtract,
  type Matrix,
} from "../../base/matrix.js";
import type { Points } from "../../base/samples.js";
import { extent, sum } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import { activationMatrix } from "../../kernels/activations.js";
import type { BoundKernel } from "../../kernels/kernel.js";
import { BlockDiagonal } from "../../linalg/block-diagonal.js";
import { dot, multiply } from "../../linalg/multiply.js";
import { createNetwork, weightsOf, type Network } from "../../network/network.js";
import { tailMatrix } from "../../network/polynomial.js";
import { directSolver } from "./direct-solver.js";
import {
  addRidge,
  kernelEquations,
  offTail,
  type KernelEquations,
  type KernelSolver,
} from "./kernel-equations.js";
import { lowRankSolver } from "./low-rank-solver.js";
import { tailBasis, type TailBasis } from "./tail-basis.js";

export interface KernelSystem {
  readonly kernel: BoundKernel;
  readonly width: number;
  readonly smoothing: number;
  readonly degree: number;
}

export interface KernelSolution {
  readonly network: Network;
  /** The network's outputs on the rows. */
  readonly fitted: Matrix;
  /** How far the equations are from holding, relative to the targets. */
  readonly relativeResidual: number;
  readonly condition: number;
  /**
   * Wahba's generalized maximum likelihood score (1985), which is least for the likeliest kernel and
   * smoothing. Absent if the solver has no determinant.
   */
  readonly likelihoodScore?: number;
}

/** Cholesky in float64, Cholesky that turns to float32, conjugate gradients, or QR for any kernel. */
export type KernelMethod = "cholesky" | "mixed" | "low-rank" | "qr";

const MOST_REFINEMENTS = 6;
// The relative residuals at which refinement stops: by default, and for a smoothed system that is
// not factored in float64, where each further step costs a product with the kernel matrix.
const SOLVED = 1e-10;
export const NEARLY_SOLVED = 1e-8;

/**
 * Elimination leaves ever smaller entries, and float32's errors are relative to those. Once they
 * are near enough to the least eigenvalue, refinement wins the lost digits back in a step or two.
 * Smoothing bounds that eigenvalue; for a rough spline it is a guess, which the residual then checks.
 */
function singleThreshold(
  { ridge }: KernelEquations,
  kernel: BoundKernel,
  inputs: number,
  sigma: number,
) {
  const isRough = kernel.scaleFree && kernel.minDegree <= 1 && inputs > 1;
  return Math.max(300 * extent(ridge)[0], isRough ? sigma / 8 : 0);
}

interface Parts {
  readonly x: Matrix;
  readonly system: KernelSystem;
  readonly equations: KernelEquations;
  readonly tail: TailBasis;
  readonly solver: KernelSolver;
  readonly tolerance: number;
  readonly mark: number;
}

/** The equations for fixed rows, ready for any targets. It holds workspace memory until `release`. */
export class FactoredSystem {
  readonly #parts: Parts;

  private constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Rows must be distinct. Gives undefined if the method does not suit, or the system is singular. */
  static *factor(
    workspace: Workspace,
    points: Points,
    system: KernelSystem,
    method: KernelMethod,
  ): Steps<FactoredSystem | undefined> {
    const mark = workspace.mark();
    const x = workspace.hold(points.x);
    const equations = kernelEquations(workspace, { ...points, x }, system);
    const tail = tailBasis(workspace, x, system.degree);
    const isShortcut = method === "mixed" || method === "low-rank";
    const tolerance = isShortcut && system.smoothing > 0 ? NEARLY_SOLVED : SOLVED;
    const singleBelow = (sigma: number) =>
      method === "mixed" ? singleThreshold(equations, system.kernel, x.columns, sigma) : 0;
    const solver = yield* method === "low-rank"
      ? lowRankSolver(equations, tail.basis, 0.9 * tolerance)
      : directSolver(equations, tail.basis, method === "qr" ? method : { singleBelow });
    if (solver) return new FactoredSystem({ x, system, equations, tail, solver, tolerance, mark });
    workspace.release(mark);
    return undefined;
  }

  release(): void {
    this.#parts.equations.workspace.release(this.#parts.mark);
  }

  /** By iterative refinement, which also measures how well the equations hold. Undefined if they overflow. */
  *solve(y: Matrix): Steps<KernelSolution | undefined> {
    const {
      x,
      system,
      equations,
      tail: { basis, coefficients },
      solver,
      tolerance,
    } = this.#parts;
    const { workspace } = equations;
    const mark = workspace.mark();
    const size = Math.sqrt(dot(y.data, y.data)) || 1;
    let best = {
      weights: workspace.matrix(y.rows, y.columns),
      rest: y,
      error: offTail(workspace, basis, y),
      relativeResidual: Infinity,
    };
    for (let round = 0; round < MOST_REFINEMENTS && best.relativeResidual > tolerance; round++) {
      const weights = offTail(workspace, basis, yield* solver.solve(best.error));
      for (let i = 0; i < weights.data.length; i++) weights.data[i] += best.weights.data[i];
      const rest = yield* solver.times(weights);
      for (let i = 0; i < rest.data.length; i++) rest.data[i] = y.data[i] - rest.data[i];
      const error = offTail(workspace, basis, rest);
      const relativeResidual = Math.sqrt(dot(error.data, error.data)) / size;
      const hasStalled = !(relativeResidual < best.relativeResidual / 4);
      if (relativeResidual < best.relativeResidual)
        best = { weights, rest, error, relativeResidual };
      if (hasStalled) break;
      yield;
    }

    const { weights, rest, error, relativeResidual } = best;
    const tail = coefficients(multiply(workspace, basis, rest));
    const solution = Number.isFinite(relativeResidual + sum(tail))
      ? {
          network: createNetwork({ ...system, centers: x, widths: system.width, weights, tail }),
          fitted: addRidge(equations, subtract(y, error), weights, -1),
          relativeResidual,
          condition: solver.condition,
          likelihoodScore:
            solver.meanEigenvalue && solver.meanEigenvalue * dot(y.data, weights.data),
        }
      : undefined;
    workspace.release(mark);
    return solution;
  }

  /**
   * The errors on the last `rows` rows when each set of them is left out of the fit, and their
   * variances, in units of the kernel's. With P the matrix that turns targets into weights w, a set
   * has the errors inv(P) w and the covariance inv(P), for its own block of P: for one row, the
   * formula of Rippa (1999). `sizes` are those of consecutive sets; by default each row is one.
   * Both are NaN for a set without which the tail is not determined. With `sizes`, `besideErrors`
   * are those of each row left out alone.
   */
  *heldOut({ network }: KernelSolution, rows: number, sizes?: ArrayLike<number>) {
    const { workspace } = this.#parts.equations;
    const mark = workspace.mark();
    const corner = new BlockDiagonal(workspace, rows, sizes);
    yield* this.#parts.solver.addInverse(corner);
    const weights = sliceRows(weightsOf(network), network.units - rows, Infinity);
    const { solution: errors, inverseDiagonal: variances } = corner.solve(weights);
    workspace.release(mark);
    const alone =
      sizes &&
      weights.data.map((weight, at) => weight / corner.diagonal[Math.floor(at / weights.columns)]);
    return { errors, variances, besideErrors: alone && { ...errors, data: alone } };
  }

  /** The kriging variance at each query, without the noise and in units of the kernel's. */
  *variance(queries: Matrix): Steps<Float64Array> {
    const {
      x,
      system,
      equations,
      tail: { basis, coefficients },
      solver,
    } = this.#parts;
    const { workspace } = equations;
    const mark = workspace.mark();
    // A prediction weighs the rows' targets. These weights reproduce the tail, and `solve` improves on them.
    const terms = tailMatrix(queries, system.degree);
    const identity = addToDiagonal(createMatrix(basis.rows, basis.rows), 1);
    const along = multiply(
      workspace,
      terms,
      createMatrix(terms.columns, basis.rows, coefficients(identity)),
    );
    const first = multiply(workspace, basis, along, { transposeA: true, transposeB: true });
    const layer = { kernel: system.kernel, centers: queries, widths: system.width };
    const values = activationMatrix(workspace, x, layer);
    const rest = subtract(values, yield* solver.times(first));
    const more = offTail(workspace, basis, yield* solver.solve(offTail(workspace, basis, rest)));
    const variances = new Float64Array(queries.rows).fill(system.kernel.atZero);
    values.data.forEach((value, at) => {
      variances[at % queries.rows] -=
        first.data[at] * (value + rest.data[at]) + more.data[at] * rest.data[at];
    });
    workspace.release(mark);
    return variances.map((variance) => Math.max(variance, 0));
  }
}
