// Evaluates a model-selection criterion on the kernel matrix A = G + smoothing, one block of rows
// at a time, with its gradient by the rows' positions (Rasmussen and Williams, 2006, chapter 5).
import type { BoundKernel, Matrix } from "@rbf/core";
import {
  activationMatrix,
  cholesky,
  createMatrix,
  multiply,
  sliceRows,
  sum,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import {
  addToDiagonal,
  asColumn,
  BlockDiagonal,
  invertCholesky,
  logDeterminant,
} from "@rbf/core/internal";
import type { RowBlocks } from "./blocks.js";

/** A block's system, solved. Its matrices lie in the workspace. */
export interface SolvedBlock {
  /** Its first row among those of all the blocks. */
  readonly start: number;
  readonly points: Matrix;
  /** P = inv(A) - inv(A) 1 1' inv(A) / (1' inv(A) 1): the inverse, once a bias is free. */
  readonly precision: Matrix;
  /** The sizes of the runs of rows that are held out together, and the part of P within each. */
  readonly runs: Int32Array;
  readonly withinRuns: BlockDiagonal;
  /** The units' weights, P y. */
  readonly weights: Matrix;
  /** ln det A + ln (1' inv(A) 1). */
  readonly logVolume: number;
}

export interface Solved {
  readonly blocks: readonly SolvedBlock[];
  readonly smoothing: number;
  /** Each row's target, minus what its block predicts without the row's run. */
  readonly errors: Matrix;
  /** Their product over a run is the determinant of the inverse of its errors' covariance. */
  readonly pivots: Float64Array;
}

/** A loss in nats, so that a prior can be added to it. */
export type Criterion = (
  workspace: Workspace,
  data: RowBlocks,
  solved: Solved,
) => {
  readonly loss: number;
  /** Summed over a run, how much less the loss would be without that run. */
  readonly rowLosses: Float64Array;
  /** Its derivative with respect to the log smoothing, apart from what passes through A. */
  readonly smoothingSlope: number;
  /** Its derivative with respect to a block's A, as an upper triangle. It may spoil the block. */
  matrixSlopes(block: SolvedBlock): Matrix;
};

export interface Evaluation {
  readonly loss: number;
  readonly rowLosses: Float64Array;
  readonly errors: Matrix;
  /** The derivative of the loss with respect to each entry of `x`. */
  readonly inputSlopes: Matrix;
  /** And with respect to the logarithm of the smoothing. */
  readonly smoothingSlope: number;
}

// Keeps rows of great weight, whose own ridge is tiny, from making a block singular.
const JITTER = 1e-13;

function* precisionOf(workspace: Workspace, x: Matrix, kernel: BoundKernel, ridges: Float64Array) {
  const layer = { kernel, centers: x, widths: 1 };
  const system = activationMatrix(workspace, x, layer, { upperOnly: true });
  const upper = yield* cholesky(workspace, addToDiagonal(system, ridges));
  if (!upper) return undefined;
  const precision = yield* invertCholesky(workspace, upper);
  const sums = multiply(workspace, precision, asColumn(new Float64Array(x.rows).fill(1)));
  const total = sum(sums.data);
  multiply(workspace, sums, sums, { transposeB: true, factor: -1 / total, addTo: precision });
  return { precision, logVolume: logDeterminant(workspace, upper) + Math.log(total) };
}

/** The gradient by row i is 4 Σ_j slopes[i][j] φ'(t_ij) (x_i - x_j). */
function gradientByRows(workspace: Workspace, x: Matrix, kernel: BoundKernel, slopes: Matrix) {
  const layer = { kernel, centers: x, widths: 1 };
  const { rows, columns } = x;
  const products = activationMatrix(workspace, x, layer, { part: "slope", upperOnly: true });
  const [product, slope] = [products.data, slopes.data];
  const totals = new Float64Array(rows);
  for (let i = 0; i < rows; i++) {
    product[i * rows + i] = 0;
    let total = 0;
    for (let j = i + 1; j < rows; j++) {
      const value = product[i * rows + j] * slope[i * rows + j];
      product[i * rows + j] = product[j * rows + i] = value;
      total += value;
      totals[j] += value;
    }
    totals[i] += total;
  }
  const { data } = multiply(workspace, products, x);
  for (let i = 0, at = 0; i < rows; i++) {
    for (let k = 0; k < columns; k++, at++) data[at] = 4 * (totals[i] * x.data[at] - data[at]);
  }
  return data;
}

/** The criterion for a kernel of width 1 and a smoothing; undefined if a block is singular. */
export function* judge(
  workspace: Workspace,
  data: RowBlocks,
  criterion: Criterion,
  kernel: BoundKernel,
  smoothing: number,
): Steps<Evaluation | undefined> {
  const { x, y, ends } = data;
  const mark = workspace.mark();
  const ridges = new Float64Array(x.rows).map(
    (_, i) => smoothing / (data.weights?.[i] ?? 1) + JITTER,
  );
  const errors = createMatrix(y.rows, y.columns);
  const pivots = new Float64Array(y.rows);
  const blocks: SolvedBlock[] = [];
  for (const [b, end] of ends.entries()) {
    const start = ends[b - 1] ?? 0;
    const points = workspace.hold(sliceRows(x, start, end));
    const block = yield* precisionOf(workspace, points, kernel, ridges.subarray(start, end));
    if (!block) {
      workspace.release(mark);
      return undefined;
    }
    const weights = multiply(workspace, block.precision, sliceRows(y, start, end));
    // Held-out errors, by the formula of Rippa (1999) for runs of rows.
    const runs = data.runs[b];
    const withinRuns = new BlockDiagonal(workspace, points.rows, runs).addCorner(block.precision);
    const held = withinRuns.solve(weights);
    // A run that rounding error hides counts as if the fit knew nothing of it.
    held.solution.data.forEach((error, i) => {
      const at = start * y.columns + i;
      errors.data[at] = Number.isNaN(error) ? y.data[at] : error;
    });
    pivots.set(held.pivots, start);
    blocks.push({ ...block, start, points, runs, withinRuns, weights });
  }

  const judged = criterion(workspace, data, { blocks, smoothing, errors, pivots });
  const inputSlopes = createMatrix(x.rows, x.columns);
  let { smoothingSlope } = judged;
  for (const block of blocks) {
    const { start, points } = block;
    workspace.scoped(() => {
      const slopes = judged.matrixSlopes(block);
      for (let i = 0; i < points.rows; i++) {
        smoothingSlope += ridges[start + i] * slopes.data[i * (points.rows + 1)];
      }
      inputSlopes.data.set(gradientByRows(workspace, points, kernel, slopes), start * x.columns);
    });
    yield;
  }
  workspace.release(mark);
  return { loss: judged.loss, rowLosses: judged.rowLosses, errors, inputSlopes, smoothingSlope };
}
