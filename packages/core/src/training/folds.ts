// Deals the rows into folds, and fits a model without each.
import { counted, RbfError } from "../base/errors.js";
import { createMatrix, pickValues, range, rowOf, type Matrix } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import { extent } from "../base/statistics.js";
import { silently, type Steps } from "../base/steps.js";
import { CALIBRATION_ROWS } from "../calibration/evidence.js";
import { pickData, type CheckedData } from "../data/checked-data.js";
import { examplesOf, type Examples } from "../data/examples.js";
import { describeHoldOut } from "../data/grouping.js";
import { outputsFor } from "../frame/target.js";
import type { Target } from "../model/definition.js";
import { classIndexer } from "../model/metrics.js";
import type { Model } from "../model/model.js";
import { predictorOutputs, targetValues } from "../model/outputs.js";
import type { Fit } from "../plugins/trainer.js";
import { dealFolds, heldOutGroups, type Fold } from "../rows/folds.js";
import type { HoldOut } from "../rows/hold-out.js";
import { findColumn, isEmptyAt } from "../table/lookup.js";
import type { Column } from "../table/table.js";

export const DEFAULT_FOLDS = 5;

/** A model, and the rows that it did not see. */
export interface TestedFold {
  readonly model: Model;
  /** Indices into the examples. */
  readonly rows: Int32Array;
  /** Its predictor's outputs on them. */
  readonly outputs: Matrix;
}

/** The examples' folds. The rows of a group share one, as do rows with the same inputs. */
export function foldsOf(
  { x, targets, holdOut }: Examples,
  folds: number,
  seed: number,
): Iterable<Fold> {
  const groups = heldOutGroups({ x, groups: holdOut?.groups });
  if (groups.count < 2) {
    const message = "Cross-validation needs two rows whose inputs differ. Give more.";
    throw new RbfError("bad-data", message);
  }
  return dealFolds(groups, folds, createRandom(seed), Array.isArray(targets) ? targets : undefined);
}

/** Each fold is a stretch of time, predicted from all the rows before it. The latest comes first. */
export function* foldsInOrder(
  data: CheckedData,
  { sourceRows }: Examples,
  folds: number,
): Iterable<Fold> {
  const times = "times" in data && data.times ? pickValues(data.times, sourceRows) : sourceRows;
  const order = range(times.length).sort((a, b) => times[a] - times[b]);
  if (order.length <= folds) {
    const message = `Testing ${folds} folds in order needs more than ${counted(order.length, "row")}. Give more rows, or fewer folds.`;
    throw new RbfError("bad-data", message, { option: "folds" });
  }
  for (let fold = folds; fold > 0; fold--) {
    const [start, end] = [fold, fold + 1].map((cut) =>
      Math.floor((cut * order.length) / (folds + 1)),
    );
    yield { held: order.slice(start, end), fitted: order.slice(0, start) };
  }
}

/** How `tested` of so many folds were tested, in a few words. */
export function describeFolds(tested: number, folds: number, holdOut?: HoldOut): string {
  const method = tested < folds ? `${tested} of ${folds} folds` : `${folds}-fold cross-validation`;
  return holdOut ? `${method} of ${describeHoldOut(holdOut)}` : method;
}

/** The data behind some of the examples. A table stays raw, so that each fold learns its own fills. */
function dataOf(
  data: CheckedData,
  { sourceRows, columns, holdOut }: Examples,
  rows: Int32Array,
): CheckedData {
  const part = pickData(
    data,
    rows.map((row) => sourceRows[row]),
  );
  // Groups are found afresh where a fold is left with only one of those that were given.
  const groups =
    holdOut && rows.every((row) => holdOut.groups[row] === holdOut.groups[rows[0]])
      ? undefined
      : part.groups;
  if (!("table" in part)) return { ...part, groups: groups as Int32Array | undefined };
  // The inputs are named, since a row counter is known by its run, which a fold breaks.
  const isFilled = (column: Column) => rows.some((_, row) => !isEmptyAt(column, row));
  const inputs = columns
    .map(({ name }) => name)
    .filter((name) => isFilled(findColumn(part.table, name)));
  return { ...part, inputs, groups };
}

/** Fits with `fit` on all rows but each of the first `testedFolds` folds. */
export function* testFolds<Progress>(
  fit: (data: CheckedData) => Generator<Progress, Model, void>,
  data: CheckedData,
  examples: Examples,
  folds: Iterable<Fold>,
  testedFolds: number,
): Generator<Progress, TestedFold[], void> {
  const tested = [];
  for (const { held, fitted } of folds) {
    const model = yield* fit(dataOf(data, examples, fitted));
    const { x } = examplesOf(dataOf(data, examples, held), undefined, model.definition);
    tested.push({ model, rows: held, outputs: predictorOutputs(model.definition, x) });
    if (tested.length === testedFolds) break;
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
  fit: (data: CheckedData) => Generator<unknown, Model, void>,
  data: CheckedData,
  examples: Examples,
  { definition: { target } }: Model,
  seed: number,
): Steps<Fit["heldOut"]> {
  // These fits' progress is not the model's.
  const quietly = (part: CheckedData) => silently(fit(part));
  const testedFolds = Math.ceil((DEFAULT_FOLDS * CALIBRATION_ROWS) / examples.x.rows);
  const tested = yield* testFolds(
    quietly,
    data,
    examples,
    foldsOf(examples, DEFAULT_FOLDS, seed),
    testedFolds,
  );
  const { rows, values } = joinFolds(tested, target);
  const method = tested.length > 1 ? "cross-validation" : "hold-out";
  return { method, rows, isByGroup: true, outputs: outputsFor(values, target) };
}
