import { isRbfError } from "../base/errors.js";
import { pickRows, range } from "../base/matrix.js";
import { withWorkspace } from "../engine/lending.js";
import { meanSquare, subtract } from "../base/samples.js";
import { loadModel } from "../model/file/load.js";
import type { Model } from "../model/model.js";
import { applyTransforms } from "../model/transforms.js";
import { evaluatePredictor } from "../network/predictor.js";
import { asFit } from "../plugins/fit.js";
import { describeCommonOptions } from "../plugins/common-options.js";
import { describeSchema } from "../plugins/options.js";
import type { TrainingProgress } from "../training/session.js";
import type { TrainOptions } from "../training/train.js";
import type { Fit, Problem, Trainer } from "../plugins/trainer.js";
import { ensure, ensureClose, runChecks, type Checks } from "./checks.js";
import { dataChecks } from "./data-checks.js";
import { Trial } from "./trial.js";

export interface TrainerCheckSettings<Input = object> {
  /** Given to every fit, such as a small limit on epochs to keep the checks quick. */
  readonly options?: TrainOptions<Input>;
  /** The names of checks to leave out. */
  readonly skip?: readonly string[];
}

function ensureSameOutputs(trial: Trial, model: Model, fault: string): void {
  const [actual, expected] = [model, trial.model].map((each) => each.outputs(trial.unseen.x).data);
  ensureClose(actual, expected, 0, fault);
}

/** Fits the plain data. `watch` sees the problem first, and what it returns sees the result. */
function fitWatched(trial: Trial, watch: (problem: Problem) => (fit: Fit) => void): void {
  const watched: Trainer = {
    ...trial.trainer,
    *fit(problem, options) {
      const inspect = watch(problem);
      const result = yield* trial.trainer.fit(problem, options);
      inspect(asFit(result));
      return result;
    },
  };
  trial.fit(trial.data, {}, watched);
}

const contractChecks: Checks<Trial> = {
  description({ trainer }) {
    ensure(/^[a-z][a-z\d-]*$/.test(trainer.name), "Name it in lowercase, with hyphens.");
    ensure(Boolean(trainer.description), "It needs a description.");
    const taken = describeCommonOptions().map(({ name }) => name);
    for (const { name, description } of describeSchema(trainer.options)) {
      ensure(Boolean(description), `Option "${name}" needs a description.`);
      ensure(!taken.includes(name), `Option "${name}" is one that core takes. Rename it.`);
    }
  },

  repeatability(trial) {
    const fault = "Two runs with one seed differ; draw only from problem.random";
    ensureSameOutputs(trial, trial.fit(trial.data), fault);
  },

  "inputs-unchanged"(trial) {
    fitWatched(trial, ({ x, y }) => {
      const [xBefore, yBefore] = [x.data.slice(), y.data.slice()];
      return () => {
        ensureClose(x.data, xBefore, 0, "It changed problem.x");
        ensureClose(y.data, yBefore, 0, "It changed problem.y");
      };
    });
  },

  "reported-outputs"(trial) {
    fitWatched(trial, ({ x }) => ({ predictor, inputTransforms = [], fitted, heldOut }) => {
      const outputs = withWorkspace((workspace) =>
        evaluatePredictor(workspace, predictor, applyTransforms(inputTransforms, x)),
      );
      if (fitted) ensureClose(fitted.data, outputs.data, 1e-4, "fitted is not what it predicts");
      if (!heldOut) return;
      const seen = pickRows(outputs, heldOut.rows ?? range(x.rows));
      const fits = heldOut.outputs.rows === seen.rows && heldOut.outputs.columns === seen.columns;
      ensure(fits, `heldOut.outputs should have ${seen.rows} rows of ${seen.columns}.`);
      const copied = !heldOut.rows && meanSquare(subtract(heldOut.outputs, seen)) === 0;
      ensure(!copied, "heldOut.outputs come from a fit that saw those rows.");
    });
  },

  "save-and-load"(trial) {
    const { model } = trial;
    const kernels = [model.network.kernel];
    for (const saved of [JSON.stringify(model), model.toBytes()]) {
      const loaded = loadModel(saved, { kernels });
      ensureSameOutputs(trial, loaded, "Loading changes its predictions");
    }
    JSON.stringify(model.report.details, (key, value: unknown) => {
      const lost = typeof value === "number" ? !Number.isFinite(value) : ArrayBuffer.isView(value);
      ensure(!lost, `"${key}" in its details is not JSON. Use finite numbers and plain arrays.`);
      return value;
    });
  },

  progress(trial) {
    let reports = 0;
    const onProgress = ({ step, snapshot }: TrainingProgress) => {
      ensure(Number.isFinite(step), `It reports step ${step}.`);
      if (Number.isInteger(Math.log2(++reports))) snapshot?.().outputs(trial.unseen.x);
    };
    ensureSameOutputs(trial, trial.fit(trial.data, { onProgress }), "A snapshot changes the fit");
  },

  cancellation(trial) {
    const controller = new AbortController();
    const cancelling: Trainer = {
      ...trial.trainer,
      *fit(problem, options) {
        const fitting = trial.trainer.fit(problem, options);
        ensure(!fitting.next().done, "It never yields, so it cannot be cancelled.");
        controller.abort();
        try {
          yield;
        } finally {
          ensure(fitting.return(undefined as never).done === true, "It goes on once cancelled.");
        }
        return yield* fitting;
      },
    };
    try {
      trial.fit(trial.data, { signal: controller.signal }, cancelling);
    } catch (error) {
      if (!isRbfError(error) || error.code !== "cancelled") throw error;
    }
    ensureSameOutputs(trial, trial.fit(trial.data), "A cancelled run changes the next");
  },
};

/**
 * Tests a trainer against the contract, with about twenty fits to 60 rows. Throws one error that
 * names each failed check.
 */
export function checkTrainer<Input, Options>(
  trainer: Trainer<Input, Options>,
  { options, skip }: TrainerCheckSettings<NoInfer<Input>> = {},
): void {
  const trial = new Trial(trainer as Trainer, options ?? {}, trainer.task ?? "regression");
  runChecks(`Trainer "${trainer.name}"`, { ...contractChecks, ...dataChecks }, trial, skip);
}
