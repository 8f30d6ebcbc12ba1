// What a model asks of whatever makes its predictions.
import { createMatrix, type Matrix } from "../base/matrix.js";
import { withWorkspace } from "../engine/lending.js";
import type { Workspace } from "../engine/workspace.js";
import { evaluateNetwork, networkGradient } from "./evaluate.js";
import type { Network } from "./network.js";
import { evaluatePatches, type Patches } from "./patches.js";
import { networkPointFunction, type PointFunction } from "./point.js";

/** Every kind has `kernel`, `units`, `inputs`, `outputs`, `degree` and `centers`. */
export type Predictor = Network | Patches;

/** The outputs on each row, in ordinary memory. */
export function evaluatePredictor(workspace: Workspace, predictor: Predictor, x: Matrix): Matrix {
  if (predictor.kind === "patches") return evaluatePatches(workspace, predictor, x);
  return evaluateNetwork(workspace, predictor, x);
}

/** For each row, the derivative of each output with respect to each input, output by output. */
export function predictorGradient(workspace: Workspace, predictor: Predictor, x: Matrix): Matrix {
  if (predictor.kind === "patches") return evaluatePatches(workspace, predictor, x, true);
  return networkGradient(workspace, predictor, x);
}

export function pointFunction(predictor: Predictor): PointFunction {
  const general: PointFunction = (x, out) => {
    const row = createMatrix(1, predictor.inputs, x);
    out.set(withWorkspace((workspace) => evaluatePredictor(workspace, predictor, row)).data);
  };
  return predictor.kind === "network" ? networkPointFunction(predictor, general) : general;
}
