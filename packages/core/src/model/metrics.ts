import { counted, RbfError } from "../base/errors.js";
import { columnOf, mapColumns, type Matrix } from "../base/matrix.js";
import { extent, moments, sum } from "../base/statistics.js";
import { levelMatcher } from "../table/categories.js";
import type { Label } from "../table/table.js";

/** Errors in the target's units. */
export interface RegressionErrors {
  readonly rmse: number;
  readonly mae: number;
  readonly maxError: number;
  /** The share of the variance that is explained. For a constant target: 1 if exact, otherwise 0. */
  readonly r2: number;
}

/** Errors over all targets together (with the mean of their R²), and for each. */
export interface RegressionMetrics extends RegressionErrors {
  readonly task: "regression";
  readonly rows: number;
  readonly targets: readonly RegressionErrors[];
}

export interface ClassificationMetrics {
  readonly task: "classification";
  readonly rows: number;
  readonly accuracy: number;
  /** The share of wrong labels. */
  readonly errorRate: number;
  /** The accuracy of always giving the most common class. Reports from earlier releases lack it. */
  readonly baseline?: number;
  /** The model's classes, then any others that the data holds. */
  readonly classes: readonly Label[];
  /** The number of rows of each actual class (outer) that were given each class (inner). */
  readonly confusion: readonly (readonly number[])[];
}

export type Metrics = RegressionMetrics | ClassificationMetrics;

/** The one number to compare fits by: RMSE, or the share of wrong labels. */
export function errorOf(metrics: Metrics): number {
  return metrics.task === "regression" ? metrics.rmse : metrics.errorRate;
}

// An error this small beside a constant target is that of the arithmetic.
const ROUNDING = 1e-12;
// The confusion table grows with the square of this.
const MOST_LABELS = 2000;

function requireMatching(
  actual: string,
  predicted: string,
  rows: number,
  weights?: ArrayLike<number>,
) {
  if (actual === predicted && rows > 0 && (weights?.length ?? rows) === rows) return;
  const message = `Cannot compare ${actual} with ${predicted}. Give at least one row, with a prediction and at most one weight for each.`;
  throw new RbfError("bad-shape", message);
}

function errorsOf(
  actual: Float64Array,
  predicted: Float64Array,
  weights?: ArrayLike<number>,
): RegressionErrors {
  const misses = actual.map((value, i) => Math.abs(value - predicted[i]));
  const { mean: mae, deviation } = moments(misses, weights);
  const rmse = Math.hypot(mae, deviation);
  const { mean, deviation: spread } = moments(actual, weights);
  const r2 = spread > 0 ? 1 - (rmse / spread) ** 2 : Number(rmse <= ROUNDING * Math.abs(mean));
  return { rmse, mae, maxError: extent(misses)[1], r2 };
}

export function regressionMetrics(
  actual: Matrix,
  predicted: Matrix,
  weights?: ArrayLike<number>,
): RegressionMetrics {
  const shape = ({ rows, columns }: Matrix) => `${counted(rows, "row")} of ${columns}`;
  requireMatching(shape(actual), shape(predicted), actual.rows, weights);
  const targets = mapColumns(actual, (values, o) =>
    errorsOf(values, columnOf(predicted, o), weights),
  );
  const all = (name: keyof RegressionErrors) => targets.map((errors) => errors[name]);
  return {
    task: "regression",
    rows: actual.rows,
    rmse: all("rmse").reduce((a, b) => Math.hypot(a, b)) / Math.sqrt(targets.length),
    mae: sum(all("mae")) / targets.length,
    maxError: extent(all("maxError"))[1],
    r2: sum(all("r2")) / targets.length,
    targets,
  };
}

/** Gives each label its index in `classes`, to which it appends those that are new. */
export function classIndexer(classes: Label[]): (label: Label) => number {
  const match = levelMatcher(classes);
  const seen = new Map(classes.map((label, index) => [String(label), index]));
  return (label) => {
    let index = seen.get(String(label));
    if (index === undefined) {
      index = match(label);
      if (index < 0) index = classes.push(label) - 1;
      seen.set(String(label), index);
    }
    return index;
  };
}

export function classificationMetrics(
  actual: ArrayLike<Label>,
  predicted: ArrayLike<Label>,
  known: readonly Label[] = [],
  weights?: ArrayLike<number>,
): ClassificationMetrics {
  const shape = ({ length }: ArrayLike<Label>) => counted(length, "label");
  requireMatching(shape(actual), shape(predicted), actual.length, weights);
  const classes = [...known];
  const indexOf = classIndexer(classes);
  const [truths, guesses] = [actual, predicted].map((labels) => Int32Array.from(labels, indexOf));
  if (classes.length > MOST_LABELS) {
    const message = `There are ${counted(classes.length, "different label")}, and the limit is ${MOST_LABELS}. Check that the target is the column of classes.`;
    throw new RbfError("too-large", message, { option: "target" });
  }
  const confusion = classes.map(() => classes.map(() => 0));
  const totals = classes.map(() => 0);
  let wrong = 0;
  truths.forEach((truth, i) => {
    confusion[truth][guesses[i]]++;
    totals[truth] += weights?.[i] ?? 1;
    if (truth !== guesses[i]) wrong += weights?.[i] ?? 1;
  });
  const total = weights ? sum(weights) : truths.length;
  const errorRate = wrong / total;
  return {
    task: "classification",
    rows: truths.length,
    accuracy: 1 - errorRate,
    errorRate,
    baseline: extent(totals)[1] / total,
    classes,
    confusion,
  };
}
