import { range } from "../../base/matrix.js";
import { createRandom } from "../../base/random.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import type { Layer } from "../../kernels/activations.js";
import { OutputSolver, type OutputFit, type OutputSettings } from "./output-solver.js";
import { pickSamples, type Samples } from "../../base/samples.js";

export interface LayerFit extends OutputFit {
  readonly rows: Int32Array;
}

const CHECKED_ROWS = 2000;

/**
 * The weights and the unpenalized tail that fit a hidden layer to the samples. `leftOut` and `loss`
 * cover `rows`: by default `leaveOneOut` of them, the same from call to call. Repeated rows defeat
 * leave-one-out, so merge them before asking for `"auto"` smoothing, which is the default.
 */
export function* solveOutputWeights(
  workspace: Workspace,
  samples: Samples,
  layer: Layer,
  settings: OutputSettings & { readonly leaveOneOut?: number; readonly rows?: Int32Array } = {},
): Steps<LayerFit> {
  const { leaveOneOut = typeof settings.smoothing === "number" ? 0 : CHECKED_ROWS } = settings;
  const count = samples.x.rows;
  const rows =
    settings.rows ??
    (count > leaveOneOut ? createRandom(0).sample(count, leaveOneOut) : range(count));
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
