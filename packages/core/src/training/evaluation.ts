import { withWorkspace } from "../engine/lending.js";
import type { Metrics } from "../model/metrics.js";
import type { Model } from "../model/model.js";
import { applyTransforms } from "../model/transforms.js";
import { evaluatePredictor } from "../network/predictor.js";
import { scoreOutputs } from "./assembly.js";
import { readExamples, type TableData, type TrainingData } from "./examples.js";

/** The data as the model reads it, and the predictor's outputs on it. */
export function predictExamples({ definition }: Model, data: TrainingData) {
  const examples = readExamples(data, undefined, definition);
  const x = applyTransforms(definition.inputTransforms, examples.x);
  return {
    examples,
    outputs: withWorkspace((workspace) => evaluatePredictor(workspace, definition.predictor, x)),
  };
}

/** A model's errors on the rows that have a target. For a table, the target defaults to the model's. */
export function evaluate(model: Model, data: TrainingData | Omit<TableData, "target">): Metrics {
  const { examples, outputs } = predictExamples(model, { target: model.targetNames, ...data });
  return scoreOutputs(model.definition.target, outputs, examples);
}
