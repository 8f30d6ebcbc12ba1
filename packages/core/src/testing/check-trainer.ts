import { isRbfError } from "../base/errors.js";
import { loadModel } from "../model/file/load.js";
import type { Model } from "../model/model.js";
import { describeCommonOptions } from "../plugins/common-options.js";
import { describeSchema } from "../plugins/options.js";
import type { TrainingProgress } from "../training/session.js";
import type { TrainOptions } from "../training/train.js";
import type { Trainer } from "../plugins/trainer.js";
import { ensure, ensureClose, runChecks, type Checks } from "./checks.js";
import { dataChecks } from "./data-checks.js";
import { Harness } from "./harness.js";
import { ensureRowsUnseen } from "./leakage.js";

export interface TrainerCheckSettings<Input = object> {
  /** Given to every fit, such as a small limit on epochs to keep the checks quick. */
  readonly options?: TrainOptions<Input>;
  /** The names of checks to leave out. */
  readonly skip?: readonly string[];
}

function ensureSameOutputs(harness: Harness, model: Model, fault: string): void {
  const [actual, expected] = [model, harness.model].map(
    (each) => each.outputs(harness.unseen.x).data,
  );
  ensureClose(actual, expected, 0, fault);
}

const contractChecks: Checks<Harness> = {
  description({ trainer }) {
    ensure(/^[a-z][a-z\d-]*$/.test(trainer.name), "Name it in lowercase, with hyphens.");
    ensure(Boolean(trainer.description), "It needs a description.");
    const taken = describeCommonOptions().map(({ name }) => name);
    for (const { name, description } of describeSchema(trainer.options)) {
      ensure(Boolean(description), `Option "${name}" needs a description.`);
      ensure(!taken.includes(name), `Option "${name}" is one that core takes. Rename it.`);
    }
  },

  repeatability(harness) {
    const fault = "Two runs with one seed differ; draw only from problem.random";
    ensureSameOutputs(harness, harness.fit(harness.data), fault);
  },

  "inputs-unchanged"(harness) {
    const before: number[] = [];
    const { problem } = harness.observe(({ x, y }) => void before.push(...x.data, ...y.data));
    const fault = "It changed problem.x or problem.y";
    ensureClose([...problem.x.data, ...problem.y.data], before, 0, fault);
  },

  "reported-outputs"(harness) {
    const { fit, outputs } = harness.observe();
    const { fitted, heldOut } = fit;
    if (fitted) ensureClose(fitted.data, outputs.data, 1e-4, "fitted is not what it predicts");
    if (!heldOut) return;
    const rows = heldOut.rows?.length ?? outputs.rows;
    const fits = heldOut.outputs.rows === rows && heldOut.outputs.columns === outputs.columns;
    ensure(fits, `heldOut.outputs should have ${rows} rows of ${outputs.columns}.`);
    ensureRowsUnseen(harness);
  },

  "save-and-load"(harness) {
    const { model } = harness;
    const kernels = [model.network.kernel];
    for (const saved of [JSON.stringify(model), model.toBytes()]) {
      const loaded = loadModel(saved, { kernels });
      ensureSameOutputs(harness, loaded, "Loading changes its predictions");
    }
    JSON.stringify(model.report.details, (key, value: unknown) => {
      const lost = typeof value === "number" ? !Number.isFinite(value) : ArrayBuffer.isView(value);
      ensure(!lost, `"${key}" in its details is not JSON. Use finite numbers and plain arrays.`);
      return value;
    });
  },

  progress(harness) {
    let reports = 0;
    const onProgress = ({ step, snapshot }: TrainingProgress) => {
      ensure(Number.isFinite(step), `It reports step ${step}.`);
      if (Number.isInteger(Math.log2(++reports))) snapshot?.().outputs(harness.unseen.x);
    };
    ensureSameOutputs(
      harness,
      harness.fit(harness.data, { onProgress }),
      "A snapshot changes the fit",
    );
  },

  cancellation(harness) {
    const controller = new AbortController();
    const cancelling: Trainer = {
      ...harness.trainer,
      *fit(problem, options) {
        const fitting = harness.trainer.fit(problem, options);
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
      harness.fit(harness.data, { signal: controller.signal }, cancelling);
    } catch (error) {
      if (!isRbfError(error) || error.code !== "cancelled") throw error;
    }
    ensureSameOutputs(harness, harness.fit(harness.data), "A cancelled run changes the next");
  },
};

/**
 * Tests a trainer against the contract, with about thirty fits to 60 rows. Throws one error that
 * names each failed check.
 */
export function checkTrainer<Input, Options>(
  trainer: Trainer<Input, Options>,
  { options, skip }: TrainerCheckSettings<NoInfer<Input>> = {},
): void {
  const harness = new Harness(trainer as Trainer, options ?? {}, trainer.task ?? "regression");
  runChecks(`Trainer "${trainer.name}"`, { ...contractChecks, ...dataChecks }, harness, skip);
}
