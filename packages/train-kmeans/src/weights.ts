import type { Problem, Progress } from "@rbf/core";
import { solveOutputWeights, type Layer, type OutputFit, type Samples } from "@rbf/core/fitting";
import type { Plan } from "./plan.js";

/** The rows whose leave-one-out error judges a fit. */
export const CHECKED_ROWS = 2000;

/** The least-squares weights for a layer. `guess` is the smoothing that suited a similar one. */
export function fitWeights(
  { workspace }: Problem,
  samples: Samples,
  layer: Layer,
  plan: Plan,
  guess?: number,
) {
  // A layer for the LMS rule is judged with a ridge, which acts much as stopping that rule does.
  const smoothing =
    plan.solver === "lms" ? layer.centers.rows / (plan.learningRate * plan.epochs) : plan.smoothing;
  const settings = { degree: plan.degree, smoothing, guess, leaveOneOut: CHECKED_ROWS };
  return solveOutputWeights(workspace, samples, layer, settings);
}

export function progressOf(plan: Plan, { network, loss }: OutputFit): Progress {
  return { step: plan.nextStep(), loss, units: network.units, snapshot: () => network };
}
