// Learns what the variance curve leaves: how errors vary with place and level, and their quantiles.
import { range } from "../base/matrix.js";
import { moments } from "../base/statistics.js";
import { complete } from "../base/steps.js";
import {
  COVARIATES,
  errorTerms,
  expectedRootError,
  TERMS,
} from "../model/uncertainty/intervals.js";
import { minimizeLbfgs } from "../optimize/lbfgs.js";

const MOST_QUANTILES = 199;
// The regression of the errors takes on a term for so many groups or lone rows, and has this ridge penalty.
const [GROUPS_PER_TERM, PENALTY] = [25, 1];
// Covariates are clipped (winsorized) at this share of the rows from each end.
const CLIPPED = 0.01;
// Under their priors, the variance curve's four numbers are about as free as this many terms.
const CURVE_FREEDOM = 1;
const OUTPUT = COVARIATES - 1;

/** A weight for each held-out row, and how many groups they make: the errors of a group are alike. */
interface Weighting {
  readonly weights: Float64Array;
  readonly groups: number;
  /** How many things like a query they are: a new subject is like a group, and a place in a gap like a row. */
  readonly draws: number;
}

const usedTerms = (groups: number) => Math.min(TERMS, 1 + Math.floor(groups / GROUPS_PER_TERM));

/** Gamma regression with a log link. Roots of errors are near normal, so no outlier dominates. */
function regressRootErrors(terms: number[][], roots: number[], { weights, groups }: Weighting) {
  const used = usedTerms(groups);
  const penalty = (PENALTY * weights.length) / groups;
  const objective = (coefficients: Float64Array, gradient: Float64Array) => {
    let loss = 0;
    terms.forEach((row, i) => {
      const weight = weights[i % weights.length];
      const ratio = roots[i] / expectedRootError(coefficients, row);
      loss += weight * (ratio - Math.log(ratio));
      for (let k = 0; k < used; k++) gradient[k] += weight * (1 - ratio) * row[k];
    });
    for (let k = 1; k < used; k++) {
      loss += penalty * coefficients[k] ** 2;
      gradient[k] += 2 * penalty * coefficients[k];
    }
    return loss;
  };
  const start = new Float64Array(TERMS).fill(Math.log(moments(roots).mean), 0, 1);
  return complete(minimizeLbfgs(objective, start, { iterations: 30, tolerance: 1e-4 })).point;
}

/** Weighted quantiles at levels k / (n + 1): conformal prediction counts the query as one more draw. */
function conformalQuantiles(scores: Float64Array, { weights, draws }: Weighting): Float64Array {
  const order = range(scores.length).sort((a, b) => scores[a] - scores[b]);
  const count = Math.min(scores.length, MOST_QUANTILES);
  let [at, reached] = [0, weights[order[0]]];
  return Float64Array.from({ length: count }, (_, k) => {
    const wanted = ((k + 1) * (scores.length + scores.length / draws)) / (count + 1);
    while (reached < wanted - 1e-9 && at < order.length - 1) reached += weights[order[++at]];
    return Number(scores[order[at]].toPrecision(3));
  });
}

/** There are covariates and roots for each trial of each row. The first trials give the quantiles. */
export function learnErrors(
  covariates: number[][],
  roots: number[],
  weighting: Weighting,
  spread: number,
) {
  const sorted = Array.from({ length: COVARIATES }, (_, c) =>
    Float64Array.from(covariates, (row) => row[c]).sort(),
  );
  const clipped = Math.floor(CLIPPED * covariates.length);
  const [lows, highs] = [clipped, -1 - clipped].map((at) =>
    Float64Array.from(sorted, (values) => values.at(at)!),
  );
  // A held-out output moves against its row's own target. If it hardly varies otherwise, it tells the error.
  const shortfall = Math.max(spread - (highs[OUTPUT] - lows[OUTPUT]) / 2, 0);
  lows[OUTPUT] -= shortfall;
  highs[OUTPUT] += shortfall;
  const terms = covariates.map((row) => errorTerms({ lows, highs }, row));
  const coefficients = regressRootErrors(terms, roots, weighting);
  // Expected errors suit the rows that they were learned from better than new ones (Akaike, 1970).
  const optimism = 1 + (usedTerms(weighting.groups) + CURVE_FREEDOM) / weighting.groups;
  const scores = weighting.weights.map(
    (_, i) => optimism * (roots[i] / expectedRootError(coefficients, terms[i])) ** 2,
  );
  return { lows, highs, coefficients, quantiles: conformalQuantiles(scores, weighting) };
}
