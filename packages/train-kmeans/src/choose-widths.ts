// Chooses the widths for given centers, by leave-one-out error.
import type { Fitting, Matrix, Problem } from "@rbf/core";
import {
  extent,
  searchDownhill,
  subsample,
  sum,
  type Layer,
  type LayerFit,
  type Samples,
} from "@rbf/core/fitting";
import type { Setup } from "./setup.js";
import { CHECKED_ROWS, fitWeights, progressOf } from "./weights.js";

/** How the widths follow from the centers, in the options' terms. */
type Shape = { readonly overlap: number; readonly evenWidths?: boolean };

/** A hidden layer, with its fit if the search made one on all the samples. */
export interface Choice {
  readonly layer: Layer;
  readonly shape: Shape;
  readonly fit?: LayerFit;
}

const USUAL_OVERLAP = 2;
const ROWS_PER_UNIT = 8;
// Overlaps are searched by their base-2 logarithm.
const OVERLAP_WALK = { low: -4, high: 8, gain: 0.002 };
// Very wide units act as a polynomial, which makes a second minimum. A first search tries both.
const FIRST_WALK = { start: 0, rivals: [2, 4], strides: [1, 0.5] };
// Uneven widths make isolated units very wide, and those extrapolate badly. They must gain this much.
const GAIN_OF_UNEVEN = 0.03;
// Searches grow costly. Past these many units, what was chosen for fewer is kept.
const MOST_UNITS_SEARCHED = { evenness: 128, overlap: 512 };

function geometricMean(widths: Float64Array): number {
  return Math.exp(sum(widths.map(Math.log)) / widths.length);
}

function choiceAt(setup: Setup, centers: Matrix, base: Float64Array, shape: Shape): Choice {
  const widths = base.map((distance) => shape.overlap * distance);
  const common = setup.width ?? (shape.evenWidths ? geometricMean(widths) : undefined);
  return { layer: { kernel: setup.kernel, centers, widths: common ?? widths }, shape };
}

/** The layer with the widths that were given, or else those chosen `before`, or else usual ones. */
export function untunedLayer(problem: Problem, centers: Matrix, setup: Setup, before?: Choice) {
  const base = setup.placement.baseWidths(problem.workspace, centers, problem.x);
  const { overlap = USUAL_OVERLAP, evenWidths } = before?.shape ?? setup;
  return choiceAt(setup, centers, base, { overlap, ...(evenWidths && { evenWidths }) });
}

/** The search starts from the choice `before`, for fewer units, if there is one. */
export function* chooseWidths(
  problem: Problem,
  samples: Samples,
  centers: Matrix,
  setup: Setup,
  before?: Choice,
): Fitting<Choice> {
  if (setup.width !== undefined || setup.overlap !== undefined || setup.kernel.scaleFree) {
    return untunedLayer(problem, centers, setup);
  }
  if (before && centers.rows > MOST_UNITS_SEARCHED.overlap) {
    return untunedLayer(problem, centers, setup, before);
  }
  const base = setup.placement.baseWidths(problem.workspace, centers, problem.x);
  const rows = Math.max(2 * CHECKED_ROWS, ROWS_PER_UNIT * centers.rows);
  const some = subsample(samples, rows, problem.random);

  function walk(evenWidths: boolean, from?: Choice) {
    let [guess, least] = [from?.fit?.smoothing, Infinity];
    function* attempt(power: number) {
      const shape = { overlap: 2 ** power, ...(evenWidths && { evenWidths }) };
      const choice = choiceAt(setup, centers, base, shape);
      const fit = yield* fitWeights(problem, some, choice.layer, setup, guess);
      // The first tries of a first search lie too far apart to guide each other.
      const isNear = from || ![FIRST_WALK.start, ...FIRST_WALK.rivals].includes(power);
      if (fit.loss < least && isNear) [guess, least] = [fit.smoothing, fit.loss];
      yield progressOf(setup, fit);
      return { ...choice, fit, loss: fit.loss };
    }
    const start = from && Math.round(2 * Math.log2(from.shape.overlap)) / 2;
    const steps = start === undefined ? FIRST_WALK : { start, strides: [0.5] };
    return searchDownhill(attempt, { ...OVERLAP_WALK, ...steps });
  }

  const [narrowest, widest] = extent(base);
  const settled =
    before && centers.rows > MOST_UNITS_SEARCHED.evenness ? !!before.shape.evenWidths : undefined;
  const evenWidths = narrowest === widest ? false : (setup.evenWidths ?? settled);
  let best = yield* walk(evenWidths ?? true, before);
  if (evenWidths === undefined) {
    const uneven = yield* walk(false, best);
    if (uneven.loss < best.loss * (1 - GAIN_OF_UNEVEN)) best = uneven;
  }
  return some === samples ? best : { ...best, fit: undefined };
}
