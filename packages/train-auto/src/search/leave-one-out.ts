// Criteria that score each row's leave-one-out error.
import type { Matrix } from "@rbf/core";
import { multiply, rowOf, subtract, sum } from "@rbf/core/fitting";
import { clamp, scaleValues, softmax } from "@rbf/core/internal";
import type { RowBlocks } from "./blocks.js";
import type { Criterion } from "./criterion.js";

/** A loss, and its derivative with respect to each error. */
type Score = (data: RowBlocks, errors: Matrix) => { loss: number; slopes: Float64Array };

// The sharpness is the softmax's inverse temperature, fitted by Newton's method.
const NEWTON_STEPS = 20;
const MOST_SHARPNESS = 30;

/**
 * An error is e_i = w_i / P_ii, and dP = -P dA P. With r_i = slope_i / P_ii and c_i = r_i e_i, the
 * derivative with respect to A is P diag(c) P - P r w', made symmetric.
 */
function leaveOneOut(score: Score): Criterion {
  return (workspace, data, { errors }) => {
    const { loss, slopes } = score(data, errors);
    return {
      loss,
      smoothingSlope: 0,
      matrixSlopes({ start, precision, weights }) {
        const { rows, columns } = weights;
        const [ratios, scaled] = [workspace.matrix(rows, columns), workspace.copy(precision)];
        for (let i = 0, at = 0; i < rows; i++) {
          let factor = 0;
          for (let o = 0; o < columns; o++, at++) {
            ratios.data[at] = slopes[start * columns + at] / precision.data[i * (rows + 1)];
            factor += ratios.data[at] * errors.data[start * columns + at];
          }
          scaleValues(workspace, rowOf(scaled, i), factor);
        }
        const addTo = multiply(workspace, precision, scaled, { upperOnly: true });
        const spread = multiply(workspace, precision, ratios);
        const options = { transposeB: true, upperOnly: true, factor: -0.5, addTo };
        multiply(workspace, spread, weights, options);
        return multiply(workspace, weights, spread, options);
      },
    };
  };
}

/** The cross entropy of softmax(sharpness × scores), with its derivatives. */
function softmaxLoss({ y, weights }: RowBlocks, scores: Matrix, sharpness: number) {
  const { rows, columns } = scores;
  const slopes = scores.data.map((score) => sharpness * score);
  const meanWeight = weights ? sum(weights) / rows : 1;
  let [loss, slope, curvature] = [0, 0, 0];
  for (let i = 0; i < rows; i++) {
    const weight = (weights?.[i] ?? 1) / meanWeight;
    const logTotal = softmax(slopes, i * columns, (i + 1) * columns);
    let [mean, square, actual] = [0, 0, 0];
    for (let at = i * columns; at < (i + 1) * columns; at++) {
      const [score, probability] = [scores.data[at], slopes[at]];
      mean += probability * score;
      square += probability * score * score;
      actual += y.data[at] * score;
      slopes[at] = weight * sharpness * (y.data[at] - probability);
    }
    loss += weight * (logTotal - sharpness * actual);
    slope += weight * (mean - actual);
    curvature += weight * (square - mean ** 2);
  }
  return { loss, slopes, slope, curvature };
}

/** For classes: a score far past the right side of the boundary is no error, as it is when squared. */
export const crossEntropy = leaveOneOut((data, errors) => {
  const scores = subtract(data.y, errors);
  let sharpness = 4;
  let result = softmaxLoss(data, scores, sharpness);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const wanted = sharpness - result.slope / (result.curvature + 1e-12);
    const next = clamp(wanted, Math.max(sharpness / 2, 1), Math.min(2 * sharpness, MOST_SHARPNESS));
    if (Math.abs(next - sharpness) < 1e-3) break;
    result = softmaxLoss(data, scores, (sharpness = next));
  }
  return result;
});
