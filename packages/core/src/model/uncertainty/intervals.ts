// Intervals by normalized conformal prediction (Papadopoulos, Gammerman and Vovk, 2008): a point's
// expected error, times a quantile of the held-out rows' errors over their expected errors.
import { RbfError } from "../../base/errors.js";
import { createMatrix, sliceRows, type Matrix } from "../../base/matrix.js";
import { clamp } from "../../base/statistics.js";
import type { Neighbors } from "../../spatial/kd-tree.js";
import { forEachNeighbors } from "../../spatial/neighbors.js";
import { readQuery, type Query } from "../../table/query.js";
import type { ModelDefinition } from "../definition.js";
import { predictorOutputs } from "../outputs.js";
import { applyTransforms } from "../transforms.js";
import { fitVariance, KRIGING_SITES, krigingVariance } from "./kriging.js";
import { distancesBeyond } from "./outside.js";
import { anchorsOf, uncalibrated, type ErrorModel } from "./uncertainty.js";

/** What corrects a point's expected error: the errors near it, its variance, and its output. */
export const COVARIATES = 3;
/** A constant, each covariate, and the output's square. */
export const TERMS = 5;

// Times atanh(level), this is close to the normal quantile, with a little more in the tail.
const NORMAL_SCALE = 1.12;

/** The logarithm of a weighted mean of one column of `rootErrors`, over the `count` nearest anchors. */
export function errorNear(
  rootErrors: Matrix,
  output: number,
  { rows, squares }: Neighbors,
  count: number,
): number {
  // The weights fall to 0 at the last neighbor, so that the mean is continuous.
  const edge = squares[count - 1] ?? Infinity;
  let [near, total] = [0, 0];
  for (let k = 0; k < count; k++) {
    const weight = 1e-9 + (squares[k] < edge ? 1 - squares[k] / edge : 0);
    // A row so far out that its distances overflow has no neighbors.
    near += weight * rootErrors.data[(rows[k] ?? 0) * rootErrors.columns + output];
    total += weight;
  }
  return Math.log(near / total);
}

/** The terms that one point's covariates make, each within -1 to 1. */
export function errorTerms(
  { lows, highs }: Pick<ErrorModel, "lows" | "highs">,
  covariates: readonly number[],
): number[] {
  const [near, variance, output] = covariates.map((value, c) =>
    highs[c] > lows[c]
      ? (2 * (clamp(value, lows[c], highs[c]) - lows[c])) / (highs[c] - lows[c]) - 1
      : 0,
  );
  return [1, near, variance, output, output ** 2];
}

export function expectedRootError(coefficients: Float64Array, terms: readonly number[]): number {
  let logarithm = 0;
  for (let k = 0; k < TERMS; k++) logarithm += coefficients[k] * terms[k];
  return Math.exp(logarithm);
}

/** Past the last level that the held-out rows can vouch for, it follows an exponential tail. */
function quantileAt(quantiles: Float64Array, level: number): number {
  const { length } = quantiles;
  const position = level * (length + 1);
  if (position >= length)
    return (quantiles[length - 1] * Math.log1p(-level)) / -Math.log(length + 1);
  const above = Math.floor(position);
  const below = quantiles[above - 1] ?? 0;
  return below + (position - above) * (quantiles[above] - below);
}

/** The standard deviation of normal scores with the same 90% quantile, which no one wild error sways. */
export const deviationOf = (quantiles: Float64Array): number => quantileAt(quantiles, 0.9) / 1.645;

/**
 * The added standard deviation at a distance `beyond` the data, where no held-out row measures it.
 * It grows at the fit's usual slope, logarithmically once past the target's spread, and includes
 * how far the output has left the range of those that were held out.
 */
function driftAt(errors: ErrorModel, output: number, beyond: number, radius: number): number {
  if (beyond === 0) return 0;
  const [low, high] = [errors.lows[COVARIATES - 1], errors.highs[COVARIATES - 1]];
  const overshoot = Math.max(low - output, output - high, 0) * Math.min(beyond / radius, 1);
  return Math.hypot(errors.spread * Math.asinh(beyond / errors.reach), overshoot);
}

/** A misspelled or bare level would otherwise give 90% in silence. */
export function levelOf(options: { readonly level?: number }): number {
  const { level = 0.9, ...others } = Object(options) as typeof options;
  const isKnown = typeof options === "object" && Object.keys(others).length === 0;
  if (isKnown && typeof level === "number" && level > 0 && level < 1) return level;
  const message = `An interval cannot have ${JSON.stringify(options)}. Give a level between 0 and 1, as in { level: 0.9 }.`;
  throw new RbfError("bad-option", message, { option: "level" });
}

/**
 * The predictor's outputs, and a margin for each: half the width of the interval at `level` or,
 * with no level, the standard deviation of the fit itself.
 */
export function outputsWithMargins(definition: ModelDefinition, query: Query, level?: number) {
  const { columns, inputTransforms, predictor, uncertainty, target } = definition;
  if (target.classes) {
    const message = "Classes have no intervals or deviations. Use predictProbabilities.";
    throw new RbfError("unsupported", message);
  }
  const intervals = uncertainty?.intervals;
  if (!intervals || !(level ?? intervals.sites))
    throw uncalibrated(`held-out errors to make ${level ? "intervals" : "deviations"} from`);

  const x = readQuery(columns, query);
  // Read with no fills, an empty cell is NaN. An empty or unseen label has a code below 0.
  const unfilled = columns.map((column) => ({ ...column, fill: NaN }));
  const cells = readQuery(unfilled, query).data;
  const isFilled = (cell: number, j: number) =>
    columns[j].type === "category" ? cell < 0 : Number.isNaN(cell);
  const outputs = predictorOutputs(definition, x);
  const inputs = applyTransforms(inputTransforms, x);
  const measured = sliceRows(anchorsOf(uncertainty), 0, intervals.rows);
  const anchors = applyTransforms(inputTransforms.slice(uncertainty.stage), measured);
  const beyond = distancesBeyond(definition, uncertainty, x);
  const margins = new Float64Array(outputs.data.length);

  const krigings = margins.slice();
  const { sites: kind, neighbors: count, outputs: models } = intervals;
  const sites =
    kind === "centers" ? createMatrix(predictor.units, inputs.columns, predictor.centers) : anchors;
  if (kind) {
    forEachNeighbors(inputs, sites, { count: KRIGING_SITES, arePointsFixed: true }, (i, near) =>
      models.forEach(({ variance }, o) => {
        krigings[i * models.length + o] = krigingVariance(sites, near, variance!.nugget);
      }),
    );
  }

  const rootErrors = createMatrix(anchors.rows, models.length, intervals.rootErrors);
  const deviations = level ? NORMAL_SCALE * Math.atanh(level) : 1;
  const factors = models.map(({ quantiles }) =>
    level ? quantileAt(quantiles, level) : deviationOf(quantiles),
  );
  forEachNeighbors(inputs, anchors, { count }, (i, near) =>
    models.forEach((errors, o) => {
      const at = i * models.length + o;
      const { variance: curve, fillErrors } = errors;
      const output = outputs.data[at];
      let added = driftAt(errors, output, beyond[i], uncertainty.radius);
      // Format 1 has no variances, and in their place the distance to the anchors is a covariate.
      const { [0]: nearest = Infinity, [count - 1]: edge = Infinity } = near.squares;
      let [covariate, variance] = [nearest + edge / count ** 2 + Number.MIN_VALUE, 1];
      if (curve) {
        const own = fitVariance(curve, krigings[at]);
        covariate = own + curve.noise;
        // No held-out row vouches for an interval narrower than the narrowest of theirs.
        variance = level ? Math.max(covariate, Math.exp(errors.lows[1])) : own;
        // A lone row may be beyond the anchors, yet the fit cannot have drifted there.
        added *= Math.min(krigings[at] / curve.usual, 1);
      }
      fillErrors?.forEach((error, j) => {
        if (isFilled(cells[i * x.columns + j], j)) added = Math.hypot(added, error);
      });
      const covariates = [errorNear(rootErrors, o, near, count), Math.log(covariate), output];
      const root = expectedRootError(errors.coefficients, errorTerms(errors, covariates));
      margins[at] = Math.hypot(factors[o] * root ** 2 * Math.sqrt(variance), deviations * added);
    }),
  );
  return { outputs, margins };
}
