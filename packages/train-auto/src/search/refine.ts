// Improves a guess at the metric and the smoothing, by L-BFGS on a criterion and a prior.
import type { BoundKernel, WarpTransform } from "@rbf/core";
import { plateauTest, subtract, type Steps, type Workspace } from "@rbf/core/fitting";
import { descendLbfgs, undoTransforms } from "@rbf/core/internal";
import { warpTargets } from "../rows.js";
import type { RowBlocks } from "./blocks.js";
import { judge, type Criterion } from "./criterion.js";
import { placeRows, type Inputs, type Metric, type Parameters } from "./metric.js";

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
  /** Each row's weighted squared leave-one-out error within its block, on the unwarped targets. */
  readonly squares: Float64Array;
}

export interface Refinement {
  readonly workspace: Workspace;
  readonly inputs: Inputs;
  readonly blocks: RowBlocks;
  readonly criterion: Criterion;
  /** How far one input's log width is expected to stray from the others'. */
  readonly priorScale: number;
  /** The smoothing is the user's, and stays as it is. */
  readonly keepsSmoothing: boolean;
}

/** Yields each better guess, and pauses between them. */
export type Search<Result = Judged> = Generator<Judged | undefined, Result, void>;

/** Less than this would drown in the kernel matrix's rounding error. */
export const LEAST_SMOOTHING = 1e-11;
export const TYPICAL_SMOOTHING = 1e-2;
const PARTS = ["width", "stretches", "warps", "mixing"] as const;
// Student's t keeps most parameters near 0, yet lets the data take a few far away.
const PRIOR_DEGREES_OF_FREEDOM = 4;
// It ends once this many steps together gain less than so many nats, plus so many a row.
const [PATIENCE, LEAST_GAIN, LEAST_GAIN_PER_ROW] = [3, 0.1, 5e-4];
// L-BFGS opens with a step of length 1, which overshoots from a good start, so this is its unit.
const FIRST_STEP = 0.3;
const LARGEST_MOVE = 2;

function pack(metric: Parameters, last: number): Float64Array {
  return Float64Array.from([...PARTS.flatMap((part) => [...metric[part]]), last]);
}

function unpack(point: Float64Array, like: Metric): Metric {
  let at = 0;
  const [width, stretches, warps, mixing] = PARTS.map((part) =>
    point.subarray(at, (at += like[part].length)),
  );
  return { ...like, width, stretches, warps, mixing };
}

/** The scale of each parameter's prior, in the order of `pack`. */
function priorScales(
  { inputs, priorScale }: Refinement,
  { width, stretches, warps, mixing }: Metric,
) {
  const scales = {
    width: width.map(() => 1.5),
    stretches: stretches.map(() => priorScale),
    warps: warps.map(() => 1),
    mixing: mixing.map(() => (0.7 * priorScale) / Math.sqrt(inputs.ownerOf.length)),
  };
  return pack(scales, 5);
}

function unwarpedSquares(
  { y, weights }: RowBlocks,
  predictions: Float64Array,
  warp?: WarpTransform,
) {
  const squares = new Float64Array(y.rows);
  predictions.forEach((prediction, at) => {
    const row = Math.floor(at / y.columns);
    const value = warp ? undoTransforms([warp], at % y.columns, prediction) : prediction;
    squares[row] += ((weights?.[row] ?? 1) * (y.data[at] - value) ** 2) / y.columns;
  });
  return squares;
}

/** The best guess found in about so many evaluations. `keepsShape` frees the common width and the smoothing alone. */
export function* refine(
  context: Refinement,
  guess: Guess,
  evaluations: number,
  keepsShape = false,
): Search {
  const { workspace, inputs, criterion, keepsSmoothing } = context;
  const blocks = warpTargets(context.blocks, guess.targetWarp);
  const scales = priorScales(context, guess.metric);
  let best: Judged = {
    ...guess,
    loss: Infinity,
    squares: new Float64Array(blocks.x.rows).fill(Infinity),
  };
  let spent = 0;

  function* objective(steps: Float64Array, gradient: Float64Array): Steps<number> {
    spent++;
    const point = steps.map((value) => value * FIRST_STEP);
    const metric = unpack(point, guess.metric);
    const excess = keepsSmoothing ? 0 : TYPICAL_SMOOTHING * Math.exp(point.at(-1)!);
    const smoothing = keepsSmoothing ? guess.smoothing : LEAST_SMOOTHING + excess;
    const { points, pullBack } = placeRows(workspace, inputs, metric, blocks.x);
    const placed = { ...blocks, x: points };
    const evaluation = yield* judge(workspace, placed, criterion, guess.kernel, smoothing);
    if (!evaluation) return Infinity;
    const { inputSlopes, smoothingSlope, errors } = evaluation;
    gradient.set(pack(pullBack(inputSlopes), (smoothingSlope * excess) / smoothing));
    let { loss } = evaluation;
    point.forEach((value, k) => {
      const spread = PRIOR_DEGREES_OF_FREEDOM * scales[k] ** 2;
      loss += ((PRIOR_DEGREES_OF_FREEDOM + 1) / 2) * Math.log1p(value ** 2 / spread);
      gradient[k] =
        FIRST_STEP *
        (gradient[k] + ((PRIOR_DEGREES_OF_FREEDOM + 1) * value) / (spread + value ** 2));
    });
    if (keepsShape) gradient.fill(0, 1, -1);
    if (loss < best.loss) {
      const predictions = subtract(blocks.y, errors).data;
      const squares = unwarpedSquares(context.blocks, predictions, guess.targetWarp);
      best = { ...guess, metric, smoothing, loss, squares };
    }
    return loss;
  }

  const excess = Math.max(guess.smoothing - LEAST_SMOOTHING, LEAST_SMOOTHING);
  const start = pack(guess.metric, keepsSmoothing ? 0 : Math.log(excess / TYPICAL_SMOOTHING));
  const hasStalled = plateauTest({
    steps: PATIENCE,
    amount: LEAST_GAIN + LEAST_GAIN_PER_ROW * blocks.x.rows,
  });
  const startInSteps = start.map((value) => value / FIRST_STEP);
  for (const iterate of descendLbfgs(objective, startInSteps, LARGEST_MOVE / FIRST_STEP)) {
    yield iterate && best.loss < Infinity ? best : undefined;
    if (spent >= evaluations || (iterate && hasStalled(iterate.value))) break;
  }
  return best;
}
