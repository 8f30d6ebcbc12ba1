// Wide units need huge weights of opposite signs, whose sum float32 cannot take. Other weights, on
// the same or narrower units, often give nearly the same function with far less cancellation.
import type { Matrix, Model, ModelDefinition, Network } from "@rbf/core";
import { complete, layerOf, LeastSquares, termCount, type Layer } from "@rbf/core/fitting";
import {
  applyTransforms,
  columnSquares,
  designMatrix,
  networkOf,
  predictorOutputs,
  withWorkspace,
} from "@rbf/core/internal";
import { probeRows } from "./probes.js";

// A refit takes time in proportion to the cube of the units: some seconds for this many.
const MOST_UNITS = 1000;
// Enough for the smooth functions that get such wide units; higher powers lose digits themselves.
const MOST_DEGREE = 4;
// Enough rows that the fit holds between them.
const ROWS_PER_UNIT = 8;
const LEAST_ROWS = 4000;
const MOST_HALVINGS = 8;
/** An activation's relative error in float32: a few roundings of 2⁻²⁴ each. */
const ROUNDING = 2 ** -22;

function fitNetwork(layer: Layer, degree: number, x: Matrix, y: Matrix): Network {
  return withWorkspace((workspace) => {
    const design = designMatrix(workspace, x, layer, degree);
    // With this ridge, what is minimized is the expected squared error after rounding.
    const ridge = columnSquares(design).map((square) => ROUNDING ** 2 * square);
    const problem = new LeastSquares(workspace, design.columns, y.columns, ridge);
    complete(problem.add(design, y));
    return networkOf(layer, degree, complete(problem.solve()).solution);
  });
}

/** Very wide units act as a polynomial, which a tail of as many terms holds with no canceling. */
function richestDegree({ degree, inputs, units }: Network): number {
  while (degree < MOST_DEGREE && termCount(inputs, degree + 1) <= units) degree++;
  return degree;
}

/** A network fitted to the model's own outputs whose `excess` of error is at most 1, if one is found. */
export function refit<Trial extends { readonly excess: number }>(
  model: Model,
  judge: (definition: ModelDefinition) => Trial,
): Trial | undefined {
  const { definition } = model;
  const { predictor: network, inputTransforms } = definition;
  if (network.kind !== "network" || network.normalized || network.units > MOST_UNITS)
    return undefined;
  const rows = probeRows(model, Math.max(LEAST_ROWS, ROWS_PER_UNIT * network.units), 2);
  const [x, y] = [applyTransforms(inputTransforms, rows), predictorOutputs(definition, rows)];
  for (const degree of new Set([network.degree, richestDegree(network)])) {
    let best: Trial | undefined;
    // Narrower units cancel less and fit worse, so the widths are halved while that helps.
    for (let halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
      const widths = network.widths.map((width) => width / 2 ** halvings);
      const predictor = fitNetwork({ ...layerOf(network), widths }, degree, x, y);
      const trial = judge({ ...definition, predictor });
      if (best && trial.excess >= best.excess) break;
      best = trial;
    }
    if (best!.excess <= 1) return best;
  }
  return undefined;
}
