// What a model keeps in order to say how far it can be trusted. Models of format 1 lack the parts
// that say so, and their anchors are single rows.
import { RbfError } from "../../base/errors.js";
import { createMatrix, type Matrix } from "../../base/matrix.js";

/** Where the data lay: a ball around each anchor. */
export interface Outline {
  /** The number of anchors. */
  readonly rows: number;
  /** Each is the mean of several neighboring training rows' inputs, rounded. */
  readonly anchors: Float64Array;
  /** A typical ball's. */
  readonly radius: number;
  /** What each anchor adds to that, by how widely its rows are spread. Not in format 1. */
  readonly offsets?: Float64Array;
}

export interface Uncertainty extends Outline {
  /** How many of the input transforms the anchors have been through. */
  readonly stage: number;
  readonly intervals?: IntervalCalibration;
  readonly probabilities?: ScoreCurve;
}

export interface IntervalCalibration {
  /** How many anchors, from the first, have held-out errors. */
  readonly rows: number;
  /** A row for each of those: for each of the predictor's outputs, the mean root of the errors there. */
  readonly rootErrors: Float64Array;
  /** How many anchors the error near a point is averaged over. */
  readonly neighbors: number;
  readonly outputs: readonly ErrorModel[];
  /** The points that stand for the rows in kriging. Not in format 1. */
  readonly sites?: "centers" | "anchors";
}

/** How large one output's errors are, in the predictor's units. */
export interface ErrorModel {
  /** Not in format 1. */
  readonly variance?: VarianceCurve;
  /** The range that each covariate is held within. */
  readonly lows: Float64Array;
  readonly highs: Float64Array;
  /** The weight of each term made from the covariates, in the logarithm of the expected root error. */
  readonly coefficients: Float64Array;
  /** Held-out errors over expected errors, at evenly spaced levels between 0 and 1. */
  readonly quantiles: Float64Array;
  /** The target's standard deviation. */
  readonly spread: number;
  /** The distance between inputs over which the output changes by `spread`. */
  readonly reach: number;
  /** For each input column, how far filling its cell moves the output, as a root mean square. Not in format 1. */
  readonly fillErrors?: Float64Array;
}

/**
 * The variance of an error is `noise` plus the fit's own. With v the kriging variance over `usual`,
 * that rises as `scale * v ** power + excess * max(v - 0.25, 0)`, and levels off at `sill`.
 */
export interface VarianceCurve {
  readonly noise: number;
  /** The noise that kriging assumes at each site, in the units of its variogram. */
  readonly nugget: number;
  /** The median of the held-out rows' kriging variances. */
  readonly usual: number;
  readonly scale: number;
  readonly power: number;
  /** Adds what the gaps of a survey have, and its held-out rows do not show. */
  readonly excess: number;
  readonly sill: number;
}

/** A rising, piecewise linear map from class scores to logits. */
export interface ScoreCurve {
  readonly knots: Float64Array;
  /** The slope below the first knot, and then after each. */
  readonly slopes: Float64Array;
  /** The logarithm of each class's share of the rows. Not in format 1. */
  readonly baseLogits?: Float64Array;
}

export function anchorsOf({ rows, anchors }: Outline): Matrix {
  return createMatrix(rows, anchors.length / rows, anchors);
}

export function uncalibrated(wanted: string): RbfError {
  const message = `This model has no ${wanted}. Train it with uncertainty: true, on at least two different rows.`;
  return new RbfError("unsupported", message, { option: "uncertainty" });
}
