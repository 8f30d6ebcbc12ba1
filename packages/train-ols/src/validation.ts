// Cross-validation of the selection itself. Leave-one-out refits only the weights, so it does not
// see that every center was picked to suit the row left out, and can understate errors severalfold.
import type { Matrix } from "@rbf/core";
import { evaluateNetwork, type Steps, type Workspace } from "@rbf/core/fitting";
import { tailSize, termsOn, type Design } from "./design.js";
import type { Fold } from "./folds.js";
import { networkOf } from "./select.js";
import { Selection } from "./selection.js";

// A difference of inner products is known only to this share of them.
const ROUNDING = 1e-13;

/** Selects this many units without a fold's rows, and predicts them. */
export function* predictFold(
  workspace: Workspace,
  design: Design,
  products: Matrix,
  smoothing: number,
  { held }: Fold,
  units: number,
): Steps<Matrix> {
  const mark = workspace.mark();
  const leftOut = termsOn(workspace, { ...design, samples: held }, 0, held.x.rows);
  const tail = tailSize(design);
  const penalties = new Float64Array(design.centers.rows).map(
    (_, j) => smoothing + ROUNDING * products.data[(tail + j) * (products.rows + 1)],
  );

  const selection = new Selection(workspace, products, { tail, penalties, most: units, leftOut });
  yield* selection.growTo(units);
  const network = networkOf(workspace, design, selection, selection.units);
  const outputs = evaluateNetwork(workspace, network, held.x);
  workspace.release(mark);
  return outputs;
}
