// Local regularization: each unit's penalty is set by the evidence for it, as in Chen (2006).
import type { Matrix } from "@rbf/core";
import {
  dot,
  invertTransposed,
  rowOf,
  sum,
  weightsOf,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { tailSize, type Design } from "./design.js";
import { networkOf, selectUnits, type Selected } from "./select.js";
import type { StopRule } from "./stopping.js";

const ROUNDS = 10;
// A weight that its penalty decides this completely is on its way to 0.
const LEAST_DETERMINED = 0.01;

/** λ = γ σ² / w², where γ is the share of a weight that the data decides. Other units are ruled out. */
function* reestimate(
  workspace: Workspace,
  design: Design,
  { selection, units, errors }: Selected,
  penalties: Float64Array,
): Steps<Float64Array> {
  const weights = weightsOf(networkOf(workspace, design, selection, units));
  const { triangle } = selection.triangularSystem(units);
  const inverse = yield* invertTransposed(workspace, workspace.block(triangle));
  const { squares, parameters } = errors[units];
  const noise = sum(squares) / Math.max(design.samples.x.rows - parameters, 1);

  const next = new Float64Array(penalties.length).fill(Infinity);
  for (let unit = 0, k = selection.fixed; unit < units; unit++, k++) {
    const candidate = selection.chosen[k] - tailSize(design);
    let variance = 0;
    for (let i = k; i < inverse.rows; i++) variance += inverse.data[i * inverse.rows + k] ** 2;
    const determined = 1 - penalties[candidate] * variance;
    const weight = rowOf(weights, unit);
    if (determined > LEAST_DETERMINED) next[candidate] = (determined * noise) / dot(weight, weight);
  }
  return next;
}

/** Selects again and again among the survivors, each time with their penalties re-estimated. */
export function* localPenalties(
  workspace: Workspace,
  design: Design,
  products: Matrix,
  start: Float64Array,
  rule: StopRule,
): Steps<Float64Array> {
  let penalties = start;
  for (let round = 0; round < ROUNDS; round++) {
    const mark = workspace.mark();
    const selected = yield* selectUnits(workspace, design, products, penalties, rule);
    penalties = yield* reestimate(workspace, design, selected, penalties);
    workspace.release(mark);
  }
  return penalties;
}
