import { createMatrix, firstNonFinite, mapColumns, rowOf, type Matrix } from "../base/matrix.js";
import { withWorkspace } from "../engine/lending.js";
import { evaluatePredictor, predictorGradient } from "../network/predictor.js";
import { joinAngles, radiusOf } from "./angles.js";
import type { ModelDefinition, Target } from "./definition.js";
import { beyondRange, targetValue, unscaledOutputs } from "./outputs.js";
import { pullBack, stretchAt, transformStages, undoTransforms } from "./transforms.js";

/** The derivative of `targetValue` with respect to the predictor's output. */
function targetSlope(target: Target, output: number, value: number): number {
  if (targetValue(target, output, value) !== undoTransforms(target.transforms, output, value))
    return 0;
  return target.transforms.reduceRight((slope, transform) => {
    value = undoTransforms([transform], output, value);
    return slope * stretchAt(transform, output, value);
  }, 1);
}

/** A row for each row of `x` and each target or class: the derivatives with respect to the user's columns. */
export function modelGradient(
  { inputTransforms, predictor, target }: ModelDefinition,
  x: Matrix,
): Matrix {
  const stages = transformStages(inputTransforms, x);
  const inputs = stages.at(-1)!;
  const values = withWorkspace((workspace) => evaluatePredictor(workspace, predictor, inputs));
  const slopes = withWorkspace((workspace) => predictorGradient(workspace, predictor, inputs));
  const inner = createMatrix(x.rows * predictor.outputs, predictor.inputs, slopes.data);
  const gradient = createMatrix(inner.rows, x.columns);
  for (let i = 0; i < inner.rows; i++) {
    const row = Math.floor(i / predictor.outputs);
    const pulled = inputTransforms.reduceRight(
      (slope, transform, stage) => pullBack(transform, rowOf(stages[stage], row), slope),
      rowOf(inner, i),
    );
    const factor = targetSlope(target, i % predictor.outputs, values.data[i]);
    for (let k = 0; k < x.columns; k++) gradient.data[i * x.columns + k] = factor * pulled[k];
    if (firstNonFinite(rowOf(gradient, i)) >= 0) throw beyondRange(row);
  }
  if (!target.angles) return gradient;
  const { data: points } = unscaledOutputs(target, values);
  const byColumn = mapColumns(gradient, (data) => {
    const joined = joinAngles(target.angles, { ...values, data }, (angle, cos, sin) => {
      const turning = points[cos] * data[sin] - points[sin] * data[cos];
      return (radiusOf(angle) * turning) / (points[cos] ** 2 + points[sin] ** 2) || 0;
    });
    return joined.data;
  });
  const joined = createMatrix(x.rows * target.names.length, x.columns);
  return {
    ...joined,
    data: joined.data.map((_, at) => byColumn[at % x.columns][Math.floor(at / x.columns)]),
  };
}
