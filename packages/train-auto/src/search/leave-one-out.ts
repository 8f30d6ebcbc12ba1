// Criteria that score each row's held-out error.
import type { Matrix } from "@rbf/core";
import { createMatrix, dot, multiply, rowOf, sliceRows, subtract, sum } from "@rbf/core/fitting";
import { clamp, softmax } from "@rbf/core/internal";
import type { RowBlocks } from "./blocks.js";
import type { Criterion } from "./criterion.js";

/** Each row's loss, and its derivative with respect to each error. */
type Score = (data: RowBlocks, errors: Matrix) => { rowLosses: Float64Array; slopes: Float64Array };

// The sharpness is the softmax's inverse temperature, fitted by Newton's method.
const NEWTON_STEPS = 20;
const MOST_SHARPNESS = 30;

/**
 * The errors of a run S are e = inv(P_SS) w_S, and dP = -P dA P. With r = inv(P_SS) slopes, and C
 * holding r e' for each run, the derivative with respect to A is P C P - P r w', made symmetric.
 */
function leaveOneOut(score: Score): Criterion {
  return (workspace, data, { errors }) => {
    const { rowLosses, slopes } = score(data, errors);
    return {
      loss: sum(rowLosses),
      rowLosses,
      smoothingSlope: 0,
      matrixSlopes({ start, precision, runs, withinRuns, weights }) {
        const { rows, columns } = weights;
        const [own, ownSlopes] = [errors, createMatrix(errors.rows, columns, slopes)].map((all) =>
          sliceRows(all, start, start + rows),
        );
        const ratios = withinRuns.solve(ownSlopes).solution;
        const scaled = workspace.matrix(rows, rows);
        const [from, to] = [precision.data, scaled.data];
        for (let run = 0, first = 0; run < runs.length; first += runs[run++]) {
          for (let i = first; i < first + runs[run]; i++) {
            for (let j = first; j < first + runs[run]; j++) {
              const factor =
                (dot(rowOf(ratios, i), rowOf(own, j)) + dot(rowOf(ratios, j), rowOf(own, i))) / 2;
              for (let k = 0; k < rows; k++) to[i * rows + k] += factor * from[j * rows + k];
            }
          }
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
function softmaxLoss({ y, weights, runs }: RowBlocks, scores: Matrix, sharpness: number) {
  const { rows, columns } = scores;
  const slopes = scores.data.map((score) => sharpness * score);
  // The rows of a run tend to be right or wrong together, so the average run counts once.
  const runWeight = (weights ? sum(weights) : rows) / sum(runs.map(({ length }) => length));
  const rowLosses = new Float64Array(rows);
  let [slope, curvature] = [0, 0];
  for (let i = 0; i < rows; i++) {
    const weight = (weights?.[i] ?? 1) / runWeight;
    const logTotal = softmax(slopes, i * columns, (i + 1) * columns);
    let [mean, square, actual] = [0, 0, 0];
    for (let at = i * columns; at < (i + 1) * columns; at++) {
      const [score, probability] = [scores.data[at], slopes[at]];
      mean += probability * score;
      square += probability * score * score;
      actual += y.data[at] * score;
      slopes[at] = weight * sharpness * (y.data[at] - probability);
    }
    rowLosses[i] = weight * (logTotal - sharpness * actual);
    slope += weight * (mean - actual);
    curvature += weight * (square - mean ** 2);
  }
  return { rowLosses, slopes, slope, curvature };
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
