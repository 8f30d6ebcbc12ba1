import type { Workspace } from "../engine/workspace.js";
import type { Metrics } from "../model/metrics.js";
import type { Model } from "../model/model.js";
import { predictorOutputs } from "../model/outputs.js";
import { scoreOutputs } from "./assembly.js";
import { readExamples, type TableData, type TrainingData } from "../data/examples.js";
import { frameOf, poseProblem } from "../frame/frame.js";
import type { Problem } from "../plugins/trainer.js";

/** The data as the model reads it, and the predictor's outputs on it. */
export function predictExamples({ definition }: Model, data: TrainingData) {
  const examples = readExamples(data, undefined, definition);
  return { examples, outputs: predictorOutputs(definition, examples.x) };
}

/** A model's errors on the rows that have a target. For a table, the target defaults to the model's. */
export function evaluate(model: Model, data: TrainingData | Omit<TableData, "target">): Metrics {
  const { examples, outputs } = predictExamples(model, {
    ...data,
    target: (data as Partial<TableData>)?.target ?? model.targetNames,
  });
  return scoreOutputs(model.definition.target, outputs, examples);
}

/** The data as the model's predictor sees it. For a table, the target defaults to the model's. */
export function problemFor(
  workspace: Workspace,
  { definition, targetNames }: Model,
  data: TrainingData | Omit<TableData, "target">,
): Problem {
  const examples = readExamples({ target: targetNames, ...data }, undefined, definition);
  return poseProblem(workspace, examples, frameOf(definition));
}
