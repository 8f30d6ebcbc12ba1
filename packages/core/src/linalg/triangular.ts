// Systems with an upper triangular matrix U. What lies below its diagonal is never read.
import { addToDiagonal, type Matrix } from "../base/matrix.js";
import type { Steps } from "../base/steps.js";
import { addressIn, partOf, transposed, type Block } from "../engine/block.js";
import { addProduct } from "../engine/product.js";
import { blockRows, substitute } from "../engine/substitution.js";
import { addVectorProduct } from "../engine/vector-product.js";
import type { Workspace } from "../engine/workspace.js";

/** out -= a b. */
function subtractProduct(workspace: Workspace, out: Block, a: Block, b: Block): void {
  if (out.rowStep === 1) addVectorProduct(workspace, out.address, a, b.address, -1);
  else addProduct(workspace, out, a, b, { factor: -1 });
}

/** Solves one block of b's rows, from `start`, then takes their part out of the rows below. */
function substituteForward(workspace: Workspace, lower: Block, b: Block, start: number): void {
  const step = blockRows(lower);
  const solved = partOf(b, start, 0, step);
  substitute(workspace, partOf(lower, start, start, step, step), solved, true);
  const end = start + solved.rows;
  const below = partOf(lower, end, start, Infinity, solved.rows);
  subtractProduct(workspace, partOf(b, end, 0), below, solved);
}

/** Overwrites b, which lies in the workspace, with x, where U x = b. */
export function solveUpper(workspace: Workspace, upper: Block, b: Block): void {
  const step = blockRows(upper);
  const last = step * Math.floor((upper.rows - 1) / step);
  for (let start = last; start >= 0; start -= step) {
    const [rows, end] = [partOf(b, start, 0, step), start + step];
    // Reading along U's rows, as here, is what its layout favors.
    if (start < last)
      subtractProduct(workspace, rows, partOf(upper, start, end, step), partOf(b, end, 0));
    substitute(workspace, partOf(upper, start, start, step, step), rows, false);
  }
}

/** Overwrites b, which lies in the workspace, with x, where U' x = b. */
export function solveTransposed(workspace: Workspace, upper: Block, b: Block): void {
  const step = blockRows(upper);
  for (let start = 0; start < upper.rows; start += step) {
    substituteForward(workspace, transposed(upper), b, start);
  }
}

/** The inverse of U', which is lower triangular, in the workspace. */
export function* invertTransposed(workspace: Workspace, upper: Block): Steps<Matrix> {
  const size = upper.rows;
  const inverse = addToDiagonal(workspace.matrix(size, size), 1);
  const step = blockRows(upper);
  for (let start = 0; start < size; start += step) {
    const nonzero = partOf(workspace.block(inverse), 0, 0, size, start + step);
    substituteForward(workspace, transposed(upper), nonzero, start);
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
