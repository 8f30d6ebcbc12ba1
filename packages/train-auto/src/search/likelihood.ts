import { multiply, sum } from "@rbf/core/fitting";
import { mapColumns, scaleValues } from "@rbf/core/internal";
import type { Criterion } from "./criterion.js";

// Keeps a constant output from having an unbounded likelihood.
const LEAST_SQUARES = 1e-20;

/**
 * Minus the restricted log likelihood (REML; Patterson and Thompson, 1971) of a Gaussian process, with
 * each output's amplitude profiled out. Outputs are averaged, since they are seldom independent.
 */
export const likelihood: Criterion = (workspace, data, { blocks, smoothing, errors, pivots }) => {
  const { y, ends } = data;
  const outputs = y.columns;
  // A repeat's distance from its group's mean is pure noise, whose variance is the smoothing.
  const repeats = sum(data.degreesOfFreedom);
  const scatter = mapColumns(data.scatter, (squares) => sum(squares) / smoothing);
  const squares = scatter.map((value) => value + LEAST_SQUARES);
  for (const { start, weights } of blocks) {
    weights.data.forEach(
      (weight, at) => (squares[at % outputs] += weight * y.data[start * outputs + at]),
    );
  }
  const degreesOfFreedom = y.rows - ends.length + repeats;
  const amplitudes = squares.map((value) => value / degreesOfFreedom);
  const logVolume = sum(blocks.map((block) => block.logVolume)) + repeats * Math.log(smoothing);
  const scattered = sum(scatter.map((value, o) => value / amplitudes[o]));
  const logAmplitude = sum(amplitudes.map(Math.log)) / outputs;
  // Minus the log density of a run's targets, given those of the rest of its block.
  const rowLosses = pivots.map((pivot) => (logAmplitude - Math.log(pivot)) / 2);
  for (const { start, weights } of blocks) {
    weights.data.forEach((weight, at) => {
      const square = (weight * errors.data[start * outputs + at]) / amplitudes[at % outputs];
      rowLosses[start + Math.floor(at / outputs)] += square / (2 * outputs);
    });
  }
  return {
    loss: (degreesOfFreedom * logAmplitude + logVolume) / 2,
    rowLosses,
    smoothingSlope: (repeats - scattered / outputs) / 2,
    // (P - w w' / amplitude) / 2.
    matrixSlopes({ precision, weights }) {
      scaleValues(workspace, precision.data, 0.5);
      weights.data.forEach(
        (weight, at) =>
          (weights.data[at] = weight / Math.sqrt(2 * outputs * amplitudes[at % outputs])),
      );
      const options = { transposeB: true, upperOnly: true, factor: -1, addTo: precision };
      return multiply(workspace, weights, weights, options);
    },
  };
};
