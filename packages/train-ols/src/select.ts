// One run of selection, for a given width and penalties.
import type { Matrix, Network } from "@rbf/core";
import {
  createMatrix,
  createNetwork,
  rowOf,
  sliceRows,
  solveUpper,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { tailSize, type Design } from "./design.js";
import { assess, chosenDesign, type Errors } from "./errors.js";
import { Selection } from "./selection.js";
import { judge, type StopRule } from "./stopping.js";

export interface Selected {
  /** Entry k is for k units. */
  readonly errors: readonly Errors[];
  /** It lies in the workspace, and may go on past the units kept. */
  readonly selection: Selection;
  readonly units: number;
  readonly stopReason: string;
}

const FIRST_BATCH = 24;

/** Units are chosen in ever larger batches, since judging them takes a pass over the rows. */
export function* selectUnits(
  workspace: Workspace,
  design: Design,
  products: Matrix,
  penalties: Float64Array,
  rule: StopRule,
): Steps<Selected> {
  const most = Math.min(rule.most, penalties.length);
  const selection = new Selection(workspace, products, { tail: tailSize(design), penalties, most });
  const mayStopEarly = rule.criterion !== "units" || rule.met;
  for (let batch = mayStopEarly ? FIRST_BATCH : most; ; batch *= 3) {
    const wanted = 2 * batch > most ? most : batch;
    yield* selection.growTo(wanted);
    const errors = yield* assess(workspace, design, selection);
    const { units, reason } = judge(errors, design.samples.x.rows, rule);
    if (!reason && selection.units === wanted && wanted < most) continue;
    const limit = selection.units === rule.most ? "unit cap" : "no candidate helps";
    const atMinimum = units < selection.units && rule.criterion !== "units";
    const stopReason = reason ?? (atMinimum ? `${rule.criterion} minimum` : limit);
    return { errors, selection, units, stopReason };
  }
}

/** The network of the first `units` units chosen, with their weights by back-substitution. */
export function networkOf(
  workspace: Workspace,
  design: Design,
  selection: Selection,
  units: number,
): Network {
  const { kernel, centers, width, degree } = chosenDesign(design, selection, units);
  return workspace.scoped(() => {
    const { triangle, gains: solved } = selection.triangularSystem(units);
    solveUpper(workspace, workspace.block(triangle), workspace.block(solved));
    const tail = createMatrix(tailSize(design), solved.columns);
    for (let k = 0; k < selection.fixed; k++)
      rowOf(tail, selection.chosen[k]).set(rowOf(solved, k));
    const weights = sliceRows(solved, selection.fixed, solved.rows);
    return createNetwork({ kernel, centers, widths: width, weights, degree, tail: tail.data });
  });
}
