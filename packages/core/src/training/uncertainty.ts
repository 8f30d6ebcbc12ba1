// Builds a model's uncertainty data from its rows and its held-out outputs.
import { columnOf, pickRows, pickValues, sliceRows, type Matrix } from "../base/matrix.js";
import { createRandom, type Random } from "../base/random.js";
import { moments } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import { groupRepeats } from "../fitting/repeats.js";
import { meanSquare } from "../fitting/samples.js";
import { targetValues } from "../model/outputs.js";
import { applyTransforms } from "../model/transforms.js";
import type { Uncertainty } from "../model/uncertainty.js";
import { anchorLimit, measureGaps, outlineData, type Gap } from "./anchors.js";
import { usableHeldOut } from "./assembly.js";
import { calibrateIntervals } from "./interval-calibration.js";
import { calibrateProbabilities } from "./probability-calibration.js";
import type { Fit, Problem } from "./trainer.js";

/** Enough to put a 90% interval's coverage within about one point. */
export const CALIBRATION_ROWS = 2500;
const LEAST_CALIBRATION_ROWS = 256;
const MOST_CALIBRATION_VALUES = 2 ** 16;

/** Held-out rows in random order. Light rows are thinned out, and those kept stand in for them. */
function drawUnseen({ x, y, weights }: Problem, fit: Fit, random: Random) {
  const heldOut = usableHeldOut(fit);
  if (!heldOut) return undefined;
  const fitting = Math.max(Math.floor(MOST_CALIBRATION_VALUES / y.columns), LEAST_CALIBRATION_ROWS);
  const given = weights && pickValues(weights, heldOut.rows);
  const usual = given ? moments(given).mean : 1;
  let drawn = random
    .sample(heldOut.rows.length, Math.min(CALIBRATION_ROWS, fitting))
    .filter((i, order) => !given || order === 0 || given[i] > usual * random.uniform());

  // A row's exact copy would tell it its own error.
  const rowsOf = (picked: Int32Array) => picked.map((i) => heldOut.rows[i]);
  const [byInput, byTarget] = [x, y].map((all) => groupRepeats(pickRows(all, rowsOf(drawn))));
  const seen = new Map<number, number>();
  const masses: number[] = [];
  drawn = drawn.filter((i, order) => {
    const key = byInput.groupOf[order] * byTarget.count + byTarget.groupOf[order];
    const isFirst = !seen.has(key);
    if (isFirst) seen.set(key, masses.push(0) - 1);
    masses[seen.get(key)!] += given ? Math.max(given[i] / usual, 1) : 1;
    return isFirst;
  });
  const { mean } = moments(masses);
  return {
    rows: rowsOf(drawn),
    outputs: pickRows(heldOut.outputs, drawn),
    weights: Float64Array.from(masses, (mass) => mass / mean),
  };
}

/** How fast each output moves between neighboring anchors; at least by its spread across the data. */
function measureDrifts(anchors: Matrix, y: Matrix, fitted: Matrix, gaps: readonly Gap[]) {
  const across = Math.sqrt(anchors.columns * meanSquare(anchors)) || 1;
  const run = Math.hypot(...gaps.map(({ distance }) => distance));
  return Array.from({ length: y.columns }, (_, o) => {
    const spread = moments(columnOf(y, o)).deviation;
    const values = columnOf(fitted, o);
    const rise = Math.hypot(...gaps.map(({ from, to }) => values[from] - values[to]));
    return { spread, reach: Math.min((spread * run) / rise || across, across) };
  });
}

/** `stage` is the number of input transforms that the problem's rows have been through. */
export function* learnUncertainty(
  problem: Problem,
  fit: Fit & { readonly fitted: Matrix },
  { stage, seed }: { readonly stage: number; readonly seed: number },
): Steps<Uncertainty> {
  const { x, y, task } = problem;
  const { inputTransforms = [], targetTransforms = [] } = fit;
  const random = createRandom(seed);
  const drawn = drawUnseen(problem, fit, random);

  const limit = anchorLimit(x.columns + (task === "regression" ? y.columns : 0));
  const withErrors = drawn?.rows.subarray(0, limit) ?? [];
  const rows = [...new Set([...withErrors, ...random.sample(x.rows, limit)])].slice(0, limit);
  const anchors = pickRows(x, rows);
  const gaps = measureGaps(anchors);
  const { rounded, radius } = outlineData(anchors, gaps);
  const outline = { stage, rows: rows.length, anchors: rounded.data, radius };
  if (!drawn) return outline;

  yield;
  const targetsOf = (picked: ArrayLike<number>) =>
    applyTransforms(targetTransforms, pickRows(y, picked));
  if (task === "classification") {
    const scores = targetValues({ transforms: targetTransforms }, drawn.outputs);
    const truths = pickRows(y, drawn.rows);
    const probabilities = yield* calibrateProbabilities(scores, truths, drawn.weights);
    return { ...outline, probabilities };
  }
  const unseen = {
    ...drawn,
    x: applyTransforms(inputTransforms, pickRows(x, drawn.rows)),
    y: targetsOf(drawn.rows),
  };
  const intervals = yield* calibrateIntervals(
    unseen,
    applyTransforms(inputTransforms, sliceRows(rounded, 0, withErrors.length)),
    measureDrifts(anchors, targetsOf(rows), pickRows(fit.fitted, rows), gaps),
  );
  return { ...outline, intervals };
}
