// Cross-validation of the selection itself. Leave-one-out refits only the weights, so it does not
// see that every center was picked to suit the row left out, and can understate errors severalfold.
import type { Matrix } from "@rbf/core";
import { evaluateNetwork, type Steps, type Workspace } from "@rbf/core/fitting";
import { innerProducts, tailSize, type Design } from "./design.js";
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
  const rest = yield* innerProducts(workspace, { ...design, samples: held });
  for (let at = 0; at < rest.data.length; at++) rest.data[at] = products.data[at] - rest.data[at];
  const tail = tailSize(design);
  const penalties = new Float64Array(design.centers.rows).map(
    (_, j) => smoothing + ROUNDING * products.data[(tail + j) * (products.rows + 1)],
  );

  const selection = new Selection(workspace, rest, { tail, penalties, most: units });
  yield* selection.growTo(units);
  const network = networkOf(workspace, design, selection, selection.units);
  const outputs = evaluateNetwork(workspace, network, held.x);
  workspace.release(mark);
  return outputs;
}
