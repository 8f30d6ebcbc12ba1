// Chooses the units and the overlap that were not given, by leave-one-out error.
import { createRandom, type Fitting, type Matrix, type Problem } from "@rbf/core";
import {
  complete,
  descend,
  solveOutputWeights,
  subsample,
  type Layer,
  type LayerFit,
  type OutputFit,
  type Samples,
} from "@rbf/core/fitting";
import type { Plan } from "./plan.js";

/** A hidden layer, with its fit if the search made one on all the samples. */
export interface Choice {
  readonly layer: Layer;
  readonly overlap?: number;
  readonly fit?: LayerFit;
}

const CHECKED_ROWS = 2000;
const MOST_UNITS = 1024;
const LEAST_CAP_ON_UNITS = 256;
// Rows × units², which the last solve costs, is kept near this when the units are not given.
const OPERATIONS_FOR_WEIGHTS = 3e11;
const OVERLAP_ROWS_PER_UNIT = 8;
const USUAL_OVERLAP = 2;
// Overlaps are searched by their base-2 logarithm.
const OVERLAP_WALK = { low: -4, high: 8, gain: 0.002 };
// Very wide units act as a polynomial, which makes a second valley. A first search looks in both.
const FIRST_OVERLAP_WALK = { start: 0, rivals: [1, 3], strides: [1, 0.5] };
// Twice the units must take this share off the error.
const GAIN_PER_DOUBLING = 0.02;
// Below this many units the error is erratic, so one fruitless doubling does not end the search.
const FEW_UNITS = 64;
// An error this small, beside targets of spread 1, is past improving.
const NEGLIGIBLE_LOSS = 1e-12;
const PREVIEW_ROWS = 1000;

function layerAt(plan: Plan, centers: Matrix, base: Float64Array, overlap: number): Layer {
  const widths = plan.width ?? base.map((distance) => overlap * distance);
  return { kernel: plan.kernel, centers, widths };
}

export function fitWeights(
  { workspace }: Problem,
  samples: Samples,
  layer: Layer,
  plan: Plan,
  guess?: number,
) {
  // Stopping the LMS rule early acts much like a ridge of this size.
  const smoothing =
    plan.solver === "lms" ? layer.centers.rows / (plan.learningRate * plan.epochs) : plan.smoothing;
  const settings = { degree: plan.degree, smoothing, guess, leaveOneOut: CHECKED_ROWS };
  return solveOutputWeights(workspace, samples, layer, settings);
}

function* placeCenters(
  problem: Problem,
  samples: Samples,
  plan: Plan,
  units: number,
  overlap: number,
): Fitting<Matrix> {
  const { workspace } = problem;
  const placing = plan.placement.placeCenters(problem, samples, units, plan.start);
  for (let step = placing.next(); ; step = placing.next()) {
    if (step.done) return step.value;
    const centers = step.value;
    const snapshot = () => {
      const base = plan.placement.baseWidths(workspace, centers!, samples.x);
      // Drawing on the problem's own chance would let a watcher change the result.
      const some = subsample(samples, PREVIEW_ROWS + 4 * units, createRandom(0));
      const layer = layerAt(plan, centers!, base, overlap);
      return complete(fitWeights(problem, some, layer, plan)).network;
    };
    yield centers && { step: plan.nextStep(), units: centers.rows, snapshot };
  }
}

/** The best layer of that many units. The search starts from the choice for fewer, if any. */
function* chooseOverlap(
  problem: Problem,
  samples: Samples,
  plan: Plan,
  units: number,
  before?: Choice,
): Fitting<Choice> {
  const first = plan.overlap ?? before?.overlap ?? USUAL_OVERLAP;
  const centers = yield* placeCenters(problem, samples, plan, units, first);
  const base = plan.placement.baseWidths(problem.workspace, centers, samples.x);
  if (plan.width !== undefined) return { layer: layerAt(plan, centers, base, 1) };
  if (plan.overlap !== undefined || plan.kernel.scaleFree) {
    return { layer: layerAt(plan, centers, base, first), overlap: first };
  }

  const rows = Math.max(2 * CHECKED_ROWS, OVERLAP_ROWS_PER_UNIT * units);
  const some = subsample(samples, rows, problem.random);
  let best = before?.fit;
  function* attempt(power: number) {
    const overlap = 2 ** power;
    const layer = layerAt(plan, centers, base, overlap);
    const fit = yield* fitWeights(problem, some, layer, plan, best?.smoothing);
    if (!best || best === before?.fit || fit.loss < best.loss) best = fit;
    yield progressOf(plan, fit);
    return { layer, overlap, fit: some === samples ? fit : undefined, loss: fit.loss };
  }
  const course = before
    ? { start: Math.round(2 * Math.log2(first)) / 2, strides: [0.5] }
    : FIRST_OVERLAP_WALK;
  return yield* descend(attempt, { ...OVERLAP_WALK, ...course });
}

export function progressOf(plan: Plan, { network, loss }: OutputFit) {
  return { step: plan.nextStep(), loss, units: network.units, snapshot: () => network };
}

/** `rows` is the number that the weights will be fitted to, of which `samples` may be a part. */
export function* chooseLayer(
  problem: Problem,
  samples: Samples,
  plan: Plan,
  rows: number,
): Fitting<Choice> {
  if (plan.units !== undefined) return yield* chooseOverlap(problem, samples, plan, plan.units);

  const affordable = Math.max(Math.sqrt(OPERATIONS_FOR_WEIGHTS / rows), LEAST_CAP_ON_UNITS);
  const most = Math.floor(Math.min(samples.x.rows, MOST_UNITS, affordable));
  const doublings = Math.max(Math.floor(Math.log2((2 * most) / Math.sqrt(samples.x.rows))), 0);
  let best: (Choice & { fit: LayerFit }) | undefined;
  let last: typeof best;
  for (let left = doublings, misses = 0; left >= 0; left--) {
    const units = Math.ceil(most / 2 ** left);
    const choice = yield* chooseOverlap(problem, samples, plan, units, last);
    const guess = last?.fit.smoothing;
    const fit = choice.fit ?? (yield* fitWeights(problem, samples, choice.layer, plan, guess));
    if (!choice.fit) yield progressOf(plan, fit);
    last = { ...choice, fit };
    if (!best || fit.loss < best.fit.loss * (1 - GAIN_PER_DOUBLING)) [best, misses] = [last, 0];
    else if (++misses > (units < FEW_UNITS ? 1 : 0)) break;
    if (fit.loss < NEGLIGIBLE_LOSS || fit.network.units < units) break;
  }
  return best!;
}
