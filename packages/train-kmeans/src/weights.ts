import type { Problem, Progress } from "@rbf/core";
import { solveOutputWeights, type Layer, type Samples } from "@rbf/core/fitting";
import type { OutputFit } from "@rbf/core/internal";
import type { Setup } from "./setup.js";

/** The rows whose leave-one-out error judges a fit. */
export const CHECKED_ROWS = 2000;

/** The least-squares weights for a layer. `guess` is the smoothing that suited a similar one. */
export function fitWeights(
  { workspace }: Problem,
  samples: Samples,
  layer: Layer,
  setup: Setup,
  guess?: number,
) {
  // A layer for the LMS rule is judged with a ridge, which acts much as stopping that rule does.
  const smoothing =
    setup.solver === "lms"
      ? layer.centers.rows / (setup.learningRate * setup.epochs)
      : setup.smoothing;
  const settings = { degree: setup.degree, smoothing, guess, leaveOneOut: CHECKED_ROWS };
  return solveOutputWeights(workspace, samples, layer, settings);
}

export function progressOf(setup: Setup, { network, loss }: OutputFit): Progress {
  return { step: setup.nextStep(), loss, units: network.units, snapshot: () => network };
}
