// The course that the three trainers share: centers, then widths, then weights.
import type { Fit, Fitting, Problem } from "@rbf/core";
import { counted, subsample, type OutputFit } from "@rbf/core/fitting";
import { chooseLayer, fitWeights, progressOf, type Choice } from "./choose-layer.js";
import { fitByLms } from "./lms.js";
import type { SharedOptions } from "./options.js";
import type { Placement } from "./placement.js";
import { planFor, type Plan } from "./plan.js";
import { heldOutOf, isUnpredictable, mergeCopies } from "./repeats.js";

const MOST_SEARCHED_ROWS = 50_000;
// Units that barely overlap, and all but no ridge: the fit goes through each point and stays tame.
const THROUGH_POINTS = { overlap: 1, smoothing: 1e-6 };

/** What the report says of a layer and its weights. */
export function describeFit(plan: Plan, { layer, overlap }: Choice, fit?: OutputFit) {
  const { rows: units } = layer.centers;
  const count = (plan.units ?? units) - units;
  const message = `Used ${counted(units, "unit")}, since only that many rows have different inputs.`;
  return {
    condition: fit?.condition,
    repairs: count > 0 ? [{ kind: "fewer-units", count, message }] : [],
    details: {
      ...(plan.width === undefined ? { overlap } : { width: plan.width }),
      ...(fit && { smoothing: fit.smoothing }),
    },
  };
}

/** The merged samples, the layer chosen for them, and the plan that its weights are to follow. */
export function* designLayer(problem: Problem, given: Plan, rows?: number) {
  const merged = mergeCopies(problem);
  const searched =
    given.units === undefined
      ? subsample(merged.samples, MOST_SEARCHED_ROWS, problem.random)
      : merged.samples;
  let plan = given;
  let choice = yield* chooseLayer(problem, searched, plan, rows ?? merged.count);
  if (plan.smoothing === "auto" && choice.fit && isUnpredictable(merged, choice.fit.loss)) {
    const { overlap = THROUGH_POINTS.overlap, units = Math.min(merged.count, 1024) } = plan;
    plan = { ...plan, units, overlap, smoothing: THROUGH_POINTS.smoothing };
    choice = yield* chooseLayer(problem, searched, plan, merged.count);
  }
  return { merged, plan, choice, isFinal: searched === merged.samples };
}

export function* fitCentersFirst(
  problem: Problem,
  placement: Placement,
  options: SharedOptions,
): Fitting<Fit> {
  const given = planFor(problem, placement, options);
  const { merged, plan, choice, isFinal } = yield* designLayer(problem, given);
  if (plan.solver === "lms") {
    const predictor = yield* fitByLms(problem, choice.layer, plan);
    return { predictor, stopReason: "epoch limit", ...describeFit(given, choice) };
  }
  let fit = isFinal ? choice.fit : undefined;
  if (!fit) {
    fit = yield* fitWeights(problem, merged.samples, choice.layer, plan, choice.fit?.smoothing);
    yield progressOf(plan, fit);
  }
  const heldOut = heldOutOf(merged, fit);
  return { predictor: fit.network, heldOut, ...describeFit(given, choice, fit) };
}
