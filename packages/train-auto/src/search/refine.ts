// Improves a guess at the metric and the smoothing, by L-BFGS on a criterion and a prior.
import type { BoundKernel, WarpTransform } from "@rbf/core";
import { plateauTest, subtract, type Steps, type Workspace } from "@rbf/core/fitting";
import { descendLbfgs, undoTransforms } from "@rbf/core/internal";
import { warpTargets } from "../rows.js";
import { sumRuns, type RowBlocks } from "./blocks.js";
import { judge, type Criterion } from "./criterion.js";
import { placeRows, type Inputs, type Metric, type Parameters } from "./metric.js";
import { penalty, type Prior } from "./prior.js";

export interface Guess {
  readonly kernel: BoundKernel;
  readonly metric: Metric;
  readonly smoothing: number;
  readonly targetWarp?: WarpTransform;
}

/** Its figures compare only with those of guesses judged on the same blocks. */
export interface Judged extends Guess {
  /** The criterion plus the prior, in nats. */
  readonly loss: number;
  /**
   * The weighted squared errors, on the unwarped targets, of each run of rows held out of its block.
   * They are scaled so that their mean is that of a row.
   */
  readonly squares: Float64Array;
}

export interface Refinement {
  readonly workspace: Workspace;
  readonly inputs: Inputs;
  readonly blocks: RowBlocks;
  readonly criterion: Criterion;
  readonly prior: Prior;
  /** The smoothing is the user's, and stays as it is. */
  readonly keepsSmoothing: boolean;
}

/** Yields each better guess, and pauses between them. */
export type Search<Result = Judged> = Generator<Judged | undefined, Result, void>;

/** Less than this would drown in the kernel matrix's rounding error. */
export const LEAST_SMOOTHING = 1e-11;
export const TYPICAL_SMOOTHING = 1e-2;
const PARTS = ["width", "stretches", "warps", "mixing"] as const;
// It ends once this many steps together gain less than so many nats, plus so many a row.
const [PATIENCE, LEAST_GAIN, LEAST_GAIN_PER_ROW] = [3, 0.1, 5e-4];
// L-BFGS opens with a step of length 1, which overshoots from a good start, so this is its unit.
const FIRST_STEP = 0.3;
const LARGEST_MOVE = 2;

function pack(metric: Parameters, last: number): Float64Array {
  const point = new Float64Array(PARTS.reduce((total, part) => total + metric[part].length, 1));
  let at = 0;
  for (const part of PARTS) {
    point.set(metric[part], at);
    at += metric[part].length;
  }
  point[at] = last;
  return point;
}

function unpack(point: Float64Array, like: Metric): Metric {
  let at = 0;
  const [width, stretches, warps, mixing] = PARTS.map((part) =>
    point.subarray(at, (at += like[part].length)),
  );
  return { ...like, width, stretches, warps, mixing };
}

function unwarpedSquares(blocks: RowBlocks, predictions: Float64Array, warp?: WarpTransform) {
  const { y, weights } = blocks;
  const squares = new Float64Array(y.rows);
  predictions.forEach((prediction, at) => {
    const row = Math.floor(at / y.columns);
    const value = warp ? undoTransforms([warp], at % y.columns, prediction) : prediction;
    squares[row] += ((weights?.[row] ?? 1) * (y.data[at] - value) ** 2) / y.columns;
  });
  const totals = sumRuns(blocks, squares);
  return totals.map((total) => total * (totals.length / y.rows));
}

/** A guess as a point, each coordinate's prior, and the loss as a function of such points. */
export function objectiveAround(context: Refinement, guess: Guess) {
  const { workspace, inputs, criterion, prior, keepsSmoothing } = context;
  const blocks = warpTargets(context.blocks, guess.targetWarp);
  const priors = PARTS.flatMap((part) => Array.from(guess.metric[part], () => prior[part]));
  priors.push(prior.smoothing);

  function* evaluate(point: Float64Array) {
    const metric = unpack(point, guess.metric);
    const excess = keepsSmoothing ? 0 : TYPICAL_SMOOTHING * Math.exp(point.at(-1)!);
    const smoothing = keepsSmoothing ? guess.smoothing : LEAST_SMOOTHING + excess;
    const { points, pullBack } = placeRows(workspace, inputs, metric, blocks.x);
    const placed = { ...blocks, x: points };
    const evaluation = yield* judge(workspace, placed, criterion, guess.kernel, smoothing);
    if (!evaluation) return undefined;
    const { inputSlopes, smoothingSlope, errors, rowLosses } = evaluation;
    const gradient = pack(pullBack(inputSlopes), (smoothingSlope * excess) / smoothing);
    let { loss } = evaluation;
    point.forEach((value, k) => {
      const own = penalty(priors[k], value);
      loss += own.loss;
      gradient[k] += own.slope;
    });
    return { metric, smoothing, loss, gradient, rowLosses, outputs: subtract(blocks.y, errors) };
  }

  const excess = Math.max(guess.smoothing - LEAST_SMOOTHING, LEAST_SMOOTHING);
  const start = pack(guess.metric, keepsSmoothing ? 0 : Math.log(excess / TYPICAL_SMOOTHING));
  return { start, priors, evaluate };
}

/** The best guess found in fewer than so many evaluations. `keepsShape` frees the common width and the smoothing alone. */
export function* refine(
  context: Refinement,
  guess: Guess,
  evaluations: number,
  keepsShape = false,
): Search {
  const { blocks } = context;
  const { start, evaluate } = objectiveAround(context, guess);
  const unknown = sumRuns(blocks, new Float64Array(blocks.x.rows).fill(Infinity));
  let best: Judged = { ...guess, loss: Infinity, squares: unknown };
  let spent = 0;

  function* objective(steps: Float64Array, gradient: Float64Array): Steps<number> {
    const trial = yield* evaluate(steps.map((value) => value * FIRST_STEP));
    spent++;
    if (!trial) return Infinity;
    const { metric, smoothing, loss, outputs } = trial;
    gradient.set(trial.gradient.map((slope) => slope * FIRST_STEP));
    if (keepsShape) gradient.fill(0, 1, -1);
    if (loss < best.loss) {
      const squares = unwarpedSquares(blocks, outputs.data, guess.targetWarp);
      best = { ...guess, metric, smoothing, loss, squares };
    }
    return loss;
  }

  const hasStalled = plateauTest({
    steps: PATIENCE,
    amount: LEAST_GAIN + LEAST_GAIN_PER_ROW * blocks.x.rows,
  });
  const startInSteps = start.map((value) => value / FIRST_STEP);
  for (const iterate of descendLbfgs(objective, startInSteps, LARGEST_MOVE / FIRST_STEP)) {
    yield iterate && best.loss < Infinity ? best : undefined;
    if (spent + 1 >= evaluations || (iterate && hasStalled(iterate.value))) break;
  }
  return best;
}
