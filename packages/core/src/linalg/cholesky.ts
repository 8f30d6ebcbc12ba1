import { RbfError } from "../base/errors.js";
import { addToDiagonal, diagonalOf, type Matrix } from "../base/matrix.js";
import type { Steps } from "../base/steps.js";
import { addressIn, partOf, transposed, type Block } from "../engine/block.js";
import { addProduct } from "../engine/product.js";
import { blockRows, substitute } from "../engine/substitution.js";
import type { Workspace } from "../engine/workspace.js";
import { columnSquares, mirrorUpper } from "./multiply.js";
import { invertTransposed, solveTransposed, solveUpper } from "./triangular.js";

/** Factors a small block a row at a time, in scratch, where its rows lie close together. */
function factorDiagonalBlock({ simd, thread }: Workspace, block: Block): boolean {
  const { scratch, doubles } = thread;
  const size = block.rows;
  simd.copyBlock(scratch, size, block.address, block.rowStep, 1, size, size);
  for (let i = 0; i < size; i++) {
    const above = scratch + 8 * i;
    const row = above + 8 * i * size;
    simd.combineRows(row, 1, above, size, i, above, size, size - i, -1);
    const pivot = doubles[row / 8];
    if (!(pivot > 0 && pivot < Infinity)) return false;
    simd.combineRows(row, 1 / Math.sqrt(pivot), row, 0, 0, row, 0, size - i, 0);
  }
  simd.copyBlock(block.address, block.rowStep, scratch, size, 1, size, size);
  return true;
}

/**
 * Factors a symmetric matrix as U'U, reading only its upper triangle. A matrix in the workspace is
 * overwritten. Returns U, or undefined if the matrix is not positive definite to working precision.
 * Once the diagonal that remains is below `singleBelow` it multiplies in float32, which gives a
 * factor that is good only for iterative refinement.
 */
export function* cholesky(
  workspace: Workspace,
  matrix: Matrix,
  { singleBelow = 0 } = {},
): Steps<Block | undefined> {
  const upper = workspace.block(matrix);
  const step = blockRows(upper);
  for (let start = 0; start < upper.rows; start += step) {
    const diagonal = partOf(upper, start, start, step, step);
    let largest = 0;
    for (let i = 0; singleBelow > 0 && i < diagonal.rows; i++) {
      largest = Math.max(largest, workspace.thread.doubles[addressIn(diagonal, i, i) / 8]);
    }
    if (!factorDiagonalBlock(workspace, diagonal)) return undefined;
    const next = start + diagonal.rows;
    if (next === upper.rows) break;
    const panel = partOf(upper, start, next, step);
    substitute(workspace, transposed(diagonal), panel, true);
    const options = { factor: -1, upperOnly: true, single: largest < singleBelow };
    addProduct(workspace, partOf(upper, next, next), transposed(panel), panel, options);
    yield;
  }
  return upper;
}

/** Shares of a matrix's size, from a few roundings up, that are tried in turn on its diagonal. */
export const JITTERS = [1e-14, 1e-12, 1e-10, 1e-8, 1e-6, 1e-4];

/**
 * Cholesky with jitter, for a matrix that only rounding can keep from being definite. `build` makes
 * it in the workspace. `jitter` is the share of each diagonal entry, or of 1 if that is more, which
 * had to be added to it: `least` if that was enough.
 */
export function* choleskyWithJitter(
  workspace: Workspace,
  build: () => Matrix,
  least = 0,
): Steps<{ upper: Block; jitter: number }> {
  for (const jitter of [least, ...JITTERS.filter((larger) => larger > least)]) {
    const mark = workspace.mark();
    const matrix = build();
    const added = diagonalOf(matrix).map((entry) => jitter * Math.max(entry, 1));
    const upper = yield* cholesky(workspace, addToDiagonal(matrix, added));
    if (upper) return { upper, jitter };
    workspace.release(mark);
  }
  const message =
    "The kernel gives no solvable equations on these rows. Choose another kernel, or the default scale.";
  throw new RbfError("numerical", message, { option: "kernel" });
}

/** The solution of U'U x = b, in the workspace. */
export function solveCholesky(workspace: Workspace, upper: Block, b: Matrix): Matrix {
  const x = workspace.copy(b);
  solveTransposed(workspace, upper, workspace.block(x));
  solveUpper(workspace, upper, workspace.block(x));
  return x;
}

/** The logarithm of the determinant of U'U. */
export function logDeterminant({ thread }: Workspace, upper: Block): number {
  let sum = 0;
  for (let i = 0; i < upper.rows; i++) sum += Math.log(thread.doubles[addressIn(upper, i, i) / 8]);
  return 2 * sum;
}

/** The diagonal of the inverse of U'U. */
export function* inverseDiagonal(workspace: Workspace, upper: Block): Steps<Float64Array> {
  const mark = workspace.mark();
  const diagonal = columnSquares(yield* invertTransposed(workspace, upper));
  workspace.release(mark);
  return diagonal;
}

/** The inverse of U'U, in the workspace. */
export function* invertCholesky(workspace: Workspace, upper: Block): Steps<Matrix> {
  const inverse = workspace.matrix(upper.rows, upper.rows);
  const mark = workspace.mark();
  const lower = workspace.block(yield* invertTransposed(workspace, upper));
  const step = blockRows(upper);
  for (let start = 0; start < upper.rows; start += step) {
    const nonzero = partOf(lower, start, 0, step, start + step);
    const corner = partOf(workspace.block(inverse), 0, 0, nonzero.columns, nonzero.columns);
    addProduct(workspace, corner, transposed(nonzero), nonzero, { upperOnly: true });
    yield;
  }
  workspace.release(mark);
  mirrorUpper(inverse);
  return inverse;
}
