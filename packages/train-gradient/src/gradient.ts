// Trains centers, widths, weights and bias together.
import type { Fit, Fitting, Problem, Repair } from "@rbf/core";
import { defineTrainer, evaluateNetwork, groupRepeats, pickSamples } from "@rbf/core/fitting";
import { refuseConflicts } from "./conflicts.js";
import type { Run } from "./optimizer.js";
import { options as schema, type Options } from "./options.js";
import { planTraining, smoothingFor, validationShare } from "./plan.js";
import { forgetOldRows, holdOut } from "./rows.js";
import { startingNetwork, withStartingWeights } from "./start.js";
import { trainUntilStop } from "./stopping.js";

const FINISHING_SHARE = 1 / 4;
const FINISHING_RATE_SHARE = 0.1;

function* fit(problem: Problem, options: Options): Fitting<Fit> {
  refuseConflicts(problem, options);
  const { workspace, random } = problem;
  const { rows, samples } = forgetOldRows(problem, options.forgetting);
  const groups = groupRepeats(samples.x);
  const { fitted, held } = holdOut(groups, validationShare(options, groups.count), random);
  const [training, validation] =
    held.length > 0 ? [fitted, held].map((part) => pickSamples(samples, part)) : [samples];

  const layer = yield* startingNetwork(problem, training, options, groups.count);
  const plan = planTraining(problem, options, layer);
  const start = yield* withStartingWeights(problem, training, layer, options);
  const smoothing = smoothingFor(options);
  let repairs: Repair[] = [];
  const onRepair = (repair: Repair) => (repairs = [repair]);
  const run: Run = { ...plan, problem, options, smoothing, rateShare: 1, onRepair };

  const { network, epoch, epochs, stopReason } = yield* trainUntilStop(run, start, training, {
    validation,
  });
  const details = { method: plan.method, loss: plan.loss, smoothing, epochs, bestEpoch: epoch };
  if (!validation) return { predictor: network, stopReason, repairs, details };

  // The held-out rows have done their job, and a short second run lets the network learn from them.
  const finish = {
    ...run,
    rateShare: FINISHING_RATE_SHARE,
    epochs: Math.ceil(FINISHING_SHARE * epoch),
  };
  const finished = yield* trainUntilStop(finish, network, samples, { firstStep: epochs + 1 });
  // A starting model may have seen them, and would then flatter itself.
  const heldOut = options.from
    ? undefined
    : {
        method: "validation rows",
        rows: held.map((row) => rows[row]),
        outputs: evaluateNetwork(workspace, network, validation.x),
      };
  return { predictor: finished.network, heldOut, stopReason, repairs, details };
}

/** Trains centers, widths, weights and bias together, by gradient. */
export const gradient = defineTrainer({
  name: "gradient",
  description: "Trains centers, widths, weights and bias together, by gradient.",
  options: schema,
  fit,
});
