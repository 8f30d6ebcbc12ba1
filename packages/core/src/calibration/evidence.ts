// The few rows of a fit that its uncertainty data is made from.
import { pickRows, pickValues, range, type Matrix } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import { moments } from "../base/statistics.js";
import { anchorLimit } from "./anchors.js";
import { usableHeldOut } from "../plugins/fit.js";
import type { Fit, Problem } from "../plugins/trainer.js";
import { POOLED_ROWS } from "../spatial/pooled-centers.js";

/** Enough to put a 90% interval's coverage within about one point. */
export const CALIBRATION_ROWS = 2500;
const LEAST_CALIBRATION_ROWS = 256;
const MOST_CALIBRATION_VALUES = 2 ** 16;
// Enough to measure what filling a cell costs within about a tenth.
const GIVEN_ROWS = 256;

/** Rows of a problem in random order, with the held-out ones first. */
export interface Evidence extends Pick<Problem, "x" | "y" | "twins"> {
  readonly groups?: Float64Array;
  /** The first few rows, as numbers for the user's columns. */
  readonly given: Matrix;
  /** A row for each held-out row; there may be none. */
  readonly outputs: Matrix;
  /** The same with the rest of each row's group left in the fit, if that is known. */
  readonly besideOutputs?: Matrix;
  /** One for each held-out row. */
  readonly weights: Float64Array;
  readonly inflation?: number;
  readonly places?: Matrix;
}

/** Rows of less than the mean weight are kept with a chance in proportion to it, and then weigh 1. */
function drawHeldOut(rows: Int32Array, { y, weights }: Problem, random: Random) {
  const room = Math.max(Math.floor(MOST_CALIBRATION_VALUES / y.columns), LEAST_CALIBRATION_ROWS);
  const drawn = random.sample(rows.length, Math.min(CALIBRATION_ROWS, room));
  if (!weights) return { drawn, weights: new Float64Array(drawn.length).fill(1) };
  const given = pickValues(weights, rows);
  const usual = moments(pickValues(given, drawn)).mean;
  const kept = drawn.filter((i) => given[i] >= usual * random.uniform());
  return { drawn: kept, weights: Float64Array.from(kept, (i) => Math.max(given[i] / usual, 1)) };
}

/** `given` has the problem's rows as numbers for the user's columns. */
export function drawEvidence(problem: Problem, fit: Fit, given: Matrix): Evidence {
  const { x, y, groups, twins, places, random, task } = problem;
  const heldOut = usableHeldOut(fit);
  const { drawn, weights } = drawHeldOut(heldOut?.rows ?? range(0), problem, random);
  const first = drawn.map((i) => heldOut!.rows[i]);
  const isTaken = new Uint8Array(x.rows);
  for (const row of first) isTaken[row] = 1;
  // If the units are on the rows, calibration needs all of those.
  const forUnits = heldOut && task === "regression" ? 2 * fit.predictor.units : 0;
  const others = random
    .sample(x.rows, Math.max(POOLED_ROWS * anchorLimit(x.columns), forUnits))
    .filter((row) => !isTaken[row]);
  const rows = new Int32Array(first.length + others.length);
  rows.set(first);
  rows.set(others, first.length);
  return {
    x: pickRows(x, rows),
    y: pickRows(y, rows.subarray(0, CALIBRATION_ROWS)),
    groups: groups && pickValues(groups, rows),
    twins: twins && rows.map((row) => twins[row]),
    given: pickRows(given, first.subarray(0, GIVEN_ROWS)),
    outputs: pickRows(heldOut?.outputs ?? y, drawn),
    // Beside its twin, a row tells nothing of new ones.
    besideOutputs: twins
      ? undefined
      : heldOut?.besideOutputs && pickRows(heldOut.besideOutputs, drawn),
    weights,
    inflation: heldOut?.inflation,
    places,
  };
}
