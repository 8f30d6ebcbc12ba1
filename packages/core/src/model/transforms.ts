// The steps between a user's numbers and a network's.
import { createMatrix, type Matrix } from "../base/matrix.js";
import { clamp } from "../base/statistics.js";
import { addFeatureSlope, featureValue, type Feature } from "./features.js";

/** Makes a column of each feature. Columns that no feature names are dropped. */
export interface EncodeTransform {
  readonly kind: "encode";
  readonly features: readonly Feature[];
}

/** (x - offset) / spread, column by column. */
export interface ScaleTransform {
  readonly kind: "scale";
  readonly offsets: Float64Array;
  readonly spreads: Float64Array;
}

/** asinh((x - offset) / spread), which compresses a long tail. A spread of 0 leaves a column alone. */
export interface WarpTransform {
  readonly kind: "warp";
  readonly offsets: Float64Array;
  readonly spreads: Float64Array;
  /** Past this many spreads from the offset it follows its tangent, so undoing it cannot explode. */
  readonly limits?: Float64Array;
}

/** The dot product with each of `rows` mutually orthogonal directions. */
export interface ProjectTransform {
  readonly kind: "project";
  readonly rows: number;
  readonly directions: Float64Array;
}

export type InputTransform = EncodeTransform | ScaleTransform | WarpTransform | ProjectTransform;
/** Applied to the targets before fitting, and undone on the predictions. */
export type TargetTransform = ScaleTransform | WarpTransform;

const within = (value: number, limit: number) => clamp(value, -limit, limit);

function warp(scaled: number, limit = Infinity): number {
  if (!(Math.abs(scaled) > limit)) return Math.asinh(scaled);
  const edge = within(scaled, limit);
  return Math.asinh(edge) + (scaled - edge) / Math.hypot(1, edge);
}

function unwarp(warped: number, limit = Infinity): number {
  const edge = within(warped, Math.asinh(limit));
  return edge === warped ? Math.sinh(warped) : Math.sinh(edge) + Math.cosh(edge) * (warped - edge);
}

/** The number of columns that a transform makes. */
export function columnsAfter(transform: InputTransform): number {
  if (transform.kind === "encode") return transform.features.length;
  return transform.kind === "project" ? transform.rows : transform.offsets.length;
}

/** Transforms the row of `from` that starts at `at` into the row of `to` that starts at `toAt`. */
export function transformRow(
  transform: InputTransform,
  from: Float64Array,
  at: number,
  to: Float64Array,
  toAt: number,
): void {
  if (transform.kind === "encode") {
    const { features } = transform;
    for (let j = 0; j < features.length; j++) to[toAt + j] = featureValue(features[j], from, at);
  } else if (transform.kind === "project") {
    const { rows, directions } = transform;
    const columns = directions.length / rows;
    for (let j = 0; j < rows; j++) {
      let sum = 0;
      for (let k = 0; k < columns; k++) sum += directions[j * columns + k] * from[at + k];
      to[toAt + j] = sum;
    }
  } else {
    const { offsets, spreads } = transform;
    for (let j = 0; j < offsets.length; j++)
      to[toAt + j] = (from[at + j] - offsets[j]) / spreads[j];
    if (transform.kind === "scale") return;
    for (let j = 0; j < offsets.length; j++) {
      to[toAt + j] = spreads[j] === 0 ? from[at + j] : warp(to[toAt + j], transform.limits?.[j]);
    }
  }
}

export function applyTransforms(transforms: readonly InputTransform[], matrix: Matrix): Matrix {
  return transforms.reduce((from, transform) => {
    const to = createMatrix(from.rows, columnsAfter(transform));
    for (let i = 0; i < from.rows; i++) {
      transformRow(transform, from.data, i * from.columns, to.data, i * to.columns);
    }
    return to;
  }, matrix);
}

/** The matrix, and then what it is after each of the transforms. */
export function transformStages(transforms: readonly InputTransform[], matrix: Matrix): Matrix[] {
  const stages = [matrix];
  for (const transform of transforms) stages.push(applyTransforms([transform], stages.at(-1)!));
  return stages;
}

/** The value of `column` that the transforms turn into `value`. */
export function undoTransforms(
  transforms: readonly TargetTransform[],
  column: number,
  value: number,
): number {
  for (let i = transforms.length - 1; i >= 0; i--) {
    const transform = transforms[i];
    const [offset, spread] = [transform.offsets[column], transform.spreads[column]];
    if (transform.kind === "scale") value = offset + spread * value;
    else if (spread !== 0) value = offset + spread * unwarp(value, transform.limits?.[column]);
  }
  return value;
}

/** Turns a gradient with respect to a transform's results into one with respect to its `row`. */
export function pullBack(
  transform: InputTransform,
  row: Float64Array,
  gradient: Float64Array,
): Float64Array {
  const pulled = new Float64Array(row.length);
  gradient.forEach((slope, j) => {
    if (transform.kind === "encode") addFeatureSlope(transform.features[j], row, slope, pulled);
    else if (transform.kind === "project") {
      for (let k = 0; k < row.length; k++)
        pulled[k] += slope * transform.directions[j * row.length + k];
    } else pulled[j] = slope / stretchAt(transform, j, row[j]);
  });
  return pulled;
}

/** How far `value` must move for its transform to move by 1. */
export function stretchAt(transform: TargetTransform, column: number, value: number): number {
  const [offset, spread] = [transform.offsets[column], transform.spreads[column]];
  if (transform.kind === "scale") return spread;
  if (spread === 0) return 1;
  const limit = Math.abs(spread) * (transform.limits?.[column] ?? Infinity);
  return Math.hypot(spread, within(value - offset, limit));
}
