// The restricted marginal likelihood of a Gaussian process, summed over blocks of rows.
import type { BoundKernel } from "@rbf/core";
import {
  activationMatrix,
  cholesky,
  createMatrix,
  invertCholesky,
  logDeterminant,
  multiply,
  rowOf,
  sliceRows,
  sum,
  type Matrix,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";

/** Rows that are judged a block at a time, as if the blocks were independent. */
export interface Blocks extends Samples {
  /** Where each block ends. */
  readonly ends: readonly number[];
  /** What merging these rows' repeats averaged away: a sum of squares for each output. */
  readonly scatter: { readonly squares: Float64Array; readonly freedom: number };
  /** The outputs are class indicators, which share one amplitude. */
  readonly sharesAmplitude: boolean;
}

export interface Evidence {
  /** Minus the log likelihood, with the bias and the amplitude at their best. */
  readonly loss: number;
  /** The derivative of the loss with respect to each entry of `x`. */
  readonly inputSlopes: Matrix;
  /** And with respect to the logarithm of the smoothing. */
  readonly smoothingSlope: number;
  /** Each row's target, minus what the rest of its block predicts. */
  readonly errors: Matrix;
}

// Keeps a constant output from having an unbounded likelihood.
const LEAST_SQUARES = 1e-20;

/** P = inv(A) - inv(A) 1 1' inv(A) / (1' inv(A) 1), the inverse once a bias is free. */
function* precisionOf(workspace: Workspace, x: Matrix, kernel: BoundKernel, ridges: Float64Array) {
  const layer = { kernel, centers: x, widths: 1 };
  const system = activationMatrix(workspace, x, layer, { upperOnly: true });
  ridges.forEach((ridge, i) => (system.data[i * (x.rows + 1)] += ridge));
  const upper = yield* cholesky(workspace, system);
  if (!upper) return undefined;
  const precision = yield* invertCholesky(workspace, upper);
  const sums = multiply(
    workspace,
    precision,
    createMatrix(
      x.rows,
      1,
      ridges.map(() => 1),
    ),
  );
  const total = sum(sums.data);
  multiply(workspace, sums, sums, { transposeB: true, factor: -1 / total, addTo: precision });
  return { precision, logVolume: logDeterminant(workspace, upper) + Math.log(total) };
}

/** Carries the derivatives with respect to a kernel matrix back to the rows that made it. */
function pullToRows(workspace: Workspace, x: Matrix, kernel: BoundKernel, slopes: Matrix) {
  const layer = { kernel, centers: x, widths: 1 };
  const { rows, columns } = x;
  const pulls = activationMatrix(workspace, x, layer, { part: "slope", upperOnly: true });
  const [pull, slope] = [pulls.data, slopes.data];
  const totals = new Float64Array(rows);
  for (let i = 0; i < rows; i++) {
    pull[i * rows + i] = 0;
    let total = 0;
    for (let j = i + 1; j < rows; j++) {
      const value = pull[i * rows + j] * slope[i * rows + j];
      pull[i * rows + j] = pull[j * rows + i] = value;
      total += value;
      totals[j] += value;
    }
    totals[i] += total;
  }
  const { data } = multiply(workspace, pulls, x);
  for (let at = 0; at < data.length; at++) {
    data[at] = 4 * (totals[Math.floor(at / columns)] * x.data[at] - data[at]);
  }
  return data;
}

/** The evidence for a kernel of width 1 and a smoothing; undefined if a block is singular. */
export function* weighEvidence(
  workspace: Workspace,
  { x, y, weights, ends, scatter, sharesAmplitude }: Blocks,
  kernel: BoundKernel,
  smoothing: number,
): Steps<Evidence | undefined> {
  const mark = workspace.mark();
  const outputs = y.columns;
  const ridges = Float64Array.from({ length: x.rows }, (_, i) => smoothing / (weights?.[i] ?? 1));
  const errors = createMatrix(x.rows, outputs);
  const squares = scatter.squares.map((value) => value / smoothing + LEAST_SQUARES);
  let logVolume = scatter.freedom * Math.log(smoothing);

  const solved = [];
  for (const [b, end] of ends.entries()) {
    const start = ends[b - 1] ?? 0;
    const points = workspace.hold(sliceRows(x, start, end));
    const block = yield* precisionOf(workspace, points, kernel, ridges.subarray(start, end));
    if (!block) return void workspace.release(mark);
    const { precision } = block;
    const unitWeights = multiply(workspace, precision, sliceRows(y, start, end));
    for (let i = 0, at = start * outputs; i < points.rows; i++) {
      for (let o = 0; o < outputs; o++, at++) {
        const weight = unitWeights.data[i * outputs + o];
        squares[o] += weight * y.data[at];
        errors.data[at] = weight / precision.data[i * (points.rows + 1)];
      }
    }
    logVolume += block.logVolume;
    solved.push({ start, points, precision, unitWeights });
  }

  if (sharesAmplitude) squares.fill(sum(squares) / outputs);
  const freedom = x.rows - ends.length + scatter.freedom;
  const amplitudes = squares.map((value) => value / freedom);
  const loss = ((freedom * sum(amplitudes.map(Math.log))) / outputs + logVolume) / 2;

  // The derivative with respect to A is (P - w w' / amplitude) / 2, averaged over the outputs.
  const inputSlopes = createMatrix(x.rows, x.columns);
  let smoothingSlope =
    scatter.freedom -
    sum(scatter.squares.map((value, o) => value / smoothing / amplitudes[o])) / outputs;
  for (const { start, points, precision, unitWeights } of solved) {
    const shares = amplitudes.map((amplitude) => 1 / Math.sqrt(outputs * amplitude));
    for (let i = 0; i < points.rows; i++) {
      const row = rowOf(unitWeights, i);
      for (let o = 0; o < outputs; o++) row[o] *= shares[o];
    }
    const options = { transposeB: true, upperOnly: true, factor: -1, addTo: precision };
    multiply(workspace, unitWeights, unitWeights, options);
    for (let i = 0; i < points.rows; i++) {
      smoothingSlope += ridges[start + i] * precision.data[i * (points.rows + 1)];
    }
    workspace.scoped(() => {
      const slopes = pullToRows(workspace, points, kernel, precision);
      for (let at = 0; at < slopes.length; at++)
        inputSlopes.data[start * x.columns + at] = slopes[at] / 2;
    });
    yield;
  }
  workspace.release(mark);
  return { loss, inputSlopes, smoothingSlope: smoothingSlope / 2, errors };
}
