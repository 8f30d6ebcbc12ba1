// Class probabilities: the softmax of one rising function of the scores, so that the likeliest
// class is the one predicted. Outside the data they fade to the base rates.
import { RbfError } from "../../base/errors.js";
import { createMatrix, rowOf, type Matrix } from "../../base/matrix.js";
import { clamp, softmax } from "../../base/statistics.js";
import type { ModelDefinition } from "../definition.js";
import { distancesBeyond } from "./outside.js";
import { uncalibrated, type ScoreCurve } from "./uncertainty.js";

/** How much of the way from the first knot to `score` lies along one piece of the curve. */
export function runAlong(knots: Float64Array, piece: number, score: number): number {
  if (piece === 0) return Math.min(score - knots[0], 0);
  const end = piece < knots.length ? Math.min(score, knots[piece]) : score;
  return Math.max(end - knots[piece - 1], 0);
}

function logitOf({ knots, slopes }: ScoreCurve, score: number): number {
  let logit = 0;
  for (let piece = 0; piece < slopes.length; piece++)
    logit += slopes[piece] * runAlong(knots, piece, score);
  return clamp(logit, -1e300, 1e300);
}

export function classProbabilities(definition: ModelDefinition, x: Matrix, scores: Matrix): Matrix {
  const { uncertainty, target } = definition;
  if (!target.classes) {
    const message = `The model predicts numbers, not classes. Use predictInterval, or train with task: "classification".`;
    throw new RbfError("unsupported", message);
  }
  const curve = uncertainty?.probabilities;
  if (!curve) throw uncalibrated("held-out scores to calibrate probabilities on");
  const result = createMatrix(scores.rows, scores.columns);
  distancesBeyond(definition, uncertainty, x).forEach((beyond, i) => {
    // Outside the data a score says little, however large it grows.
    const temperature = Math.min(1 + (beyond / (uncertainty.radius || 1)) ** 2, 1e6);
    const row = rowOf(result, i);
    rowOf(scores, i).forEach((score, k) => {
      const base = curve.baseLogits?.[k] ?? 0;
      row[k] = base + (logitOf(curve, score) - base) / temperature;
    });
    softmax(row);
  });
  return result;
}
