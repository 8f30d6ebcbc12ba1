import type { Fit, Fitting, Problem, Repair } from "@rbf/core";
import {
  dealFolds,
  defineTrainer,
  evaluateNetwork,
  groupRepeats,
  heldOutGroups,
  pickSamples,
  range,
} from "@rbf/core/fitting";
import { refuseConflicts } from "./conflicts.js";
import { chooseSchedule, smoothingFor, validationShare } from "./defaults.js";
import type { Run } from "./optimizer.js";
import { startingNetwork, withStartingWeights } from "./start.js";
import { trainUntilStop } from "./stopping.js";
import { options as schema, type Options } from "./options.js";

// The closing run only has to take in the held-out rows, so it is short and its steps are small.
const [CLOSING_EPOCH_SHARE, CLOSING_RATE_SHARE] = [1 / 4, 0.1];

/** Each row counts `factor` times as much as the next. Rows too old to count at all are dropped. */
function forgetOldRows({ x, y, weights, groups }: Problem, factor: number) {
  const all = range(x.rows);
  if (factor === 1) return { rows: all, samples: { x, y, weights, groups } };
  const memory = (row: number) => factor ** (x.rows - 1 - row);
  const rows = all.filter((row) => memory(row) > Number.EPSILON);
  const faded = Float64Array.from(all, (row) => memory(row) * (weights?.[row] ?? 1));
  return { rows, samples: pickSamples({ x, y, weights: faded, groups }, rows) };
}

function* fit(problem: Problem, options: Options): Fitting<Fit> {
  refuseConflicts(problem, options);
  const { workspace, random } = problem;
  const { rows, samples } = forgetOldRows(problem, options.forgetting);
  const groups = heldOutGroups(samples);
  const distinct = samples.groups ? groupRepeats(samples.x).count : groups.count;
  const share = groups.count > 1 ? validationShare(options, distinct) : 0;
  const [fold] = share > 0 ? dealFolds(groups, 1 / share, random) : [];
  const training = fold ? pickSamples(samples, fold.fitted) : samples;
  const validation = fold && pickSamples(samples, fold.held);

  const layer = yield* startingNetwork(problem, training, options, distinct);
  const schedule = chooseSchedule(problem, options, layer);
  const start = yield* withStartingWeights(problem, training, layer, options);
  const smoothing = smoothingFor(options);
  let repairs: Repair[] = [];
  const onRepair = (repair: Repair) => (repairs = [repair]);
  const run: Run = { ...schedule, problem, options, smoothing, rateShare: 1, onRepair };

  const { network, epoch, epochs, stopReason } = yield* trainUntilStop(run, start, training, {
    validation,
  });
  const details = {
    method: schedule.method,
    loss: schedule.loss,
    smoothing,
    epochs,
    bestEpoch: epoch,
  };
  if (!validation) return { predictor: network, stopReason, repairs, details };

  // The held-out rows have done their job, and a short second run lets the network learn from them.
  const closing = {
    ...run,
    rateShare: CLOSING_RATE_SHARE,
    epochs: Math.ceil(CLOSING_EPOCH_SHARE * epoch),
  };
  const closed = yield* trainUntilStop(closing, network, samples, { firstStep: epochs + 1 });
  // A starting model may have seen them, and would then flatter itself.
  const heldOut = options.from
    ? undefined
    : {
        method: "validation rows",
        isByGroup: true,
        rows: fold.held.map((row) => rows[row]),
        outputs: evaluateNetwork(workspace, network, validation.x),
      };
  return { predictor: closed.network, heldOut, stopReason, repairs, details };
}

/** Trains centers, widths, weights and bias together, by gradient. */
export const gradient = defineTrainer({
  name: "gradient",
  description: "Trains centers, widths, weights and bias together, by gradient.",
  options: schema,
  usesRowOrder: ({ forgetting }) => forgetting < 1,
  fit,
});
