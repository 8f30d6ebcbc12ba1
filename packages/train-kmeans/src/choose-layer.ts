// Places the centers, and chooses how many there are if that was not given.
import { createRandom, type Fitting, type Problem } from "@rbf/core";
import { complete, subsample, type LayerFit, type Samples } from "@rbf/core/fitting";
import { POOLED_ROWS, poolCenters } from "@rbf/core/internal";
import { chooseWidths, untunedLayer, type Choice } from "./choose-widths.js";
import type { Setup } from "./setup.js";
import { fitWeights, progressOf } from "./weights.js";

/** The most units that a search tries. */
export const MOST_UNITS = 1024;
// With very many rows it stops sooner, to keep the last solve's rows × units² near this.
const OPERATIONS_FOR_WEIGHTS = 3e11;
const ALWAYS_AFFORDABLE_UNITS = 256;
// Twice the units must take this share off the error.
const GAIN_PER_DOUBLING = 0.02;
// Below this many units the error is erratic, so one fruitless doubling does not end the search.
const FEW_UNITS = 64;
// An error this small, beside targets of spread 1, is past improving.
const NEGLIGIBLE_LOSS = 1e-12;
const PREVIEW_ROWS = 1000;

function* layerOfSize(
  problem: Problem,
  samples: Samples,
  setup: Setup,
  units: number,
  before?: Choice,
): Fitting<Choice> {
  const placing = setup.placement.placeCenters(problem, samples, units, setup.start);
  for (let step = placing.next(); ; step = placing.next()) {
    if (step.done) {
      const { workspace } = problem;
      const placed = setup.hiddenRows
        ? yield* poolCenters(workspace, setup.hiddenRows, step.value)
        : step.value;
      return yield* chooseWidths(problem, samples, placed, setup, before);
    }
    const centers = step.value;
    const snapshot = () => {
      // Drawing from the problem's own generator would let a snapshot change the result.
      const some = subsample(samples, PREVIEW_ROWS + 4 * units, createRandom(0));
      const { layer } = untunedLayer(problem, centers!, setup, before);
      return complete(fitWeights(problem, some, layer, setup)).network;
    };
    yield centers && { step: setup.nextStep(), units: centers.rows, snapshot };
  }
}

/**
 * Doubles the units while that lowers the leave-one-out error. `rows` is the number that the weights
 * will be fitted to, of which `samples` may be a part.
 */
export function* chooseLayer(
  problem: Problem,
  samples: Samples,
  setup: Setup,
  rows: number,
): Fitting<Choice> {
  const hideable = setup.hiddenRows ? Math.ceil(setup.hiddenRows.rows / POOLED_ROWS) : Infinity;
  if (setup.units !== undefined)
    return yield* layerOfSize(problem, samples, setup, Math.min(setup.units, hideable));

  const affordable = Math.max(Math.sqrt(OPERATIONS_FOR_WEIGHTS / rows), ALWAYS_AFFORDABLE_UNITS);
  const most = Math.floor(Math.min(samples.x.rows, MOST_UNITS, affordable, hideable));
  const fewest = Math.min(Math.sqrt(samples.x.rows) / 2, most);
  let best: (Choice & { fit: LayerFit }) | undefined;
  let last: typeof best;
  for (let left = Math.floor(Math.log2(most / fewest)), misses = 0; left >= 0; left--) {
    const units = Math.ceil(most / 2 ** left);
    const choice = yield* layerOfSize(problem, samples, setup, units, last);
    const guess = last?.fit.smoothing;
    const fit = choice.fit ?? (yield* fitWeights(problem, samples, choice.layer, setup, guess));
    if (!choice.fit) yield progressOf(setup, fit);
    last = { ...choice, fit };
    if (!best || fit.loss < best.fit.loss * (1 - GAIN_PER_DOUBLING)) [best, misses] = [last, 0];
    else if (++misses > (units < FEW_UNITS ? 1 : 0)) break;
    // Pooling loses a few centers without the rows having run out.
    if (fit.loss < NEGLIGIBLE_LOSS || (fit.network.units < units && !setup.hiddenRows)) break;
  }
  return best!;
}
