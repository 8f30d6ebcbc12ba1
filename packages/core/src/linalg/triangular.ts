// Systems with an upper triangular matrix U. What lies below its diagonal is never read.
import type { Matrix } from "../base/matrix.js";
import type { Steps } from "../base/steps.js";
import { addressIn, partOf, transposed, type Block } from "../engine/block.js";
import { addProduct } from "../engine/product.js";
import { blockRows, substitute } from "../engine/substitution.js";
import { addVectorProduct } from "../engine/vector-product.js";
import type { Workspace } from "../engine/workspace.js";

/** Solves the rows of b from `start`, then takes their part out of the rows that remain. */
function solveBlock(
  workspace: Workspace,
  triangle: Block,
  b: Block,
  start: number,
  lower: boolean,
) {
  const step = blockRows(triangle);
  const diagonal = partOf(triangle, start, start, step, step);
  const solved = partOf(b, start, 0, step);
  substitute(workspace, diagonal, solved, lower);
  if (lower) subtract(workspace, triangle, b, start + solved.rows, Infinity, start, solved.rows);
}

/** b[rows] -= triangle[rows, columns] b[columns]. */
function subtract(
  workspace: Workspace,
  triangle: Block,
  b: Block,
  row: number,
  rows: number,
  column: number,
  columns: number,
): void {
  const coupling = partOf(triangle, row, column, rows, columns);
  if (b.rowStep === 1) {
    addVectorProduct(workspace, addressIn(b, row, 0), coupling, addressIn(b, column, 0), -1);
  } else {
    const known = partOf(b, column, 0, columns);
    addProduct(workspace, partOf(b, row, 0, rows), coupling, known, { factor: -1 });
  }
}

/** Overwrites b, which lies in the workspace, with x, where U x = b. */
export function solveUpper(workspace: Workspace, upper: Block, b: Block): void {
  const step = blockRows(upper);
  const last = step * Math.floor((upper.rows - 1) / step);
  for (let start = last; start >= 0; start -= step) {
    // Reading along U's rows, as here, is what its layout favors.
    if (start < last) {
      subtract(workspace, upper, b, start, step, start + step, Infinity);
    }
    solveBlock(workspace, upper, b, start, false);
  }
}

/** Overwrites b, which lies in the workspace, with x, where U' x = b. */
export function solveTransposed(workspace: Workspace, upper: Block, b: Block): void {
  const step = blockRows(upper);
  for (let start = 0; start < upper.rows; start += step) {
    solveBlock(workspace, transposed(upper), b, start, true);
  }
}

/** The inverse of U', which is lower triangular, in the workspace. */
export function* invertTransposed(workspace: Workspace, upper: Block): Steps<Matrix> {
  const size = upper.rows;
  const inverse = workspace.matrix(size, size);
  for (let i = 0; i < size; i++) inverse.data[i * size + i] = 1;
  const step = blockRows(upper);
  for (let start = 0; start < size; start += step) {
    const nonzero = partOf(workspace.block(inverse), 0, 0, size, start + step);
    solveBlock(workspace, transposed(upper), nonzero, start, true);
    yield;
  }
  return inverse;
}

/** The squared ratio of U's largest to smallest pivot: a lower bound on the condition of U'U. */
export function pivotSpread({ thread }: Workspace, upper: Block): number {
  let [least, most] = [Infinity, 0];
  for (let i = 0; i < upper.rows; i++) {
    const pivot = Math.abs(thread.doubles[addressIn(upper, i, i) / 8]);
    least = Math.min(least, pivot);
    most = Math.max(most, pivot);
  }
  return least > 0 ? (most / least) ** 2 : Infinity;
}
