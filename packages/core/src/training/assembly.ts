// From a trainer's result to a model with its report.
import { RbfError } from "../base/errors.js";
import { pickRows, pickValues, range, type Matrix } from "../base/matrix.js";
import type { Examples } from "../data/examples.js";
import { describeHoldOut } from "../data/grouping.js";
import { pickTargets } from "../data/training-data.js";
import type { Frame } from "../frame/frame.js";
import { alignAngles } from "../model/angles.js";
import type { HistoryPoint, Report, Target } from "../model/definition.js";
import {
  classificationMetrics,
  errorOf,
  regressionMetrics,
  type Metrics,
} from "../model/metrics.js";
import { Model } from "../model/model.js";
import { likeliestClasses, outputCount, targetValues } from "../model/outputs.js";
import { applyTransforms, columnsAfter } from "../model/transforms.js";
import { evaluatePredictor } from "../network/predictor.js";
import { usableHeldOut } from "../plugins/fit.js";
import type { Fit, Problem } from "../plugins/trainer.js";

const MOST_SCORED_PAIRS = 3e7;
const LEAST_SCORED_ROWS = 2000;
// Two estimates of one error differ by this ratio through chance alone.
const DIFFERENT = 1.2;

/** How well a predictor's `outputs` match the examples, or the listed `rows` of them. Errors in numbers are multiplied by `inflation`. */
export function scoreOutputs(
  target: Target,
  outputs: Matrix,
  examples: Examples,
  rows?: Int32Array,
  inflation = 1,
): Metrics {
  const actual = rows ? pickTargets(examples.targets, rows) : examples.targets;
  const weights = rows && examples.weights ? pickValues(examples.weights, rows) : examples.weights;
  const values = targetValues(target, outputs);
  if (!Array.isArray(actual)) {
    const [truths, guesses] = alignAngles(target.angles, actual, values);
    if (inflation !== 1)
      guesses.data.forEach(
        (value, at) => (guesses.data[at] += (inflation - 1) * (value - truths.data[at])),
      );
    return regressionMetrics(truths, guesses, weights);
  }
  return classificationMetrics(
    actual,
    likeliestClasses(target.classes!, values),
    target.classes,
    weights,
  );
}

/** What the report says of the run, beside what the fit says of itself. */
export interface RunSummary {
  readonly trainer: string;
  readonly rows: number;
  readonly history?: readonly HistoryPoint[];
}

/** A model whose report has no errors in it yet. */
export function assembleModel(
  frame: Frame,
  fit: Fit,
  { trainer, rows, history = [] }: RunSummary,
): Model {
  const inputTransforms = [...frame.inputTransforms, ...(fit.inputTransforms ?? [])];
  const target = {
    ...frame.target,
    transforms: [...frame.target.transforms, ...(fit.targetTransforms ?? [])],
  };
  const inputs =
    inputTransforms.length > 0 ? columnsAfter(inputTransforms.at(-1)!) : frame.columns.length;
  const outputs = outputCount(target);
  if (fit?.predictor?.inputs !== inputs || fit.predictor.outputs !== outputs) {
    const message = `Trainer "${trainer}" must return a network of ${inputs} inputs and ${outputs} outputs. Build it with createNetwork.`;
    throw new RbfError("bad-plugin", message);
  }
  const { predictor, condition } = fit;
  const report: Report = {
    trainer,
    task: target.classes ? "classification" : "regression",
    rows,
    units: predictor.units,
    kernel: predictor.kernel.name,
    // Until that is checked, any unit may be on a row.
    holdsRows: predictor.units > 0,
    scale: frame.scale,
    stopReason: fit.stopReason ?? "solved",
    ...(condition !== undefined && {
      condition: condition < Number.MAX_VALUE ? condition : Number.MAX_VALUE,
    }),
    repairs: [...frame.repairs, ...(fit.repairs ?? [])],
    history,
    details: fit.details ?? {},
  };
  return new Model({
    columns: frame.columns,
    ranges: frame.ranges,
    inputTransforms,
    predictor,
    target,
    report,
  });
}

/** The errors on the fitted rows; on evenly spaced ones, if all would cost more than many a fit. */
function trainingErrors(target: Target, fit: Fit, { workspace, x }: Problem, examples: Examples) {
  const { fitted, predictor, inputTransforms = [] } = fit;
  if (fitted) return scoreOutputs(target, fitted, examples);
  const count = Math.max(LEAST_SCORED_ROWS, Math.floor(MOST_SCORED_PAIRS / predictor.units));
  const rows = count < x.rows ? range(count).map((i) => (i * x.rows) / count) : undefined;
  const inputs = applyTransforms(inputTransforms, rows ? pickRows(x, rows) : x);
  return scoreOutputs(target, evaluatePredictor(workspace, predictor, inputs), examples, rows);
}

function heldOutErrors(target: Target, fit: Fit, examples: Examples): Report["heldOut"] {
  const heldOut = usableHeldOut(fit);
  if (!heldOut) return undefined;
  const { method, rows, outputs, besideOutputs } = heldOut;
  const metrics = scoreOutputs(target, outputs, examples, rows, heldOut.inflation);
  if (!examples.holdOut) return { method, metrics };
  const away = {
    method: `${method.replace("leave-one-out", "leaving out each")} of ${describeHoldOut(examples.holdOut)}`,
    metrics,
  };
  if (!besideOutputs) return away;
  const beside = {
    method: "leave-one-out, beside the other rows",
    metrics: scoreOutputs(target, besideOutputs, examples, rows),
  };
  const [other, larger] = [beside, away].sort((a, b) => errorOf(a.metrics) - errorOf(b.metrics));
  return errorOf(larger.metrics) > DIFFERENT * errorOf(other.metrics) ? { ...larger, other } : away;
}

/** The model with its errors on the examples added to its report. */
export function withErrors(
  { definition }: Model,
  fit: Fit,
  problem: Problem,
  examples: Examples,
): Model {
  const { target, report } = definition;
  const training = trainingErrors(target, fit, problem, examples);
  const heldOut = heldOutErrors(target, fit, examples);
  return new Model({ ...definition, report: { ...report, training, ...(heldOut && { heldOut }) } });
}
