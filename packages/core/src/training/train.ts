import { checkData, pickData } from "../data/checked-data.js";
import type { TrainingData } from "../data/training-data.js";
import type { Model, ModelKind } from "../model/model.js";
import type { CommonOptions } from "../plugins/common-options.js";
import type { Trainer } from "../plugins/trainer.js";
import { readRun } from "./run.js";
import { runAsync, runSync, splitRunOptions, type RunOptions } from "./running.js";
import { runSession, type Training } from "./session.js";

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

/**
 * Trains one step at a time, for callers that pause and resume. It yields progress, or undefined
 * in the middle of long work. Call its `return` to give up early. It copies the data at once, so
 * the caller may go on to change it.
 */
export function trainSteps<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  options: object = {},
): Training {
  const run = readRun(trainer, options);
  return runSession(run, pickData(checkData(data, run.start)));
}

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
  const [steering, rest] = splitRunOptions(options);
  const run = readRun(trainer, rest);
  return runSync(runSession(run, checkData(data, run.start)), steering) as Model<
    KindFor<Data, Task>
  >;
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
  const [steering, rest] = splitRunOptions(options);
  return (await runAsync(trainSteps(trainer, data, rest), steering)) as Model<KindFor<Data, Task>>;
}
