// Solves a kernel system once, by the quickest method that holds up.
import { RbfError } from "../../base/errors.js";
import {
  invertOrder,
  meanSquare,
  pickRows,
  range,
  sliceRows,
  subtract,
  type Matrix,
} from "../../base/matrix.js";
import { pickSamples, totalWeight, type Samples } from "../../base/samples.js";
import { clamp, extent, moments, sum } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import { kernelValue } from "../../kernels/programs.js";
import { JITTERS } from "../../linalg/cholesky.js";
import { createNetwork, weightsOf } from "../../network/network.js";
import { gatherGroups } from "../../rows/folds.js";
import type { HeldOutputs } from "../../rows/repeats.js";
import {
  FactoredSystem,
  NEARLY_SOLVED,
  type KernelMethod,
  type KernelSolution,
  type KernelSystem,
} from "./factored-system.js";

export interface KernelProblem extends KernelSystem {
  /** Gives the leave-one-out errors of this many of the last rows. All cost a second factorization. */
  readonly leaveOneOut?: number;
  /** Gives the `inflation` at these places. */
  readonly places?: Matrix;
}

export interface CheckedSolution extends KernelSolution {
  /** Target minus the prediction of the fit without that row and its group, for the rows asked for. */
  readonly leaveOneOut?: Matrix;
  /** If the rows have groups, the same with only the row itself left out. */
  readonly besideErrors?: Matrix;
  /**
   * The kriging deviation at the places, over that of the held-out rows. A smooth kernel bridges a
   * gap along a line of rows far better than an equal gap between two lines, unless a grain crosses them.
   */
  readonly inflation?: number;
}

// Below these, the shortcuts cost more than they save.
const LEAST_MIXED_ROWS = 1200;
const LEAST_LOW_RANK_ROWS = 3000;
const ROWS_PER_LOW_RANK_OUTPUT = 500;
// Equations that hold no better than this, relative to the targets, were not solved.
export const MOST_RESIDUAL = 1e-6;
// Past this the held-out errors would be telling of something else than the places.
const MOST_INFLATION = 5;
// A model is hopeful of its own gaps, so it may lower a measured error only by what exceeds this factor.
const CAUTION = 1.3;
// A lighter row, beside the heaviest, gets a ridge whose rounding error swamps the others.
const LEAST_WEIGHT_SHARE = 1e-8;

/** Whether Cholesky applies once the tail is taken out. */
export function isDefinite({ kernel, degree }: Pick<KernelSystem, "kernel" | "degree">): boolean {
  return kernel.definiteness !== "indefinite" && degree >= kernel.minDegree;
}

/** The bytes that `solveKernelSystem` needs for so many rows. */
export function kernelSystemBytes(
  rows: number,
  system: Pick<KernelSystem, "kernel" | "degree">,
): number {
  return 8 * rows * rows * (isDefinite(system) ? 1 : 7);
}

/** The methods to try, the quickest first. The last one's solution stands whatever its residual. */
function methodsFor({ x, y }: Samples, system: KernelSystem): KernelMethod[] {
  if (!isDefinite(system)) return ["qr"];
  if (x.rows < LEAST_MIXED_ROWS) return ["cholesky"];
  const isSmoothed = system.smoothing > 0 && system.kernel.definiteness === "positive";
  const isLarge = x.rows >= Math.max(LEAST_LOW_RANK_ROWS, ROWS_PER_LOW_RANK_OUTPUT * y.columns);
  return isSmoothed && isLarge ? ["low-rank", "mixed", "cholesky"] : ["mixed", "cholesky"];
}

/** The `inflation` for the kriging variance at the places over that of the held-out rows. */
export function inflationOf(varianceRatio: number): number {
  const ratio = Math.sqrt(varianceRatio);
  return clamp(Math.max(ratio, Math.min(CAUTION * ratio, 1)), 1 / MOST_INFLATION, MOST_INFLATION);
}

/**
 * The kriging variance that goes with the mean square of these errors. Each counts relative to its own
 * variance, since otherwise a few cells on the survey's edge would decide.
 */
function effectiveVariance({ errors, variances }: { errors: Matrix; variances: Float64Array }) {
  let [squares, standardized] = [0, 0];
  errors.data.forEach((error, at) => {
    const variance = variances[Math.floor(at / errors.columns)];
    if (!(variance > 0 && variance < Infinity)) return;
    squares += error * error;
    standardized += (error * error) / variance;
  });
  return squares / standardized;
}

/** The last `rows` rows are held out in consecutive sets of these `sizes`. */
function* solveAndTest(
  workspace: Workspace,
  samples: Samples,
  problem: KernelProblem,
  rows: number,
  sizes?: Int32Array,
): Steps<CheckedSolution | undefined> {
  const methods = methodsFor(samples, problem);
  for (const method of methods) {
    const system = yield* FactoredSystem.factor(workspace, samples, problem, method);
    if (!system) continue;
    const solution = yield* system.solve(samples.y);
    const holds =
      solution && (method === methods.at(-1) || solution.relativeResidual <= NEARLY_SOLVED);
    const heldOut = holds && rows > 0 ? yield* system.heldOut(solution, rows, sizes) : undefined;
    const variances = heldOut && problem.places && (yield* system.variance(problem.places));
    system.release();
    if (!holds) continue;
    const noise = (problem.smoothing * samples.x.rows) / totalWeight(samples);
    const ratio = variances && (moments(variances).mean + noise) / effectiveVariance(heldOut);
    const inflation = ratio ? inflationOf(ratio) : undefined;
    return {
      ...solution,
      leaveOneOut: heldOut?.errors,
      besideErrors: heldOut?.besideErrors,
      inflation,
    };
  }
  return undefined;
}

/** Rows must be distinct. Gives undefined if the system is singular to working precision. */
export function* solveKernelSystem(
  workspace: Workspace,
  samples: Samples,
  problem: KernelProblem,
): Steps<CheckedSolution | undefined> {
  const { x, groups } = samples;
  const rows = Math.min(problem.leaveOneOut ?? 0, x.rows);
  if (!groups || rows === 0) return yield* solveAndTest(workspace, samples, problem, rows);

  // The groups of the last rows are moved to the end whole, where they are cheapest to hold out.
  const gathered = gatherGroups(groups, range(x.rows).reverse());
  const order = gathered.rows.reverse();
  const sizes = gathered.sizes.slice(0, new Set(groups.subarray(-rows)).size).reverse();
  const first = x.rows - sum(sizes);
  const solution = yield* solveAndTest(
    workspace,
    pickSamples(samples, order),
    problem,
    x.rows - first,
    sizes,
  );
  if (!solution) return undefined;
  const places = invertOrder(order);
  const tested = places.subarray(-rows).map((place) => place - first);
  const weights = pickRows(weightsOf(solution.network), places);
  return {
    ...solution,
    network: createNetwork({ ...solution.network, centers: x, weights }),
    fitted: pickRows(solution.fitted, places),
    leaveOneOut: pickRows(solution.leaveOneOut!, tested),
    besideErrors: pickRows(solution.besideErrors!, tested),
  };
}

/** The held-out outputs of a solution's last rows. */
export function heldOutputsOf(
  { y }: Samples,
  { leaveOneOut, besideErrors, inflation }: CheckedSolution,
): HeldOutputs {
  const targets = sliceRows(y, y.rows - (leaveOneOut?.rows ?? 0), Infinity);
  const outputs = leaveOneOut ? subtract(targets, leaveOneOut) : targets;
  return {
    outputs,
    isByGroup: true,
    inflation,
    besideOutputs: besideErrors && subtract(targets, besideErrors),
  };
}

/** The size of a kernel's values on centered rows: what smoothing is measured against. */
export function kernelSize(
  { x }: Pick<Samples, "x">,
  { kernel, width }: Pick<KernelSystem, "kernel" | "width">,
): number {
  const t = (x.columns * meanSquare(x)) / width ** 2;
  return Math.max(...[0, t, 2 * t].map((value) => Math.abs(kernelValue(kernel, value))));
}

/** Solves a kernel system, raising the smoothing by the least jitter that rounding error calls for. */
export function* solveWithJitter(
  workspace: Workspace,
  samples: Samples,
  system: KernelProblem,
): Steps<CheckedSolution & { readonly smoothing: number }> {
  let { smoothing } = system;
  for (const jitter of [0, ...JITTERS]) {
    if (jitter > 0) {
      const raised =
        (jitter * totalWeight(samples) * kernelSize(samples, system)) / Math.sqrt(samples.x.rows);
      if (raised <= smoothing) continue;
      smoothing = raised;
    }
    const solution = yield* solveKernelSystem(workspace, samples, { ...system, smoothing });
    if (solution && solution.relativeResidual <= MOST_RESIDUAL)
      return Object.assign(solution, { smoothing });
  }
  const [lightest, heaviest] = extent(samples.weights ?? [1]);
  const floor = LEAST_WEIGHT_SHARE * heaviest;
  if (lightest < floor) {
    const weights = samples.weights!.map((weight) => Math.max(weight, floor));
    return yield* solveWithJitter(workspace, { ...samples, weights }, system);
  }
  const message = `The equations for kernel "${system.kernel.name}" have no stable solution on these rows. Give more smoothing, another kernel or width, or the default scale.`;
  throw new RbfError("numerical", message, { option: "smoothing" });
}

/** The weighted mean square of a solution's leave-one-out errors; Infinity if it has none to trust. */
export function leaveOneOutLoss(
  solution: CheckedSolution | undefined,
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
  return total > 0 ? squares / total + 100 * solution.relativeResidual ** 2 : Infinity;
}
