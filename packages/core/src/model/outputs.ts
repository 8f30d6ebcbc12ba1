// From a predictor's outputs to what the user asked for.
import { RbfError } from "../base/errors.js";
import { createMatrix, firstNonFinite, type Matrix } from "../base/matrix.js";
import { clamp, indexOfMax } from "../base/statistics.js";
import { withWorkspace } from "../engine/lending.js";
import { evaluatePredictor } from "../network/predictor.js";
import type { Label } from "../table/table.js";
import type { ModelDefinition, Target } from "./definition.js";
import { applyTransforms, undoTransforms } from "./transforms.js";

type Mapping = Pick<Target, "transforms" | "bounds">;

/** One output in its target's units, within any bounds. */
export function targetValue(
  { transforms, bounds }: Mapping,
  output: number,
  value: number,
): number {
  const undone = undoTransforms(transforms, output, value);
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

/** Outputs in the targets' units; for classes, their scores. */
export function targetValues(target: Mapping, { data, rows, columns }: Matrix): Matrix {
  const values = new Float64Array(data.length);
  for (let o = 0; o < columns; o++) {
    for (let i = o; i < data.length; i += columns) values[i] = targetValue(target, o, data[i]);
  }
  const bad = firstNonFinite(values);
  if (bad >= 0) throw beyondRange(Math.floor(bad / columns));
  return createMatrix(rows, columns, values);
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
