// From a predictor's outputs to what the user asked for.
import { RbfError } from "../base/errors.js";
import { createMatrix, firstNonFinite, type Matrix } from "../base/matrix.js";
import { clamp, indexOfMax } from "../base/statistics.js";
import { withWorkspace } from "../engine/lending.js";
import { evaluatePredictor } from "../network/predictor.js";
import type { Label } from "../table/table.js";
import { angleAt, joinAngles, radiusOf } from "./angles.js";
import type { ModelDefinition, Target } from "./definition.js";
import { applyTransforms, undoTransforms } from "./transforms.js";

type Mapping = Pick<Target, "transforms" | "bounds" | "nonNegative" | "angles">;

/** How many outputs a predictor has for this target. */
export function outputCount({
  names,
  classes,
  angles,
}: Pick<Target, "names" | "classes" | "angles">): number {
  return (classes ?? names).length + (angles?.length ?? 0);
}

/** One output in its target's units, within any bounds. */
export function targetValue(
  { transforms, bounds, nonNegative }: Mapping,
  output: number,
  value: number,
): number {
  const undone = undoTransforms(transforms, output, value);
  if (nonNegative?.[output]) return Math.max(undone, 0);
  return bounds ? clamp(undone, bounds[0] ?? -Infinity, bounds[1] ?? Infinity) : undone;
}

export function beyondRange(row: number): RbfError {
  const message = `Row ${row} has no finite prediction: it lies too far from the training data, or the kernel has no value there. Check the row's values and units.`;
  return new RbfError("numerical", message);
}

/** The predictor's outputs on rows of the user's columns. */
export function predictorOutputs(
  { inputTransforms, predictor }: ModelDefinition,
  x: Matrix,
): Matrix {
  const inputs = applyTransforms(inputTransforms, x);
  return withWorkspace((workspace) => evaluatePredictor(workspace, predictor, inputs));
}

/** Each output in its target's units. An angle is still a point on its circle. */
export function unscaledOutputs(target: Mapping, { data, rows, columns }: Matrix): Matrix {
  const values = new Float64Array(data.length);
  for (let o = 0; o < columns; o++) {
    for (let i = o; i < data.length; i += columns) values[i] = targetValue(target, o, data[i]);
  }
  const bad = firstNonFinite(values);
  if (bad >= 0) throw beyondRange(Math.floor(bad / columns));
  return createMatrix(rows, columns, values);
}

/** The targets that the outputs stand for; for classes, their scores. */
export function targetValues(target: Mapping, outputs: Matrix): Matrix {
  return joinAngles(target.angles, unscaledOutputs(target, outputs));
}

/**
 * The targets once each output has moved by its half width, down for a `side` of -1 and up for 1. An
 * angle turns as far as those widths reach around its circle, and may then pass the end of its period.
 */
export function intervalEnds(
  target: Mapping,
  outputs: Matrix,
  halves: Float64Array,
  side: number,
): Matrix {
  const data = outputs.data.map((value, i) => value + side * halves[i]);
  const ends = unscaledOutputs(target, { ...outputs, data });
  const middles = target.angles && unscaledOutputs(target, outputs).data;
  return joinAngles(target.angles, ends, (angle, ...places) => {
    const [cos, sin] = places.map((at) => middles![at]);
    const chord = Math.hypot(...places.map((at) => ends.data[at] - middles![at]));
    // A point drawn in toward the center is less sure of its direction.
    const diameter = 2 * Math.sqrt(radiusOf(angle) * Math.hypot(cos, sin));
    const arc = 2 * radiusOf(angle) * Math.asin(chord < diameter ? chord / diameter : 1);
    return angleAt(angle, cos, sin) + side * arc;
  });
}

/** The class with the highest score in each row. */
export function likeliestClasses(
  classes: readonly Label[],
  { data, rows, columns }: Matrix,
): Label[] {
  return Array.from(
    { length: rows },
    (_, i) => classes[indexOfMax(data, i * columns, (i + 1) * columns) - i * columns],
  );
}
