// Local regularization (Chen, 2006): each unit's penalty is set by the evidence for it.
import { dot, rowOf, sum, weightsOf, type Steps } from "@rbf/core/fitting";
import { invertTransposed } from "@rbf/core/internal";
import type { Candidates } from "./candidates.js";
import { selectUnits, type Selected, type StopRule } from "./stopping.js";

// The penalties of unneeded units grow geometrically, so a fixed, small number of rounds serves.
const ROUNDS = 10;
// A weight that the data decides less of than this is on its way to 0.
const LEAST_DETERMINED = 0.01;

/** λ = γ σ² / w² (MacKay, 1992), where γ is the share of w that the data decides. Other units are ruled out. */
function* reestimate(
  { selection, units, errors }: Selected,
  penalties: Float64Array,
): Steps<Float64Array> {
  const { workspace, samples } = selection.candidates;
  const weights = weightsOf(selection.network(units));
  const { triangle } = selection.triangularSystem(units);
  const inverse = yield* invertTransposed(workspace, workspace.block(triangle));
  const { squares, parameters } = errors[units];
  const noise = sum(squares) / Math.max(samples.x.rows - parameters, 1);

  const next = new Float64Array(penalties.length).fill(Infinity);
  selection.picks(units).forEach((candidate, unit) => {
    const k = selection.terms + unit;
    let variance = 0;
    for (let i = k; i < inverse.rows; i++) variance += inverse.data[i * inverse.rows + k] ** 2;
    const determined = 1 - penalties[candidate] * variance;
    const weight = rowOf(weights, unit);
    if (determined > LEAST_DETERMINED) next[candidate] = (determined * noise) / dot(weight, weight);
  });
  return next;
}

/** Selects again and again among the survivors, each time with their penalties re-estimated. */
export function* selectLocally(
  candidates: Candidates,
  smoothing: number,
  rule: StopRule,
): Steps<Selected> {
  const { workspace, centers } = candidates;
  let penalties: Float64Array = new Float64Array(centers.rows).fill(smoothing);
  for (let round = 0; round < ROUNDS; round++) {
    const mark = workspace.mark();
    penalties = yield* reestimate(yield* selectUnits(candidates, penalties, rule), penalties);
    workspace.release(mark);
  }
  return yield* selectUnits(candidates, penalties, rule);
}
