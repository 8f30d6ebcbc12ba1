import { range } from "../../base/matrix.js";
import { createRandom } from "../../base/random.js";
import { pickSamples, type Samples } from "../../base/samples.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import type { Layer } from "../../kernels/activations.js";
import { drawTested, thinGroups } from "../../rows/folds.js";
import { OutputSolver, type OutputFit, type OutputSettings } from "./output-solver.js";

export interface LayerFit extends OutputFit {
  readonly rows: Int32Array;
}

const CHECKED_ROWS = 2000;
const MOST_GROUP_ROWS = 100;

/**
 * The weights and the unpenalized tail that fit a hidden layer to the samples. `heldOut` and `loss`
 * cover the listed `rows`: `leaveOneOut` of them, the same from call to call. Repeated rows defeat
 * leave-one-out, so merge them before asking for `"auto"` smoothing, which is the default.
 */
export function* solveOutputWeights(
  workspace: Workspace,
  samples: Samples,
  layer: Layer,
  settings: OutputSettings & { readonly leaveOneOut?: number } = {},
): Steps<LayerFit> {
  const { leaveOneOut = typeof settings.smoothing === "number" ? 0 : CHECKED_ROWS } = settings;
  const [count, random] = [samples.x.rows, createRandom(0)];
  const thinned = leaveOneOut > 0 && thinGroups(samples, MOST_GROUP_ROWS, random);
  if (thinned) {
    // A penalty that is to do the same beside more rows must grow with them.
    const growth = count / thinned.length;
    const scaled = (value: number | undefined) => value && value / growth;
    const smoothing = typeof settings.smoothing === "number" ? scaled(settings.smoothing) : "auto";
    const part = yield* solveOutputWeights(workspace, pickSamples(samples, thinned), layer, {
      ...settings,
      smoothing,
      guess: scaled(settings.guess),
      leaveOneOut,
    });
    const whole = yield* solveOutputWeights(workspace, samples, layer, {
      ...settings,
      smoothing: part.smoothing * growth,
      leaveOneOut: 0,
    });
    return {
      ...whole,
      heldOut: part.heldOut,
      loss: part.loss,
      rows: part.rows.map((row) => thinned[row]),
    };
  }
  let rows = count > leaveOneOut ? random.sample(count, leaveOneOut) : range(count);
  if (samples.groups && leaveOneOut > 0) {
    const { order, tested } = drawTested(samples, leaveOneOut, random);
    rows = order.subarray(0, tested);
  }
  const mark = workspace.mark();
  const solver = new OutputSolver(workspace, layer, samples.y.columns, settings);
  let fit;
  while (!fit) {
    yield* solver.add(samples);
    fit = yield* solver.solve(pickSamples(samples, rows));
  }
  workspace.release(mark);
  return { ...fit, rows };
}
