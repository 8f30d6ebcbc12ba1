// The errors of each leading part of a selection, from one pass over the rows.
import type { Matrix } from "@rbf/core";
import {
  pickRows,
  rowOf,
  sliceRows,
  solveTransposed,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { tailSize, termsOn, TILE_ROWS, type Design } from "./design.js";
import type { Selection } from "./selection.js";

/** How the tail and some number of units fit. Sums are over rows, with their weights. */
export interface Errors {
  /** The sum of squared residuals, for each output. */
  readonly squares: Float64Array;
  /** The sum of squared leave-one-out residuals, over all outputs. */
  press: number;
  /** The effective number of parameters: the trace of the hat matrix. */
  parameters: number;
}

// A row that decides its own fit this completely has no leave-one-out prediction to speak of.
const LEAST_FREEDOM = 1e-9;

/** The design with only the first `units` units chosen. */
export function chosenDesign(design: Design, selection: Selection, units: number): Design {
  const terms = selection.chosen.slice(selection.fixed, selection.fixed + units);
  const tail = tailSize(design);
  const rows = terms.map((term) => term - tail);
  return { ...design, centers: pickRows(design.centers, rows) };
}

/** Takes one direction out of the residuals. `freedom` is 1 minus each row's leverage. */
function removeDirection(
  direction: Float64Array,
  gains: Float64Array,
  residuals: Matrix,
  freedom: Float64Array,
): void {
  const { data, rows, columns } = residuals;
  for (let i = 0; i < columns; i++) freedom[i] -= direction[i] * direction[i];
  for (let o = 0; o < rows; o++) {
    for (let i = 0; i < columns; i++) data[o * columns + i] -= gains[o] * direction[i];
  }
}

function addErrors(errors: Errors, { data, rows, columns }: Matrix, freedom: Float64Array): void {
  let [press, parameters] = [0, 0];
  for (let i = 0; i < columns; i++) {
    let squares = 0;
    for (let o = 0; o < rows; o++) {
      const square = data[o * columns + i] ** 2;
      errors.squares[o] += square;
      squares += square;
    }
    press += freedom[i] > LEAST_FREEDOM ? squares / (freedom[i] * freedom[i]) : Infinity;
    parameters += 1 - freedom[i];
  }
  errors.press += press;
  errors.parameters += parameters;
}

/** Entry k of the result is for the first k units. */
export function* assess(
  workspace: Workspace,
  design: Design,
  selection: Selection,
): Steps<Errors[]> {
  const { y } = design.samples;
  const { chosen, fixed, units } = selection;
  const tail = tailSize(design);
  const errors = Array.from({ length: units + 1 }, () => ({
    squares: new Float64Array(y.columns),
    press: 0,
    parameters: 0,
  }));
  const mark = workspace.mark();
  const { triangle, gains } = selection.triangularSystem(units);
  const kept = chosenDesign(design, selection, units);

  for (let start = 0; start < y.rows; start += TILE_ROWS) {
    workspace.scoped(() => {
      const terms = termsOn(workspace, kept, start, TILE_ROWS);
      const directions = sliceRows(terms, tail - fixed, tail + units);
      for (let k = fixed - 1; k >= 0; k--) rowOf(directions, k).set(rowOf(terms, chosen[k]));
      solveTransposed(workspace, workspace.block(triangle), workspace.block(directions));

      const residuals = sliceRows(terms, tail + units, terms.rows);
      const freedom = new Float64Array(terms.columns).fill(1);
      for (let k = 0; k <= directions.rows; k++) {
        if (k > 0)
          removeDirection(rowOf(directions, k - 1), rowOf(gains, k - 1), residuals, freedom);
        if (k >= fixed) addErrors(errors[k - fixed], residuals, freedom);
      }
    });
    yield;
  }
  workspace.release(mark);
  return errors;
}
