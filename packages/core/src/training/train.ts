import type { Model, ModelKind } from "../model/model.js";
import type { CommonOptions } from "../plugins/common-options.js";
import type { TrainingData } from "../data/examples.js";
import { runAsync, runSync, splitRunOptions, type RunOptions } from "./running.js";
import { trainSteps } from "./session.js";
import type { Trainer } from "../plugins/trainer.js";

/** A trainer's own options, with those that every run takes. */
export type TrainOptions<Input = object> = Input & CommonOptions & RunOptions;

/** The kind of model that data and a task give, as far as their types tell. */
export type KindFor<Data, Task> = [Task] extends ["classification"]
  ? "class"
  : Data extends { readonly y: ArrayLike<string | boolean> }
    ? "class"
    : Data extends { readonly y: ArrayLike<number> }
      ? "number"
      : Data extends { readonly y: readonly ArrayLike<number>[] }
        ? "numbers"
        : ModelKind;

/** Fits a model. Every option has a default that comes from the data. */
export function train<
  Input,
  Options,
  Data extends TrainingData,
  const Task extends CommonOptions["task"] = undefined,
>(
  trainer: Trainer<Input, Options>,
  data: Data,
  options?: TrainOptions<NoInfer<Input>> & { readonly task?: Task },
): Model<KindFor<Data, Task>> {
  const [run, rest] = splitRunOptions(options);
  return runSync(trainSteps(trainer, data, rest), run) as Model<KindFor<Data, Task>>;
}

/** As `train`, but the event loop goes on running, so the run can be watched and cancelled. */
export async function trainAsync<
  Input,
  Options,
  Data extends TrainingData,
  const Task extends CommonOptions["task"] = undefined,
>(
  trainer: Trainer<Input, Options>,
  data: Data,
  options?: TrainOptions<NoInfer<Input>> & { readonly task?: Task },
): Promise<Model<KindFor<Data, Task>>> {
  const [run, rest] = splitRunOptions(options);
  return (await runAsync(trainSteps(trainer, data, rest), run)) as Model<KindFor<Data, Task>>;
}
