// Deals the rows into folds, and fits a model without each.
import { RbfError } from "../base/errors.js";
import { createMatrix, pickRows, pickValues, range, rowOf, type Matrix } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import { extent } from "../base/statistics.js";
import { silently, type Steps } from "../base/steps.js";
import { CALIBRATION_ROWS } from "../calibration/evidence.js";
import { isTableData, pickTargets, type Examples, type TrainingData } from "../data/examples.js";
import { readTableData } from "../data/table-examples.js";
import type { Target } from "../model/definition.js";
import { classIndexer } from "../model/metrics.js";
import type { Model } from "../model/model.js";
import { targetValues } from "../model/outputs.js";
import { applyTransforms } from "../model/transforms.js";
import type { Fit } from "../plugins/trainer.js";
import { dealFolds } from "../rows/folds.js";
import { groupRepeats } from "../rows/repeats.js";
import { findColumn, isEmptyAt, pickTableRows } from "../table/lookup.js";
import { predictExamples } from "./evaluation.js";

export const DEFAULT_FOLDS = 5;

/** A model, and the rows that it did not see. */
export interface TestedFold {
  readonly model: Model;
  /** Indices into the examples. */
  readonly rows: Int32Array;
  /** Its predictor's outputs on them. */
  readonly outputs: Matrix;
}

/** The examples' folds. Rows with the same inputs share one. */
export function foldsOf({ x, targets }: Examples, folds: number, seed: number) {
  const groups = groupRepeats(x);
  if (groups.count < 2) {
    const message = "Cross-validation needs two rows whose inputs differ. Give more.";
    throw new RbfError("bad-data", message);
  }
  return dealFolds(groups, folds, createRandom(seed), Array.isArray(targets) ? targets : undefined);
}

/** Makes data of some of the examples. A table stays raw, so that each fold learns its own fills. */
function dataPicker(data: TrainingData, examples: Examples): (rows: Int32Array) => TrainingData {
  const weightsOf = (rows: Int32Array) => examples.weights && pickValues(examples.weights, rows);
  if (isTableData(data)) {
    const { table, target } = readTableData(data);
    return (picked) => {
      const rows = pickTableRows(
        table,
        picked.map((row) => examples.sourceRows[row]),
      );
      // The inputs are named, since a row counter is known by its run, which a fold breaks.
      const inputs = examples.columns
        .map(({ name }) => name)
        .filter((name) => {
          const column = findColumn(rows, name);
          return picked.some((_, row) => !isEmptyAt(column, row));
        });
      return { rows, target, inputs, weights: weightsOf(picked) };
    };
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

/** Fits with `fit` on all rows but each of the first `testedFolds` folds. */
export function* testFolds<Progress>(
  fit: (data: TrainingData) => Generator<Progress, Model, void>,
  data: TrainingData,
  examples: Examples,
  plan: { readonly folds: number; readonly testedFolds: number; readonly seed: number },
): Generator<Progress, TestedFold[], void> {
  const pick = dataPicker(data, examples);
  const tested = [];
  for (const { held, fitted } of foldsOf(examples, plan.folds, plan.seed)) {
    const model = yield* fit(pick(fitted));
    tested.push({ model, rows: held, outputs: predictExamples(model, pick(held)).outputs });
    if (tested.length === plan.testedFolds) break;
  }
  return tested;
}

/**
 * The folds' rows and predictions together, in the targets' units; for `classes`, their scores.
 * A class that a fold never saw scores just below that row's lowest.
 */
export function joinFolds(
  folds: readonly TestedFold[],
  { names, classes }: Pick<Target, "names" | "classes">,
) {
  const rows = Int32Array.from(folds.flatMap((fold) => [...fold.rows]));
  const values = createMatrix(rows.length, (classes ?? names).length);
  const indexOf = classIndexer([...(classes ?? [])]);
  let at = 0;
  for (const { model, outputs } of folds) {
    const own = targetValues(model.definition.target, outputs);
    const places = model.classes?.map(indexOf) ?? range(own.columns);
    for (let i = 0; i < own.rows; i++) {
      const [from, to] = [rowOf(own, i), rowOf(values, at++)];
      if (from.length < to.length) to.fill(extent(from)[0] - 1e-6);
      from.forEach((value, k) => (to[places[k]] = value));
    }
  }
  return { rows, values };
}

/** Held-out outputs for a model whose trainer gave none. Large data needs only one of the folds. */
export function* heldOutByFolds(
  fit: (data: TrainingData) => Generator<unknown, Model, void>,
  data: TrainingData,
  examples: Examples,
  { definition: { target } }: Model,
  seed: number,
): Steps<Fit["heldOut"]> {
  // These fits' progress is not the model's.
  const quietly = (part: TrainingData) => silently(fit(part));
  const testedFolds = Math.ceil((DEFAULT_FOLDS * CALIBRATION_ROWS) / examples.x.rows);
  const plan = { folds: DEFAULT_FOLDS, testedFolds, seed };
  const tested = yield* testFolds(quietly, data, examples, plan);
  const { rows, values } = joinFolds(tested, target);
  const method = tested.length > 1 ? "cross-validation" : "hold-out";
  return { method, rows, outputs: applyTransforms(target.transforms, values) };
}
