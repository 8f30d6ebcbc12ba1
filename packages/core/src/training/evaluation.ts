import { readExamples } from "../data/examples.js";
import type { TableData, TrainingData } from "../data/training-data.js";
import type { Workspace } from "../engine/workspace.js";
import { frameOf, poseProblem } from "../frame/frame.js";
import type { Metrics } from "../model/metrics.js";
import type { Model } from "../model/model.js";
import { predictorOutputs } from "../model/outputs.js";
import type { Problem } from "../plugins/trainer.js";
import { scoreOutputs } from "./assembly.js";
/** A model's errors on the rows that have a target. For a table, the target defaults to the model's. */
export function evaluate(
  { definition }: Model,
  data: TrainingData | Omit<TableData, "target">,
): Metrics {
  const examples = readExamples(data, undefined, definition);
  return scoreOutputs(definition.target, predictorOutputs(definition, examples.x), examples);
}

/** The data as the model's predictor sees it. For a table, the target defaults to the model's. */
export function problemFor(
  workspace: Workspace,
  { definition }: Model,
  data: TrainingData | Omit<TableData, "target">,
): Problem {
  return poseProblem(workspace, readExamples(data, undefined, definition), frameOf(definition));
}
