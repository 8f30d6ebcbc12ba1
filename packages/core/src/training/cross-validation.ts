import { RbfError } from "../base/errors.js";
import { checkData, pickData, type CheckedData } from "../data/checked-data.js";
import { findClasses, refuseMeasuredClasses } from "../data/classes.js";
import { withHoldOut } from "../data/grouping.js";
import { pickTargets, type Targets, type TrainingData } from "../data/training-data.js";
import { learnExamples } from "../frame/learn-examples.js";
import { splitAngles } from "../model/angles.js";
import type { Metrics } from "../model/metrics.js";
import { likeliestClasses } from "../model/outputs.js";
import type { Trainer } from "../plugins/trainer.js";
import { scoreOutputs } from "./assembly.js";
import {
  DEFAULT_FOLDS,
  describeFolds,
  foldsInOrder,
  foldsOf,
  joinFolds,
  testFolds,
} from "./folds.js";
import { readRun, type Run } from "./run.js";
import { runAsync, runSync, splitRunOptions } from "./running.js";
import { refitter, type Training } from "./session.js";
import type { TrainOptions } from "./train.js";

export interface FoldOptions {
  /** The number of parts that the rows are dealt into; 5 by default. */
  readonly folds?: number;
  /** How many of the parts are tested; all by default. 1 gives a plain hold-out. */
  readonly testedFolds?: number;
  /**
   * Tests in time order: each fold is a stretch of rows, predicted from all those before it. Time is
   * the order of the rows, or of their `times`.
   */
  readonly inOrder?: boolean;
}

export interface CrossValidation {
  /** How the rows were tested and what was held out, in a few words. */
  readonly method: string;
  /** The errors of all tested rows together. */
  readonly metrics: Metrics;
  readonly folds: readonly { readonly metrics: Metrics; readonly units: number }[];
  /** The rows of the data that were tested. */
  readonly rows: Int32Array;
  readonly actual: Targets;
  /** For each of `rows`, the prediction of the model that did not see it. */
  readonly predicted: Targets;
}

function* testedSteps<Options>(
  run: Run<Options>,
  given: CheckedData,
  { folds, testedFolds, inOrder }: Required<FoldOptions>,
): Training<CrossValidation> {
  const { seed } = run.settings;
  const { data, examples: all } = learnExamples(given, run.settings);
  refuseMeasuredClasses(all);
  const examples = yield* withHoldOut(all, data);
  const dealt = inOrder ? foldsInOrder(data, examples, folds) : foldsOf(examples, folds, seed);
  const tested = yield* testFolds(refitter(run), data, examples, dealt, testedFolds);

  const { targets, targetNames: names } = examples;
  const classes = Array.isArray(targets) ? findClasses(targets, names[0]) : undefined;
  const { angles } = tested[0].model.definition.target;
  const target = { names, classes, angles, transforms: [] };
  const { rows, values } = joinFolds(tested, target);
  const count = tested.length < testedFolds ? tested.length : folds;
  return {
    method: inOrder
      ? `${describeFolds(tested.length, count)} in time order`
      : describeFolds(tested.length, count, examples.holdOut),
    metrics: scoreOutputs(target, splitAngles(angles, values), examples, rows),
    folds: tested.map(({ model, ...fold }) => ({
      metrics: scoreOutputs(model.definition.target, fold.outputs, examples, fold.rows),
      units: model.report.units,
    })),
    rows: rows.map((row) => examples.sourceRows[row]),
    actual: pickTargets(targets, rows),
    predicted: classes ? likeliestClasses(classes, values) : values,
  };
}

function crossValidationSteps<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  { folds = DEFAULT_FOLDS, testedFolds = folds, inOrder = false, ...options }: FoldOptions,
): Training<CrossValidation> {
  if (!(
    Number.isInteger(folds) &&
    folds >= 2 &&
    Number.isInteger(testedFolds) &&
    testedFolds >= 1
  )) {
    const message = `Cannot test ${testedFolds} of ${folds} folds. Give 2 or more folds, and test at least 1.`;
    throw new RbfError("bad-option", message, { option: "folds" });
  }
  const run = readRun(trainer, options);
  return testedSteps(run, pickData(checkData(data, run.start)), { folds, testedFolds, inOrder });
}

/** k-fold cross-validation. Each fold learns everything afresh, scaling and settings included. */
export function crossValidate<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  options?: TrainOptions<NoInfer<Input>> & FoldOptions,
): CrossValidation {
  const [run, rest] = splitRunOptions(options);
  return runSync(crossValidationSteps(trainer, data, rest), run);
}

/** As `crossValidate`, but the event loop goes on running. */
export async function crossValidateAsync<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  options?: TrainOptions<NoInfer<Input>> & FoldOptions,
): Promise<CrossValidation> {
  const [run, rest] = splitRunOptions(options);
  return runAsync(crossValidationSteps(trainer, data, rest), run);
}
