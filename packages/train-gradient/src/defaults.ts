// Settles what the options leave open, from the size of the problem.
import type { Network, Problem } from "@rbf/core";
import { marquardtStepCost, parametersOf, rowCost, type LossName } from "@rbf/core/internal";
import type { Options } from "./options.js";

export type Method = Exclude<Options["method"], "auto">;

export interface Schedule {
  readonly method: Method;
  readonly loss: LossName;
  readonly epochs: number;
  readonly patience: number;
}

// A rule of thumb, √rows, with some to spare since early stopping limits what the units learn.
const [UNITS_PER_ROOT_ROW, MOST_DEFAULT_UNITS] = [1.25, 400];
// Costs are floating-point operations, of which a thread does about ten million a millisecond.
// So a Levenberg-Marquardt step may take 60 ms, and the default epochs 6 s.
const [MOST_MARQUARDT_COST, TRAINING_BUDGET] = [6e8, 6e10];
// Adam's noise keeps logits from growing overconfident, so classes go to it sooner.
const LEAST_ADAM_ROWS = { squared: 2000, "cross-entropy": 500 };
// The less that a method does in an epoch, the more epochs it gets, and the more patience.
const LEAST_EPOCHS = 20;
const MOST_EPOCHS = {
  "levenberg-marquardt": 200,
  lbfgs: 1000,
  adam: 250,
  batch: 2000,
  sample: 100,
};
const PATIENCE = { "levenberg-marquardt": 15, lbfgs: 60, adam: 125, batch: 200, sample: 20 };
// The usual fifth. Under 4 held-out rows say nothing, and 2,000 give an RMSE to about 2%.
const [VALIDATION_SHARE, LEAST_VALIDATED_ROWS, MOST_VALIDATION_ROWS] = [0.2, 20, 2000];

export const isClassical = (method: Options["method"]) => method === "batch" || method === "sample";
export const isSecondOrder = (method: Options["method"]) =>
  method === "lbfgs" || method === "levenberg-marquardt";

export function defaultUnits(rows: number, outputs: number): number {
  return Math.min(
    Math.round(UNITS_PER_ROOT_ROW * Math.sqrt(rows) * Math.cbrt(outputs)),
    MOST_DEFAULT_UNITS,
  );
}

/** A light penalty, which only keeps overlapping units from canceling one another with huge weights. */
export function smoothingFor({ smoothing, method, from, targetError }: Options): number {
  if (smoothing !== "auto") return smoothing;
  return isClassical(method) || from || targetError !== undefined ? 0 : 1e-4;
}

/** Classical descent and a target error have their own rules to stop by. */
export function validationShare(
  { validation, method, targetError }: Options,
  rows: number,
): number {
  if (validation !== undefined) return validation;
  if (isClassical(method) || targetError !== undefined || rows < LEAST_VALIDATED_ROWS) return 0;
  return Math.min(VALIDATION_SHARE, MOST_VALIDATION_ROWS / rows);
}

export function chooseSchedule({ task, x }: Problem, options: Options, shape: Network): Schedule {
  const canCrossEntropy =
    options.method !== "levenberg-marquardt" && options.targetError === undefined;
  const loss =
    options.loss ?? (task === "classification" && canCrossEntropy ? "cross-entropy" : "squared");
  const marquardtCost = marquardtStepCost(x.rows, parametersOf(shape).length);
  const chooseMethod = (): Method => {
    if (options.method !== "auto") return options.method;
    if (options.learningRate !== undefined || options.batchSize !== undefined) return "adam";
    const canMarquardt = loss === "squared" && !shape.normalized;
    if (canMarquardt && marquardtCost <= MOST_MARQUARDT_COST) return "levenberg-marquardt";
    return x.rows >= LEAST_ADAM_ROWS[loss] ? "adam" : "lbfgs";
  };
  const method = chooseMethod();
  const passCost = x.rows * rowCost(shape);
  const costs: Partial<Record<Method, number>> = {
    "levenberg-marquardt": passCost + marquardtCost / 2,
    sample: 10 * passCost + 1e5 * x.rows,
  };
  const affordable = Math.floor(TRAINING_BUDGET / (costs[method] ?? passCost));
  const epochs =
    options.epochs ?? Math.min(Math.max(affordable, LEAST_EPOCHS), MOST_EPOCHS[method]);
  return { method, loss, epochs, patience: options.patience ?? PATIENCE[method] };
}
