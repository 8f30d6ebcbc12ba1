// Cross-validation of the selection itself. Leave-one-out refits only the weights, so it does not
// see that every center was picked to suit the row left out, and can understate errors severalfold.
import type { Matrix } from "@rbf/core";
import {
  evaluateNetwork,
  pickSamples,
  range,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { innerProducts, tailSize, type Design } from "./design.js";
import { networkOf, selectUnits } from "./select.js";
import { Selection } from "./selection.js";
import type { StopRule } from "./stopping.js";

export interface Fold {
  readonly rows: Int32Array;
  readonly held: Samples;
}

const ENOUGH_HELD_ROWS = 500;
const MOST_FOLD_ROWS = 2000;
// A difference of inner products is known only to this share of them.
const ROUNDING = 1e-13;

/** Up to `count` disjoint folds of the rows in `shuffled`; fewer when fewer hold enough rows. */
export function foldsOf(samples: Samples, shuffled: Int32Array, count: number): Fold[] {
  const size = Math.min(Math.ceil(shuffled.length / count), MOST_FOLD_ROWS);
  const length = Math.ceil(Math.min(shuffled.length, ENOUGH_HELD_ROWS) / size);
  return Array.from({ length }, (_, fold) => {
    const rows = shuffled.slice(fold * size, (fold + 1) * size);
    return { rows, held: pickSamples(samples, rows) };
  });
}

/** Selects without a fold's rows and predicts them. `size` is a number of units, or a rule for it. */
export function* predictFold(
  workspace: Workspace,
  design: Design,
  products: Matrix,
  smoothing: number,
  { rows, held }: Fold,
  size: number | StopRule,
): Steps<{ outputs: Matrix; units: number }> {
  const mark = workspace.mark();
  const rest = yield* innerProducts(workspace, { ...design, samples: held });
  for (let at = 0; at < rest.data.length; at++) rest.data[at] = products.data[at] - rest.data[at];
  const tail = tailSize(design);
  const penalties = new Float64Array(design.centers.rows).map(
    (_, j) => smoothing + ROUNDING * products.data[(tail + j) * (products.rows + 1)],
  );

  let selection: Selection;
  let units: number;
  if (typeof size === "number") {
    selection = new Selection(workspace, rest, { tail, penalties, most: size });
    yield* selection.growTo(size);
    units = selection.units;
  } else {
    const left = new Set(rows);
    const kept = range(design.samples.x.rows).filter((row) => !left.has(row));
    const inner = { ...design, samples: pickSamples(design.samples, kept) };
    ({ selection, units } = yield* selectUnits(workspace, inner, rest, penalties, size));
  }
  const outputs = evaluateNetwork(
    workspace,
    networkOf(workspace, design, selection, units),
    held.x,
  );
  workspace.release(mark);
  return { outputs, units };
}
