import type { Fit, Fitting, OnlineMethod, OptionsSchema, InitialSamples, Problem } from "@rbf/core";
import { defineTrainer, range, rowOf } from "@rbf/core/fitting";
import { AllocatingNetwork } from "./allocating.js";
import { batchOptions, mranOptions, ranOptions, type Options } from "./options.js";
import { chooseSettings, type Batch } from "./settings.js";

/** By default, passes enough for about this many updates. */
const USUAL_UPDATES = 10_000;
const [FEWEST_PASSES, MOST_PASSES] = [2, 20];
// An update takes up to about a millisecond.
const UPDATES_BETWEEN_YIELDS = 32;
// About what a report's history keeps.
const MOST_REPORTS = 400;

function start(samples: InitialSamples, options: Options, batch?: Batch): AllocatingNetwork {
  const shape = { inputs: samples.x.columns, outputs: samples.y.columns };
  return new AllocatingNetwork(shape, chooseSettings(samples, options, batch), options);
}

function* fit(
  problem: Problem,
  options: Options & { passes?: number; shuffle: boolean },
): Fitting<Fit> {
  const { x, y, weights, random } = problem;
  const { rows } = x;
  const usual = Math.min(Math.max(Math.round(USUAL_UPDATES / rows), FEWEST_PASSES), MOST_PASSES);
  const { passes = usual, shuffle } = options;
  const learner = start(problem, options, { rows, passes });

  const total = rows * passes;
  const reportEvery = Math.ceil(total / MOST_REPORTS);
  const snapshot = () => learner.network();
  for (let step = 0; step < total;) {
    for (const row of shuffle ? random.sample(rows) : range(rows)) {
      learner.update(rowOf(x, row), rowOf(y, row), weights?.[row] ?? 1);
      if (++step % reportEvery === 0 || step === total) {
        yield { step, total, loss: learner.loss, units: learner.units, snapshot };
      } else if (step % UPDATES_BETWEEN_YIELDS === 0) yield;
    }
  }
  const { update, maxDistance, minDistance, decay, radius, units } = learner.settings;
  return {
    predictor: learner.network(),
    stopReason: learner.units < units ? "passes done" : "passes done, at the unit cap",
    details: { update, passes, maxDistance, minDistance, decay, radius },
  };
}

function online(options: OptionsSchema<unknown, Options>): OnlineMethod<Options> {
  return { options, start, resume: (...saved) => AllocatingNetwork.resume(...saved) };
}

export const ran = defineTrainer({
  name: "ran",
  description:
    "Resource-allocating network: adds a unit for each sample that is new and surprising",
  options: ranOptions.extend(batchOptions),
  usesRowOrder: ({ shuffle }) => !shuffle,
  online: online(ranOptions),
  fit,
});

export const mran = defineTrainer({
  name: "mran",
  description: "Minimal resource-allocating network: grows on lasting errors and prunes idle units",
  options: mranOptions.extend(batchOptions),
  usesRowOrder: ({ shuffle }) => !shuffle,
  online: online(mranOptions),
  fit,
});
