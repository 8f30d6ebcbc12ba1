// What a model keeps in order to say how far it can be trusted.
import { RbfError } from "../../base/errors.js";
import { createMatrix, type Matrix } from "../../base/matrix.js";

export interface Uncertainty {
  /** How many of the input transforms the anchors have been through. */
  readonly stage: number;
  /** The number of anchors. */
  readonly rows: number;
  /** A sample of the training inputs, rounded. */
  readonly anchors: Float64Array;
  /** A point farther than this from every anchor is outside the data. */
  readonly radius: number;
  readonly intervals?: IntervalCalibration;
  readonly probabilities?: ScoreCurve;
}

export interface IntervalCalibration {
  /** How many anchors, from the first, have held-out errors. */
  readonly rows: number;
  /** A row for each of those: the square root of its error on each of the predictor's outputs. */
  readonly rootErrors: Float64Array;
  /** How many anchors the error near a point is averaged over. */
  readonly neighbors: number;
  readonly outputs: readonly ErrorModel[];
}

/** How large one output's errors are, in the predictor's units. */
export interface ErrorModel {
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
}

/** A rising, piecewise linear map from class scores to logits. */
export interface ScoreCurve {
  readonly knots: Float64Array;
  /** The slope below the first knot, and then after each. */
  readonly slopes: Float64Array;
}

export function anchorsOf({ rows, anchors }: Uncertainty): Matrix {
  return createMatrix(rows, anchors.length / rows, anchors);
}

export function uncalibrated(wanted: string): RbfError {
  const message = `This model has no ${wanted}. Train it with uncertainty: true, on at least two different rows.`;
  return new RbfError("unsupported", message, { option: "uncertainty" });
}
