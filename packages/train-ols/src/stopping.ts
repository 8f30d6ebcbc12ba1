// How many of the selected units to keep.
import type { Matrix } from "@rbf/core";
import { pickRows, rowOf, sliceRows, sliceSamples, sum, type Steps } from "@rbf/core/fitting";
import { solveTransposed } from "@rbf/core/internal";
import { regressorsOn, type Candidates } from "./candidates.js";
import type { Options } from "./options.js";
import { Selection } from "./selection.js";

/** How the tail and some number of units fit. Sums are over rows, with their weights. */
export interface Errors {
  /** The sum of squared residuals, for each output. */
  readonly squares: Float64Array;
  /** PRESS (Allen, 1974): the sum of squared leave-one-out residuals, over all outputs. */
  press: number;
  /** The effective number of parameters: the sum of the leverages. */
  parameters: number;
}

export interface StopRule {
  readonly criterion: NonNullable<Options["stop"]>;
  readonly mostUnits: number;
  /** The name of the user's tolerance or goal, if these errors meet it. */
  readonly met?: (errors: Errors) => string | undefined;
}

export interface Selected {
  /** It may go on past the units kept. */
  readonly selection: Selection;
  /** Entry k is for the first k units. */
  readonly errors: readonly Errors[];
  readonly units: number;
  readonly stopReason: string;
}

// Few enough rows for a tile's directions to stay in the cache.
const TILE_ROWS = 512;
// A row with a leverage this close to 1 fixes a weight alone, and nothing else predicts it.
const MOST_LEVERAGE = 1 - 1e-9;
// A minimum stands after as many more units as led to it, and at least this many.
const LEAST_PATIENCE = 5;
// Enough to find and confirm a minimum at 12 units, which settles most small fits in one batch.
const FIRST_BATCH = 24;
// Residuals of 1e-12, beside targets of spread 1, are rounding error and must not decide anything.
const EXACT_SQUARE = 1e-24;

type Criterion = (errors: Errors, rows: number, units: number) => number;

const criteria: Record<StopRule["criterion"], Criterion> = {
  // The best of many candidates lowers the error by about one noise variance through chance alone.
  "leave-one-out": ({ press, squares }, rows, units) => press + (units * sum(squares)) / rows,
  // Golub, Heath and Wahba (1979).
  gcv: ({ squares, parameters }, rows) => sum(squares) / Math.max(rows - parameters, 0) ** 2,
  // Schwarz (1978).
  bic: ({ squares, parameters }, rows) =>
    parameters < rows - 1
      ? rows * Math.log(sum(squares) / rows) + parameters * Math.log(rows)
      : Infinity,
  units: ({ squares }) => sum(squares),
};

/** `residuals` has a row for each output. */
function addErrors(errors: Errors, { data, rows, columns }: Matrix, leverages: Float64Array): void {
  let press = 0;
  for (let i = 0; i < columns; i++) {
    let squares = 0;
    for (let o = 0; o < rows; o++) {
      const square = data[o * columns + i] ** 2;
      errors.squares[o] += square;
      squares += square;
    }
    press += leverages[i] < MOST_LEVERAGE ? squares / (1 - leverages[i]) ** 2 : Infinity;
  }
  errors.press += press;
  errors.parameters += sum(leverages);
}

/**
 * The errors after each unit, from one pass over the rows. The directions are orthonormal, so each
 * adds its square to a row's leverage and takes its own share off the residual.
 */
function* errorsByUnits(selection: Selection): Steps<Errors[]> {
  const { candidates, chosen, terms, units } = selection;
  const { workspace, samples, tail } = candidates;
  const basis = { ...candidates, centers: pickRows(candidates.centers, selection.picks(units)) };
  const errors = Array.from({ length: units + 1 }, () => ({
    squares: new Float64Array(samples.y.columns),
    press: 0,
    parameters: 0,
  }));
  const mark = workspace.mark();
  const { triangle, gains } = selection.triangularSystem(units);
  yield* workspace.inBatches(samples.x.rows, TILE_ROWS, (start, end) => {
    const values = regressorsOn(workspace, sliceSamples(samples, start, end), basis);
    const directions = sliceRows(values, tail - terms, tail + units);
    for (let k = terms - 1; k >= 0; k--) rowOf(directions, k).set(rowOf(values, chosen[k]));
    solveTransposed(workspace, workspace.block(triangle), workspace.block(directions));

    const residuals = sliceRows(values, tail + units, values.rows);
    const leverages = new Float64Array(end - start);
    for (let k = 0; k <= directions.rows; k++) {
      if (k > 0) addDirection(rowOf(directions, k - 1), rowOf(gains, k - 1), residuals, leverages);
      if (k >= terms) addErrors(errors[k - terms], residuals, leverages);
    }
  });
  workspace.release(mark);
  return errors;
}

function addDirection(
  direction: Float64Array,
  gains: Float64Array,
  { data, rows, columns }: Matrix,
  leverages: Float64Array,
): void {
  for (let i = 0; i < columns; i++) leverages[i] += direction[i] * direction[i];
  for (let o = 0; o < rows; o++) {
    for (let i = 0; i < columns; i++) data[o * columns + i] -= gains[o] * direction[i];
  }
}

/** The best number of units so far, with a `reason` once more units cannot do better. */
function applyRule(
  errors: readonly Errors[],
  rows: number,
  { criterion, met }: StopRule,
): { units: number; reason?: string } {
  let [best, least] = [0, Infinity];
  for (const [units, each] of errors.entries()) {
    const reason =
      met?.(each) ?? (sum(each.squares) <= EXACT_SQUARE * rows ? "exact fit" : undefined);
    if (reason) return { units, reason };
    const value = criteria[criterion](each, rows, units);
    if (value < least) [best, least] = [units, value];
    if (criterion !== "units" && units - best >= Math.max(LEAST_PATIENCE, best))
      return { units: best, reason: `${criterion} minimum` };
  }
  return { units: best };
}

/** Selects until the rule says stop, in growing batches, since applying it takes a pass over the rows. */
export function* selectUnits(
  candidates: Candidates,
  smoothing: number | Float64Array,
  rule: StopRule,
): Steps<Selected> {
  const count = candidates.centers.rows;
  const penalties =
    typeof smoothing === "number" ? new Float64Array(count).fill(smoothing) : smoothing;
  const most = Math.min(rule.mostUnits, count);
  const selection = new Selection(candidates, penalties, most);
  const mayStopEarly = rule.criterion !== "units" || rule.met;
  for (let batch = mayStopEarly ? FIRST_BATCH : most; ; batch *= 3) {
    const wanted = 2 * batch > most ? most : batch;
    yield* selection.growTo(wanted);
    const errors = yield* errorsByUnits(selection);
    const { units, reason } = applyRule(errors, candidates.samples.x.rows, rule);
    if (!reason && selection.units === wanted && wanted < most) continue;
    const limit = selection.units === rule.mostUnits ? "unit cap" : "no candidate helps";
    const atMinimum = units < selection.units && rule.criterion !== "units";
    return {
      selection,
      errors,
      units,
      stopReason: reason ?? (atMinimum ? `${rule.criterion} minimum` : limit),
    };
  }
}
