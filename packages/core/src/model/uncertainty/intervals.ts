// Intervals by normalized conformal prediction (Papadopoulos, Gammerman and Vovk, 2008): a point's
// expected error, times a quantile of the held-out rows' errors over their expected errors.
import { RbfError } from "../../base/errors.js";
import { createMatrix, sliceRows, type Matrix } from "../../base/matrix.js";
import { clamp } from "../../base/statistics.js";
import { complete } from "../../base/steps.js";
import { withWorkspace } from "../../engine/lending.js";
import type { Neighbors } from "../../spatial/kd-tree.js";
import { visitNeighbors } from "../../spatial/neighbors.js";
import type { ModelDefinition } from "../definition.js";
import { applyTransforms } from "../transforms.js";
import { distancesBeyond } from "./outside.js";
import {
  anchorsOf,
  uncalibrated,
  type ErrorModel,
  type IntervalCalibration,
} from "./uncertainty.js";

/** What predicts a point's error: the errors near it, its distance from the data, and its output. */
export const COVARIATES = 3;
/** A constant, each covariate, and the output's square. */
export const TERMS = 5;

// Times atanh(level), this is close to the normal quantile, with a little more in the tail.
const NORMAL_SCALE = 1.12;

/**
 * For each output, a row of covariates for each row of `x`. Both `x` and the anchors are predictor's
 * inputs. With `areAnchors`, the first rows are the anchors and ignore themselves.
 */
export function errorCovariates(
  { rootErrors, neighbors }: Pick<IntervalCalibration, "rootErrors" | "neighbors">,
  anchors: Matrix,
  x: Matrix,
  outputs: Matrix,
  areAnchors = false,
): Matrix[] {
  const { columns } = outputs;
  const covariates = Array.from({ length: columns }, () => createMatrix(x.rows, COVARIATES));
  const weights = new Float64Array(neighbors);
  const search = {
    count: neighbors,
    admits: (row: number, anchor: number) => !areAnchors || row !== anchor,
  };
  const visit = (row: number, { rows, squares }: Neighbors) => {
    // A row so far out that its distances overflow has no neighbors.
    while (rows.length < neighbors) squares[rows.push(0) - 1] = Infinity;
    // The weights fall to 0 at the last neighbor, so that the covariates are continuous.
    const edge = squares[neighbors - 1];
    let total = 0;
    for (let k = 0; k < neighbors; k++)
      total += weights[k] = 1e-9 + (squares[k] < edge ? 1 - squares[k] / edge : 0);
    const distance = Math.log(squares[0] + edge / neighbors ** 2 + Number.MIN_VALUE);
    for (let o = 0; o < columns; o++) {
      let near = 0;
      for (let k = 0; k < neighbors; k++) near += weights[k] * rootErrors[rows[k] * columns + o];
      const { data } = covariates[o];
      data[COVARIATES * row] = Math.log(near / total);
      data[COVARIATES * row + 1] = distance;
      data[COVARIATES * row + 2] = outputs.data[row * columns + o];
    }
  };
  withWorkspace((workspace) => complete(visitNeighbors(workspace, x, anchors, search, visit)));
  return covariates;
}

/** A row of terms for each row of covariates, each within -1 to 1. */
export function errorTerms(
  { lows, highs }: Pick<ErrorModel, "lows" | "highs">,
  covariates: Matrix,
) {
  const terms = createMatrix(covariates.rows, TERMS);
  for (let i = 0, at = 0; i < covariates.rows; i++, at += TERMS) {
    terms.data[at] = 1;
    for (let c = 0; c < COVARIATES; c++) {
      const held = clamp(covariates.data[i * COVARIATES + c], lows[c], highs[c]);
      terms.data[at + 1 + c] =
        highs[c] > lows[c] ? (2 * (held - lows[c])) / (highs[c] - lows[c]) - 1 : 0;
    }
    terms.data[at + COVARIATES + 1] = terms.data[at + COVARIATES] ** 2;
  }
  return terms;
}

export function expectedRootError(coefficients: Float64Array, terms: Matrix, row: number): number {
  let logarithm = 0;
  for (let k = 0; k < TERMS; k++) logarithm += coefficients[k] * terms.data[row * TERMS + k];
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

/** Half the width of the interval around each of the predictor's `outputs` on the rows `x`. */
export function halfWidths(
  definition: ModelDefinition,
  x: Matrix,
  outputs: Matrix,
  level: number,
): Float64Array {
  const { inputTransforms, uncertainty, target } = definition;
  if (target.classes) {
    const message = "Classes have no intervals. Use predictProbabilities.";
    throw new RbfError("unsupported", message);
  }
  const intervals = uncertainty?.intervals;
  if (!intervals) throw uncalibrated("held-out errors to make intervals from");

  const measured = sliceRows(anchorsOf(uncertainty), 0, intervals.rows);
  const anchors = applyTransforms(inputTransforms.slice(uncertainty.stage), measured);
  const inputs = applyTransforms(inputTransforms, x);
  const covariates = errorCovariates(intervals, anchors, inputs, outputs);
  const beyond = distancesBeyond(definition, uncertainty, x);
  const deviations = NORMAL_SCALE * Math.atanh(level);
  const halves = new Float64Array(outputs.data.length);
  intervals.outputs.forEach((errors, o) => {
    const terms = errorTerms(errors, covariates[o]);
    const factor = quantileAt(errors.quantiles, level);
    for (let i = 0; i < x.rows; i++) {
      const at = i * outputs.columns + o;
      const drift = driftAt(errors, outputs.data[at], beyond[i], uncertainty.radius);
      const expected = expectedRootError(errors.coefficients, terms, i) ** 2;
      halves[at] = Math.hypot(factor * expected, deviations * drift);
    }
  });
  return halves;
}
