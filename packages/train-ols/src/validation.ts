// Cross-validation of the selection itself. Leave-one-out refits only the weights, so it does not
// see that every center was picked to suit the row left out, and can understate errors severalfold.
import type { Matrix, Random } from "@rbf/core";
import {
  dealFolds,
  evaluateNetwork,
  range,
  type Groups,
  type Samples,
  type Steps,
} from "@rbf/core/fitting";
import { diagonalOf } from "@rbf/core/internal";
import { regressorsOn, type Candidates } from "./candidates.js";
import { Selection } from "./selection.js";

// Each fold costs a selection, and 500 rows give an RMSE to about 3%.
const ENOUGH_HELD_ROWS = 500;
// A fold's regressors are all in memory at once.
const MOST_FOLD_ROWS = 2000;
// A run should outlast the likeness of neighboring rows, and still leave a run for each of ten folds.
const [LONGEST_RUN, FEWEST_RUNS] = [20, 10];
// A difference of inner products is known only to this share of them.
const ROUNDING = 1e-13;

/** A series is held out in runs, since a row's neighbors there give it away. */
export function runsOf(rows: number): Groups {
  const run = Math.min(LONGEST_RUN, Math.ceil(rows / FEWEST_RUNS));
  return { count: Math.ceil(rows / run), groupOf: range(rows).map((row) => Math.floor(row / run)) };
}

/** The rows held out by each of `count` folds, or by as few folds as hold enough. */
export function heldRows(groups: Groups, count: number, random: Random): Int32Array[] {
  const folds = Math.max(count, Math.ceil(groups.groupOf.length / MOST_FOLD_ROWS));
  const lists: Int32Array[] = [];
  let rows = 0;
  for (const { held } of dealFolds(groups, folds, random)) {
    lists.push(held);
    if ((rows += held.length) >= ENOUGH_HELD_ROWS) break;
  }
  return lists;
}

/** Selects this many units without the `held` rows, and predicts those. */
export function* predictFold(
  candidates: Candidates,
  held: Samples,
  smoothing: number,
  units: number,
): Steps<Matrix> {
  const { workspace, products, tail, centers } = candidates;
  const mark = workspace.mark();
  const norms = diagonalOf(products).subarray(tail, tail + centers.rows);
  const penalties = norms.map((norm) => smoothing + ROUNDING * norm);
  const selection = new Selection(
    candidates,
    penalties,
    units,
    regressorsOn(workspace, held, candidates),
  );
  yield* selection.growTo(units);
  const outputs = evaluateNetwork(workspace, selection.network(selection.units), held.x);
  workspace.release(mark);
  return outputs;
}
