// Learns from held-out rows how large a model's errors are, and where.
import { columnOf, createMatrix, pickRows, range, type Matrix } from "../base/matrix.js";
import { median, moments } from "../base/statistics.js";
import { complete } from "../base/steps.js";
import {
  COVARIATES,
  errorNear,
  errorTerms,
  expectedRootError,
  TERMS,
} from "../model/uncertainty/intervals.js";
import { applyTransforms } from "../model/transforms.js";
import { fitVariance, KRIGING_SITES, krigingVariance } from "../model/uncertainty/kriging.js";
import type { ErrorModel, IntervalCalibration } from "../model/uncertainty/uncertainty.js";
import { minimizeLbfgs } from "../optimize/lbfgs.js";
import { forEachNeighbors } from "../spatial/neighbors.js";
import { LEAST_MEMBERS } from "./anchors.js";
import { meansOf, visitSites, type Sites } from "./sites.js";
import { learnVarianceCurve, noiseShare, raiseCurve, varianceOfRoots } from "./variance.js";

const MOST_QUANTILES = 199;
// The regression of the errors takes on a term for so many groups or lone rows, and has this ridge penalty.
const [GROUPS_PER_TERM, PENALTY] = [25, 1];
// Covariates are clipped (winsorized) at this share of the rows from each end.
const CLIPPED = 0.01;
// Outputs have a spread of about 1, so an error below this is rounding.
const LEAST_ERROR = 1e-14;
// Under their priors, the variance curve's four numbers are about as free as this many terms.
const CURVE_FREEDOM = 1;
const OUTPUT = COVARIATES - 1;
// The kriging variance of so many rows sets the scale of the nugget.
const PROBES = 100;

/** Held-out rows, in the predictor's units. */
export interface HeldOutRows {
  /** Each one's place among the distinct rows. */
  readonly rows: Int32Array;
  readonly y: Matrix;
  readonly fitted: Matrix;
  readonly weights: Float64Array;
  /** Their outputs without their groups and then, if those are known, without only themselves. */
  readonly trials: readonly { readonly outputs: Matrix; readonly groups: ArrayLike<number> }[];
  readonly inflation?: number;
  readonly places?: Matrix;
}

/** A weight for each held-out row, and how many groups they make: the errors of a group are alike. */
interface Weighting {
  readonly weights: Float64Array;
  readonly groups: number;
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

/** Weighted quantiles at levels k / (n + 1): conformal prediction counts the query as one more row. */
function conformalQuantiles(scores: Float64Array, weights: Float64Array): Float64Array {
  const order = range(scores.length).sort((a, b) => scores[a] - scores[b]);
  const count = Math.min(scores.length, MOST_QUANTILES);
  let [at, reached] = [0, weights[order[0]]];
  return Float64Array.from({ length: count }, (_, k) => {
    const wanted = ((k + 1) * (scores.length + 1)) / (count + 1);
    while (reached < wanted - 1e-9 && at < order.length - 1) reached += weights[order[++at]];
    return Number(scores[order[at]].toPrecision(3));
  });
}

/** There are covariates and roots for each trial of each row. The first trials give the quantiles. */
function learnErrors(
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
  return { lows, highs, coefficients, quantiles: conformalQuantiles(scores, weighting.weights) };
}

/** For each nugget, the kriging variance of each of the `rows` without its group. */
function krige(sites: Sites, groups: ArrayLike<number>, rows: Int32Array, nuggets: number[]) {
  const variances = nuggets.map(() => new Float64Array(rows.length));
  visitSites(sites, groups, rows, KRIGING_SITES, (i, points, near) =>
    nuggets.forEach((nugget, o) => (variances[o][i] = krigingVariance(points, near, nugget))),
  );
  return variances;
}

function krigePlaces({ x, cells, transforms }: Sites, places: Matrix, nuggets: number[]) {
  const [queries, sites] = [places, cells ? meansOf(x, cells) : x].map((each) =>
    applyTransforms(transforms, each),
  );
  const variances = nuggets.map(() => new Float64Array(places.rows));
  forEachNeighbors(queries, sites, { count: KRIGING_SITES }, (i, near) =>
    nuggets.forEach((nugget, o) => (variances[o][i] = krigingVariance(sites, near, nugget))),
  );
  return variances;
}

/** For each output, its variance curve, and each trial's variances and root errors over those. */
function learnVariances(sites: Sites, held: HeldOutRows, spreads: readonly number[]) {
  const { rows, y, fitted, trials, places, inflation = 1 } = held;
  const errorsOf = (outputs: Matrix, o: number) =>
    columnOf(y, o).map((target, i) => target - outputs.data[i * y.columns + o]);
  const roots = spreads.map((_, o) =>
    trials.map(({ outputs }) =>
      errorsOf(outputs, o).map((error) => Math.sqrt(Math.abs(error) + LEAST_ERROR)),
    ),
  );
  // The noise shows best in the trials that are nearest to other rows.
  const nearest = trials.at(-1)!;
  const shares = spreads.map((_, o) =>
    noiseShare(errorsOf(nearest.outputs, o), errorsOf(fitted, o)),
  );
  const noiseless = median(krige(sites, nearest.groups, rows.subarray(0, PROBES), [0])[0]);
  // A mean has less noise than its rows, but is only a blurred sign of where they are.
  const nuggets = shares
    .map((share) => share / (1 - share))
    .map((odds) => noiseless * (sites.cells ? 1 + odds / LEAST_MEMBERS : odds));
  const krigings = trials.map(({ groups }) => krige(sites, groups, rows, nuggets));
  const atPlaces = places && krigePlaces(sites, places, nuggets);

  return spreads.map((spread, o) => {
    const [first, last] = [0, -1].map((at) => varianceOfRoots(roots[o].at(at)!));
    const curve = learnVarianceCurve(
      roots[o].map((own, t) => ({ roots: own, krigings: krigings[t][o] })),
      { nugget: nuggets[o], share: shares[o] * Math.min(last / first, 1), spread },
    );
    const variances = krigings.flatMap((trial) =>
      Array.from(trial[o], (kriging) => curve.noise + fitVariance(curve, kriging)),
    );
    const relative = variances.map(
      (variance, at) => roots[o][Math.floor(at / rows.length)][at % rows.length] / variance ** 0.25,
    );
    const stated =
      inflation ** 2 *
      moments(
        roots[o][0].map((root) => root ** 4),
        held.weights,
      ).mean;
    return {
      curve: atPlaces ? raiseCurve(curve, atPlaces[o], stated) : curve,
      variances,
      roots: relative,
    };
  });
}

/** For each cell, the held-out rows whose errors it averages: those of a run of cells that has enough. */
function poolsOf({ x, cells }: Required<Sites>, rows: Int32Array): number[][] {
  const heldAt = Array.from({ length: x.rows }, (): number[] => []);
  rows.forEach((row, i) => heldAt[row].push(i));
  let [pool, members, left] = [[] as number[], 0, new Set(rows).size];
  return cells.map((cell) => {
    if (members >= LEAST_MEMBERS && left >= LEAST_MEMBERS) [pool, members] = [[], 0];
    for (const row of Array.from(cell).filter((each) => heldAt[each].length > 0)) {
      pool.push(...heldAt[row]);
      members++;
      left--;
    }
    return pool;
  });
}

/** `rest` has the other parts of each output's error model. */
export function calibrateIntervals(
  sites: Sites,
  anchors: Required<Sites>,
  held: HeldOutRows,
  rest: readonly Pick<ErrorModel, "spread" | "reach" | "fillErrors">[],
): IntervalCalibration {
  const { rows, weights, trials } = held;
  const learned = learnVariances(
    sites,
    held,
    rest.map(({ spread }) => spread),
  );

  const pools = poolsOf(anchors, rows);
  const means = pools.flatMap((pool) =>
    learned.map(({ roots }) => Number(moments(pool.map((i) => roots[i])).mean.toPrecision(2))),
  );
  const rootErrors = createMatrix(pools.length, rest.length, Float64Array.from(means));
  const count = Math.min(Math.ceil(1 + 0.8 * Math.sqrt(pools.length)), pools.length);
  // An anchor that has a part in a row's own error, or in its group's, would flatter the regression.
  const { groups } = trials[0];
  const pooled = pools.map((pool) => new Set(pool.map((i) => groups[rows[i]])));
  const admits = (i: number, anchor: number) => !pooled[anchor].has(groups[rows[i]]);
  const [queries, points] = [pickRows(anchors.x, rows), meansOf(anchors.x, anchors.cells)].map(
    (each) => applyTransforms(anchors.transforms, each),
  );
  const nearErrors: number[][] = [];
  forEachNeighbors(queries, points, { count, admits }, (_, near) =>
    nearErrors.push(rest.map((_, o) => errorNear(rootErrors, o, near, near.rows.length || 1))),
  );

  const weighting = { weights, groups: new Set(rows.map((row) => groups[row])).size };
  const outputs = learned.map(({ curve, variances, roots }, o) => {
    const covariates = variances.map((variance, at) => {
      const [{ outputs }, i] = [trials[Math.floor(at / rows.length)], at % rows.length];
      return [nearErrors[i][o], Math.log(variance), outputs.data[i * rest.length + o]];
    });
    return {
      variance: curve,
      ...learnErrors(covariates, roots, weighting, rest[o].spread),
      ...rest[o],
    };
  });
  return {
    rows: pools.length,
    rootErrors: rootErrors.data,
    neighbors: count,
    outputs,
    sites: sites.cells ? "anchors" : "centers",
  };
}
