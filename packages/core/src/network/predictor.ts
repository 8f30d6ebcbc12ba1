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

/** What a kind of predictor can do. Results are in ordinary memory. */
interface Operations<Kind extends Predictor> {
  evaluate(workspace: Workspace, predictor: Kind, x: Matrix): Matrix;
  /** For each row, the derivative of each output with respect to each input, output by output. */
  gradient(workspace: Workspace, predictor: Kind, x: Matrix): Matrix;
  /** A quicker way for one point than `general`, if there is one. */
  point?(predictor: Kind, general: PointFunction): PointFunction;
  /** Roughly how many units take part in one row's prediction. */
  unitsPerRow(predictor: Kind): number;
}

// A row lies in a few balls of up to a hundred units.
const UNITS_IN_PATCHES = 300;

/** A new kind of predictor gets its line here, and its reader in model/file/load-predictor.ts. */
const OPERATIONS: { [Kind in Predictor as Kind["kind"]]: Operations<Kind> } = {
  network: {
    evaluate: evaluateNetwork,
    gradient: networkGradient,
    point: networkPointFunction,
    unitsPerRow: ({ units }) => units,
  },
  patches: {
    evaluate: evaluatePatches,
    gradient: (workspace, patches, x) => evaluatePatches(workspace, patches, x, true),
    unitsPerRow: ({ units }) => Math.min(units, UNITS_IN_PATCHES),
  },
};

const operationsOf = ({ kind }: Predictor): Operations<Predictor> => OPERATIONS[kind];

export function evaluatePredictor(workspace: Workspace, predictor: Predictor, x: Matrix): Matrix {
  return operationsOf(predictor).evaluate(workspace, predictor, x);
}

export function predictorGradient(workspace: Workspace, predictor: Predictor, x: Matrix): Matrix {
  return operationsOf(predictor).gradient(workspace, predictor, x);
}

export function unitsPerRow(predictor: Predictor): number {
  return operationsOf(predictor).unitsPerRow(predictor);
}

export function pointFunction(predictor: Predictor): PointFunction {
  const general: PointFunction = (x, out) => {
    const row = createMatrix(1, predictor.inputs, x);
    out.set(withWorkspace((workspace) => evaluatePredictor(workspace, predictor, row)).data);
  };
  return operationsOf(predictor).point?.(predictor, general) ?? general;
}
