// Learns the curve from class scores to logits that has the least log-loss on held-out rows.
// Scores may be least-squares fits to 0 and 1, logits or shares, so it takes its shape from them.
import { mapColumns, rowOf, type Matrix } from "../base/matrix.js";
import { indexOfMax, moments, quantile, softmax } from "../base/statistics.js";
import { complete } from "../base/steps.js";
import { runAlong } from "../model/uncertainty/probabilities.js";
import type { ScoreCurve } from "../model/uncertainty/uncertainty.js";
import { minimizeLbfgs } from "../optimize/lbfgs.js";

const KNOT_SHARES = [0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.75];
// Penalties on the log slopes: on the difference between neighbors, and on the distance from 0.
const BEND_PENALTY = 0.25;
const SLOPE_PENALTY = 0.02;

/** Knots go at quantiles of each row's two highest scores, which are those that decide its class. */
function chooseKnots(scores: Matrix) {
  const leading = new Float64Array(2 * scores.rows);
  for (let i = 0; i < scores.rows; i++) {
    const row = rowOf(scores, i).slice();
    for (let place = 0; place < 2; place++) {
      const best = indexOfMax(row);
      leading[2 * i + place] = row[best];
      if (row.length > 1) row[best] = -Infinity;
    }
  }
  const spread = moments(leading).deviation || 1;
  leading.sort();
  const knots = KNOT_SHARES.map((share) => quantile(leading, share)).filter(
    (knot, k, all) => k === 0 || knot - all[k - 1] > 1e-9 * spread,
  );
  return { knots: Float64Array.from(knots), spread };
}

/** `y` has a 1 for each row's class, and the weights have a mean of 1. */
export function calibrateProbabilities(
  outputs: Matrix,
  y: Matrix,
  weights: Float64Array,
): ScoreCurve {
  const { rows, columns: classes, data: scores } = outputs;
  const { knots, spread } = chooseKnots(outputs);
  const pieces = knots.length + 1;
  const runs = new Float64Array(scores.length * pieces);
  for (let i = 0, at = 0; i < scores.length; i++) {
    for (let piece = 0; piece < pieces; piece++)
      runs[at++] = runAlong(knots, piece, scores[i]) / spread;
  }
  // Label smoothing against overconfidence, after Platt (1999): one more row, of any class.
  const smoothing = 1 / (rows + 1);
  const truths = y.data.map((indicator) => (1 - smoothing) * indicator + smoothing / classes);

  const shares = new Float64Array(classes);
  const objective = (logSlopes: Float64Array, gradient: Float64Array) => {
    const slopes = logSlopes.map(Math.exp);
    let loss = 0;
    for (let i = 0; i < rows; i++) {
      let expected = 0;
      for (let k = 0, at = i * classes * pieces; k < classes; k++) {
        let logit = 0;
        for (let p = 0; p < pieces; p++) logit += slopes[p] * runs[at++];
        expected += truths[i * classes + k] * (shares[k] = logit);
      }
      loss += weights[i] * (softmax(shares) - expected);
      for (let k = 0, at = i * classes * pieces; k < classes; k++) {
        const error = weights[i] * (shares[k] - truths[i * classes + k]);
        for (let p = 0; p < pieces; p++) gradient[p] += error * runs[at++];
      }
    }
    for (let p = 0; p < pieces; p++) {
      gradient[p] = gradient[p] * slopes[p] + 2 * SLOPE_PENALTY * logSlopes[p];
      loss += SLOPE_PENALTY * logSlopes[p] ** 2;
      if (p === 0) continue;
      const bend = logSlopes[p] - logSlopes[p - 1];
      loss += BEND_PENALTY * bend ** 2;
      gradient[p] += 2 * BEND_PENALTY * bend;
      gradient[p - 1] -= 2 * BEND_PENALTY * bend;
    }
    return loss;
  };
  const settings = { iterations: 40, tolerance: 1e-4, largestMove: 2 };
  const { point } = complete(minimizeLbfgs(objective, new Float64Array(pieces), settings));
  return {
    knots,
    slopes: point.map((logSlope) => Math.exp(logSlope) / spread),
    baseLogits: Float64Array.from(
      mapColumns({ ...y, data: truths }, (shares) => Math.log(moments(shares, weights).mean)),
    ),
  };
}
