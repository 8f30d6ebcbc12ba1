// The few rows of a fit that its uncertainty data is made from.
import { pickRows, pickValues, type Matrix } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import { moments } from "../base/statistics.js";
import { anchorLimit } from "./anchors.js";
import { usableHeldOut } from "../plugins/fit.js";
import type { Fit, Problem } from "../plugins/trainer.js";

/** Enough to put a 90% interval's coverage within about one point. */
export const CALIBRATION_ROWS = 2500;
const LEAST_CALIBRATION_ROWS = 256;
const MOST_CALIBRATION_VALUES = 2 ** 16;

/** Rows of a problem in random order, with the held-out ones first. */
export interface Evidence {
  readonly x: Matrix;
  readonly y: Matrix;
  /** A row for each held-out row; there may be none. */
  readonly outputs: Matrix;
  /** One for each held-out row. */
  readonly weights: Float64Array;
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

export function drawEvidence(problem: Problem, fit: Fit, random: Random): Evidence {
  const { x, y } = problem;
  const heldOut = usableHeldOut(fit) ?? { rows: new Int32Array(), outputs: y };
  const { drawn, weights } = drawHeldOut(heldOut.rows, problem, random);
  const rows = Array.from(drawn, (i) => heldOut.rows[i]);
  const wanted = Math.min(anchorLimit(x.columns), x.rows);
  if (rows.length < wanted) {
    const taken = new Set(rows);
    for (const row of random.sample(x.rows, wanted)) if (!taken.has(row)) rows.push(row);
  }
  const outputs = pickRows(heldOut.outputs, drawn);
  return { x: pickRows(x, rows), y: pickRows(y, rows), outputs, weights };
}
