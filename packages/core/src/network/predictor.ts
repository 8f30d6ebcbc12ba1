// What a model asks of whatever makes its predictions.
import type { Matrix } from "../base/matrix.js";
import type { Workspace } from "../engine/workspace.js";
import { evaluateNetwork, networkGradient } from "./evaluate.js";
import type { Network } from "./network.js";
import { networkPointFunction, type PointFunction } from "./point.js";

/** Every kind has `kind`, `kernel`, `units`, `inputs` and `outputs`. */
export type Predictor = Network;

/** The outputs on each row, in ordinary memory. */
export function evaluatePredictor(workspace: Workspace, predictor: Predictor, x: Matrix): Matrix {
  return evaluateNetwork(workspace, predictor, x);
}

/** For each row, the derivative of each output with respect to each input, output by output. */
export function predictorGradient(workspace: Workspace, predictor: Predictor, x: Matrix): Matrix {
  return networkGradient(workspace, predictor, x);
}

export function pointFunction(predictor: Predictor): PointFunction {
  return networkPointFunction(predictor);
}
