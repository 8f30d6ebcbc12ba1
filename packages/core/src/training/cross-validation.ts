import { counted, RbfError } from "../base/errors.js";
import { createMatrix, pickRows, pickValues, range } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import { groupRepeats } from "../fitting/repeats.js";
import { classificationMetrics, regressionMetrics, type Metrics } from "../model/metrics.js";
import { likeliestClasses, targetValues } from "../model/outputs.js";
import { pickTableRows } from "../table/lookup.js";
import type { Label } from "../table/table.js";
import { scoreOutputs } from "./assembly.js";
import { findClasses } from "./classes.js";
import type { CommonOptions } from "./common-options.js";
import { predictExamples } from "./evaluation.js";
import {
  isTableData,
  pickTargets,
  readExamples,
  readTableData,
  type Examples,
  type Targets,
  type TrainingData,
} from "./examples.js";
import { runAsync, runSync, type RunOptions } from "./running.js";
import { trainSteps, type TrainingProgress } from "./session.js";
import type { TrainOptions } from "./train.js";
import type { Trainer } from "./trainer.js";

export interface FoldOptions {
  /** The number of parts that the rows are dealt into; 5 by default. */
  readonly folds?: number;
  /** How many of the parts are tested; all by default. 1 gives a plain hold-out. */
  readonly testedFolds?: number;
}

export interface CrossValidation {
  /** The errors of all tested rows together. */
  readonly metrics: Metrics;
  readonly folds: readonly { readonly metrics: Metrics; readonly units: number }[];
  /** The rows of the data that were tested. */
  readonly rows: Int32Array;
  readonly actual: Targets;
  /** For each of `rows`, the prediction of the model that did not see it. */
  readonly predicted: Targets;
}

/** Rows with the same inputs share a fold, so that none is tested on its twin; classes are spread evenly. */
function dealFolds({ x, targets }: Examples, wanted: number, seed: number) {
  const { count, groupOf } = groupRepeats(x);
  if (count < 2) {
    throw new RbfError(
      "bad-data",
      `Cross-validation needs two different rows, and there is ${counted(count, "row")}. Give more.`,
    );
  }
  const order = createRandom(seed).sample(count);
  if (Array.isArray(targets)) {
    const labels: Label[] = [];
    groupOf.forEach((group, row) => (labels[group] = targets[row]));
    order.sort((a, b) => Number(labels[a] > labels[b]) - Number(labels[a] < labels[b]));
  }
  const folds = Math.min(wanted, count);
  const foldOfGroup = new Int32Array(count);
  order.forEach((group, i) => (foldOfGroup[group] = i % folds));
  return { folds, foldOf: groupOf.map((group) => foldOfGroup[group]) };
}

/** Makes data of some of the examples. A table stays raw, so that each fold learns its own fills. */
function dataPicker(data: TrainingData, examples: Examples): (rows: Int32Array) => TrainingData {
  const weightsOf = (rows: Int32Array) => examples.weights && pickValues(examples.weights, rows);
  if (isTableData(data)) {
    const { table, ...choice } = readTableData(data);
    // A row counter is known by its run, which a fold breaks.
    const left = table.columns
      .map(({ name }) => name)
      .filter((name) => !examples.columns.some((input) => input.name === name));
    return (rows) => ({
      rows: pickTableRows(
        table,
        rows.map((row) => examples.sourceRows[row]),
      ),
      target: choice.target,
      ignore: left,
      inputs: choice.inputs,
      weights: weightsOf(rows),
    });
  }
  const { inputNames, targetNames } = data;
  return (rows) => ({
    x: pickRows(examples.x, rows),
    y: pickTargets(examples.targets, rows),
    weights: weightsOf(rows),
    inputNames,
    targetNames,
  });
}

function* crossValidationSteps<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  { folds: wanted = 5, testedFolds = wanted, ...options }: FoldOptions & CommonOptions,
): Generator<TrainingProgress | undefined, CrossValidation, void> {
  if (!(
    Number.isInteger(wanted) &&
    wanted >= 2 &&
    Number.isInteger(testedFolds) &&
    testedFolds >= 1
  )) {
    const message = `Cannot test ${testedFolds} of ${wanted} folds. Give 2 or more folds, and test at least 1.`;
    throw new RbfError("bad-option", message, { option: "folds" });
  }
  const examples = readExamples(data, options.task ?? trainer.task);
  const { folds, foldOf } = dealFolds(examples, wanted, options.seed ?? 1);
  const pick = dataPicker(data, examples);
  const tested: number[] = [];
  const predictions: Label[] = [];
  const results = [];
  for (let fold = 0; fold < Math.min(folds, testedFolds); fold++) {
    const [test, rest] = [true, false].map((inFold) =>
      range(foldOf.length).filter((row) => (foldOf[row] === fold) === inFold),
    );
    const model = yield* trainSteps(trainer, pick(rest), options);
    const { target } = model.definition;
    const { examples: unseen, outputs } = predictExamples(model, pick(test));
    const values = targetValues(target, outputs);
    for (const row of test) tested.push(row);
    for (const value of target.classes ? likeliestClasses(target.classes, values) : values.data)
      predictions.push(value);
    results.push({ metrics: scoreOutputs(target, outputs, unseen), units: model.report.units });
  }

  const actual = pickTargets(examples.targets, tested);
  const weights = examples.weights && pickValues(examples.weights, tested);
  const found = {
    folds: results,
    rows: Int32Array.from(tested, (row) => examples.sourceRows[row]),
    actual,
  };
  if (Array.isArray(actual)) {
    const classes = findClasses(actual, examples.targetNames[0]);
    return {
      ...found,
      predicted: predictions,
      metrics: classificationMetrics(actual, predictions, classes, weights),
    };
  }
  const predicted = createMatrix(
    actual.rows,
    actual.columns,
    Float64Array.from(predictions as number[]),
  );
  return { ...found, predicted, metrics: regressionMetrics(actual, predicted, weights) };
}

/** k-fold cross-validation. Each fold learns everything afresh, scaling and settings included. */
export function crossValidate<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  options?: TrainOptions<NoInfer<Input>> & FoldOptions,
): CrossValidation {
  const { signal, onProgress, ...rest }: RunOptions = options ?? {};
  return runSync(crossValidationSteps(trainer, data, rest), { signal, onProgress });
}

/** As `crossValidate`, but the event loop goes on running. */
export async function crossValidateAsync<Input, Options>(
  trainer: Trainer<Input, Options>,
  data: TrainingData,
  options?: TrainOptions<NoInfer<Input>> & FoldOptions,
): Promise<CrossValidation> {
  const { signal, onProgress, ...rest }: RunOptions = options ?? {};
  return runAsync(crossValidationSteps(trainer, data, rest), { signal, onProgress });
}
