// A target that wraps around is fitted as a point on a circle whose circumference is its period.
import { columnOf, copyMatrix, createMatrix, type Matrix } from "../base/matrix.js";
import { wrap } from "../base/statistics.js";

/**
 * A target that is an angle. Its own output is the point's first coordinate; the second
 * coordinates follow the last target's output, in the order of the angles.
 */
export interface Angle {
  readonly target: number;
  readonly period: number;
  /** Predictions lie from here up to one period more. */
  readonly start: number;
}

const TURN = 2 * Math.PI;

export const radiusOf = ({ period }: Angle): number => period / TURN;

export function angleAt(angle: Angle, cos: number, sin: number): number {
  const { start, period } = angle;
  const value = wrap(radiusOf(angle) * Math.atan2(sin, cos), start, period);
  // Rounding takes a value just below the start to the very end.
  return value === start + period ? start : value;
}

/** From a column for each output to one for each target. `join` is given the places of an angle's two numbers. */
export function joinAngles(
  angles: readonly Angle[] | undefined,
  outputs: Matrix,
  join = (angle: Angle, cos: number, sin: number) =>
    angleAt(angle, outputs.data[cos], outputs.data[sin]),
): Matrix {
  if (!angles) return outputs;
  const joined = createMatrix(outputs.rows, outputs.columns - angles.length);
  const { columns, data } = joined;
  for (let row = 0, at = 0; row < outputs.rows; row++, at += outputs.columns) {
    data.set(outputs.data.subarray(at, at + columns), row * columns);
    angles.forEach((angle, k) => {
      data[row * columns + angle.target] = join(angle, at + angle.target, at + columns + k);
    });
  }
  return joined;
}

/** The inverse of `joinAngles`. */
export function splitAngles(angles: readonly Angle[] | undefined, targets: Matrix): Matrix {
  if (!angles) return targets;
  const { rows, columns, data } = targets;
  const split = createMatrix(rows, columns + angles.length);
  for (let row = 0, at = 0; row < rows; row++, at += split.columns) {
    split.data.set(data.subarray(row * columns, (row + 1) * columns), at);
    angles.forEach((angle, k) => {
      const radius = radiusOf(angle);
      const radians = wrap(split.data[at + angle.target], 0, angle.period) / radius;
      split.data[at + angle.target] = radius * Math.cos(radians);
      split.data[at + columns + k] = radius * Math.sin(radians);
    });
  }
  return split;
}

/** The mean of 350° and 10° is 0°. It is given within half a period of the first value; NaN is skipped. */
export function circularMean(values: Float64Array, period: number, weights?: Float64Array): number {
  const perUnit = TURN / period;
  let [cos, sin] = [0, 0];
  values.forEach((value, row) => {
    if (Number.isNaN(value)) return;
    cos += (weights?.[row] ?? 1) * Math.cos(perUnit * value);
    sin += (weights?.[row] ?? 1) * Math.sin(perUnit * value);
  });
  const first = values.find((value) => !Number.isNaN(value)) ?? 0;
  return wrap(Math.atan2(sin, cos) / perUnit, first - period / 2, period);
}

/**
 * Copies in which plain differences go the short way around: each actual angle is within half a
 * period of their mean, and each prediction within half a period of its actual angle.
 */
export function alignAngles(
  angles: readonly Angle[] | undefined,
  actual: Matrix,
  predicted: Matrix,
): [actual: Matrix, predicted: Matrix] {
  if (!angles) return [actual, predicted];
  const [truths, guesses] = [copyMatrix(actual), copyMatrix(predicted)];
  for (const { target, period } of angles) {
    const start = circularMean(columnOf(actual, target), period) - period / 2;
    for (let at = target; at < actual.data.length; at += actual.columns) {
      truths.data[at] = wrap(truths.data[at], start, period);
      guesses.data[at] = wrap(guesses.data[at], truths.data[at] - period / 2, period);
    }
  }
  return [truths, guesses];
}
