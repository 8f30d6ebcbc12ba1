// Learns from held-out rows how large a model's errors are, and where.
import { columnOf, createMatrix, range, sliceRows, subtract, type Matrix } from "../base/matrix.js";
import { moments } from "../base/statistics.js";
import { complete } from "../base/steps.js";
import {
  COVARIATES,
  errorCovariates,
  errorTerms,
  expectedRootError,
  TERMS,
} from "../model/uncertainty/intervals.js";
import type { ErrorModel, IntervalCalibration } from "../model/uncertainty/uncertainty.js";
import { minimizeLbfgs } from "../optimize/lbfgs.js";

const MOST_QUANTILES = 199;
const ROWS_PER_TERM = 25;
const PENALTY = 1;
// The share of the rows, at each end, whose covariates are drawn in.
const CLIPPED = 0.01;
// Outputs have a spread of about 1, so an error below this is rounding.
const LEAST_ERROR = 1e-14;

/** Rows that the fit did not see, in the predictor's units. */
interface Unseen {
  readonly x: Matrix;
  readonly y: Matrix;
  readonly outputs: Matrix;
  /** With a mean of 1. */
  readonly weights: Float64Array;
}

/** Gamma regression with a log link. Roots of errors are near normal, so no outlier rules it. */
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

/** The levels count one row more than there are, which stands for the query. */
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
  const sorted = Array.from({ length: COVARIATES }, (_, c) => columnOf(covariates, c).sort());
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
 * `anchors` are the first of the rows, as the model will keep them. `drifts` says how each output
 * moves with the inputs.
 */
export function calibrateIntervals(
  { x, y, outputs, weights }: Unseen,
  anchors: Matrix,
  drifts: readonly Pick<ErrorModel, "spread" | "reach">[],
): IntervalCalibration {
  const misses = subtract(y, outputs).data;
  const roots = createMatrix(
    y.rows,
    y.columns,
    misses.map((miss) => Math.sqrt(Math.abs(miss) + LEAST_ERROR)),
  );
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
