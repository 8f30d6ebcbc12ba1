// Learns from held-out rows how large a model's errors are, and where.
import { columnOf, mapColumns, range, sliceRows, subtract, type Matrix } from "../base/matrix.js";
import { moments } from "../base/statistics.js";
import { complete } from "../base/steps.js";
import {
  errorCovariates,
  errorTerms,
  expectedRootError,
  TERMS,
} from "../model/uncertainty/intervals.js";
import type { ErrorModel, IntervalCalibration } from "../model/uncertainty/uncertainty.js";
import { minimizeLbfgs } from "../optimize/lbfgs.js";
import type { Evidence } from "./evidence.js";

const MOST_QUANTILES = 199;
// The regression of the errors takes on a term for so many rows, and has this ridge penalty.
const [ROWS_PER_TERM, PENALTY] = [25, 1];
// Covariates are clipped (winsorized) at this share of the rows from each end.
const CLIPPED = 0.01;
// Outputs have a spread of about 1, so an error below this is rounding.
const LEAST_ERROR = 1e-14;

/** Gamma regression with a log link. Roots of errors are near normal, so no outlier dominates. */
function regressRootErrors(terms: Matrix, roots: Float64Array, weights: Float64Array) {
  const { rows, data } = terms;
  const used = Math.min(TERMS, 1 + Math.floor(rows / ROWS_PER_TERM));
  const objective = (coefficients: Float64Array, gradient: Float64Array) => {
    let loss = 0;
    for (let i = 0; i < rows; i++) {
      const ratio = roots[i] / expectedRootError(coefficients, terms, i);
      loss += weights[i] * (ratio - Math.log(ratio));
      for (let k = 0; k < used; k++) gradient[k] += weights[i] * (1 - ratio) * data[i * TERMS + k];
    }
    for (let k = 1; k < used; k++) {
      loss += PENALTY * coefficients[k] ** 2;
      gradient[k] += 2 * PENALTY * coefficients[k];
    }
    return loss;
  };
  const start = new Float64Array(TERMS).fill(Math.log(moments(roots, weights).mean), 0, 1);
  return complete(minimizeLbfgs(objective, start, { iterations: 30, tolerance: 1e-4 })).point;
}

/** Weighted quantiles at levels k / (n + 1): conformal prediction counts the query as one more row. */
function conformalQuantiles(scores: Float64Array, weights: Float64Array): Float64Array {
  const order = range(scores.length).sort((a, b) => scores[a] - scores[b]);
  const count = Math.min(scores.length, MOST_QUANTILES);
  let [at, reached] = [0, weights[order[0]]];
  return Float64Array.from({ length: count }, (_, k) => {
    const wanted = ((k + 1) * (scores.length + 1)) / (count + 1);
    while (reached < wanted - 1e-9 && at < order.length - 1) reached += weights[order[++at]];
    return Number(scores[order[at]].toPrecision(4));
  });
}

function learnErrors(covariates: Matrix, roots: Float64Array, weights: Float64Array) {
  const sorted = mapColumns(covariates, (values) => values.sort());
  const clipped = Math.floor(CLIPPED * covariates.rows);
  const [lows, highs] = [clipped, -1 - clipped].map((at) =>
    Float64Array.from(sorted, (values) => values.at(at)!),
  );
  const terms = errorTerms({ lows, highs }, covariates);
  const coefficients = regressRootErrors(terms, roots, weights);
  const scores = roots.map((root, i) => (root / expectedRootError(coefficients, terms, i)) ** 2);
  return { lows, highs, coefficients, quantiles: conformalQuantiles(scores, weights) };
}

/**
 * Every row of the evidence is held out, and in the predictor's units. `anchors` are the first of
 * them, as the model will keep them. `drifts` says how each output moves with the inputs.
 */
export function calibrateIntervals(
  { x, y, outputs, weights }: Evidence,
  anchors: Matrix,
  drifts: readonly Pick<ErrorModel, "spread" | "reach">[],
): IntervalCalibration {
  const errors = subtract(y, outputs).data;
  const roots = { ...y, data: errors.map((error) => Math.sqrt(Math.abs(error) + LEAST_ERROR)) };
  const near = {
    rows: anchors.rows,
    rootErrors: sliceRows(roots, 0, anchors.rows).data.map((root) => Number(root.toPrecision(2))),
    neighbors: Math.max(Math.min(Math.ceil(1.25 * Math.sqrt(anchors.rows)), anchors.rows - 1), 1),
  };
  const covariates = errorCovariates(near, anchors, x, outputs, anchors.rows > 1);
  const models = drifts.map((drift, o) => ({
    ...learnErrors(covariates[o], columnOf(roots, o), weights),
    ...drift,
  }));
  return { ...near, outputs: models };
}
