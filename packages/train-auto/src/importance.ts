import type { Fit, Matrix } from "@rbf/core";
import {
  meanSquare,
  sliceRows,
  subtract,
  sum,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { applyTransforms, clamp, evaluatePredictor, unitsPerRow } from "@rbf/core/internal";
import type { Inputs } from "./search/metric.js";

const [LEAST_ROWS, MOST_ROWS] = [8, 400];
const OPERATIONS = 4e8;

/**
 * Permutation importance (after Breiman, 2001): each column's share of how far the outputs move when
 * it alone is swapped for another row's value. The rows of `x` must be in random order.
 */
export function* rankInputs(
  workspace: Workspace,
  { predictor, inputTransforms = [] }: Fit,
  { names, ownerOf }: Inputs,
  x: Matrix,
): Steps<{ input: string; share: number }[]> {
  const rowCost = names.length * unitsPerRow(predictor) * (20 + x.columns + predictor.outputs);
  const affordable = Math.floor(OPERATIONS / rowCost);
  const probes = sliceRows(x, 0, clamp(affordable, LEAST_ROWS, MOST_ROWS));
  const predict = (rows: Matrix) =>
    evaluatePredictor(workspace, predictor, applyTransforms(inputTransforms, rows));
  const before = predict(probes);
  const moves: number[] = [];
  for (let column = 0; column < names.length; column++) {
    const swapped = probes.data.map((value, at) =>
      ownerOf[at % x.columns] === column ? x.data[(at + x.columns) % x.data.length] : value,
    );
    moves.push(meanSquare(subtract(predict({ ...probes, data: swapped }), before)));
    yield;
  }
  const total = sum(moves);
  return names
    .map((input, column) => ({ input, share: total > 0 ? moves[column] / total : 0 }))
    .toSorted((a, b) => b.share - a.share);
}
