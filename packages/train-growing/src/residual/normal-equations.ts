import { RbfError, type Matrix } from "@rbf/core";
import {
  cholesky,
  type Block,
  mirrorUpper,
  multiply,
  requireMemory,
  sliceRows,
  termCount,
  weightedEquations,
  type Layer,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";

const OPERATIONS_BETWEEN_YIELDS = 4e8;
// Keeps the factor meaningful where units or the tail's terms all but repeat one another.
const FIRST_JITTER = 1e-11;
const [LEAST_BATCH_ROWS, MOST_BATCH_ROWS] = [32, 2048];

/** H'H and H'y in the workspace, where H holds the tail's terms and then the activations. */
export function* normalEquations(
  workspace: Workspace,
  { x, y, weights }: Samples,
  layer: Layer,
  degree: number,
): Steps<{ gram: Matrix; rightSide: Matrix }> {
  const size = termCount(x.columns, degree) + layer.centers.rows;
  requireMemory(3 * 8 * size * size, "Comparing every pair of units", "Use a smaller model.");
  const [gram, rightSide] = [workspace.matrix(size, size), workspace.matrix(size, y.columns)];
  const affordable = Math.floor(OPERATIONS_BETWEEN_YIELDS / size ** 2);
  const rows = Math.min(Math.max(affordable, LEAST_BATCH_ROWS), MOST_BATCH_ROWS);
  for (let start = 0; start < x.rows; start += rows) {
    workspace.scoped(() => {
      const [batchX, batchY] = [x, y].map((matrix) => sliceRows(matrix, start, start + rows));
      const batch = { x: batchX, y: batchY, weights: weights?.subarray(start, start + rows) };
      const [design, targets] = weightedEquations(workspace, batch, layer, degree);
      multiply(workspace, design, design, { transposeA: true, upperOnly: true, addTo: gram });
      multiply(workspace, design, targets, { transposeA: true, addTo: rightSide });
    });
    yield;
  }
  mirrorUpper(gram);
  return { gram, rightSide };
}

/** The Cholesky factor, in the workspace, of H'H with a ridge on all but the first `terms` columns. */
export function* factorWithRidge(
  workspace: Workspace,
  gram: Matrix,
  terms: number,
  ridge: number,
): Steps<Block> {
  const mark = workspace.mark();
  for (let jitter = FIRST_JITTER; jitter < 1; jitter *= 100) {
    const system = workspace.copy(gram);
    for (let i = 0, at = 0; i < gram.rows; i++, at += gram.rows + 1) {
      system.data[at] += (i < terms ? 0 : ridge) + jitter * (gram.data[at] || 1);
    }
    const upper = yield* cholesky(workspace, system);
    if (upper) return upper;
    workspace.release(mark);
  }
  throw new RbfError("numerical", "The units' activations are not finite. Try the default scale.");
}
