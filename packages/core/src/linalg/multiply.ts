import { createMatrix, type Matrix } from "../base/matrix.js";
import { blockAt, partOf, transposed } from "../engine/block.js";
import { addProduct, type ProductOptions } from "../engine/product.js";
import { addVectorProduct } from "../engine/vector-product.js";
import type { Workspace } from "../engine/workspace.js";

export interface MultiplyOptions extends ProductOptions {
  readonly transposeA?: boolean;
  readonly transposeB?: boolean;
  /** A matrix in the workspace that the product is added to, in place of a new one. */
  readonly addTo?: Matrix;
}

/** The product a b, in the workspace. Operands that lie elsewhere are copied in for the call. */
export function multiply(
  workspace: Workspace,
  a: Matrix,
  b: Matrix,
  options: MultiplyOptions = {},
): Matrix {
  const { transposeA, transposeB, addTo } = options;
  const rows = transposeA ? a.columns : a.rows;
  const depth = transposeA ? a.rows : a.columns;
  const otherDepth = transposeB ? b.columns : b.rows;
  const columns = transposeB ? b.rows : b.columns;
  const out = addTo ?? workspace.matrix(rows, columns);
  if (depth !== otherDepth || out.rows !== rows || out.columns !== columns) {
    const shapes = `${rows}×${depth} by ${otherDepth}×${columns} into ${out.rows}×${out.columns}`;
    throw new RangeError(`Cannot multiply ${shapes}.`);
  }
  const mark = workspace.mark();
  if (addTo && workspace.hold(addTo) !== addTo)
    throw new RangeError("addTo must lie in the workspace.");
  const blockA = workspace.block(a);
  const blockB = b === a ? blockA : workspace.block(b);
  const left = transposeA ? transposed(blockA) : blockA;
  const right = transposeB ? transposed(blockB) : blockB;
  const { byteOffset } = out.data;
  if (columns === 1) addVectorProduct(workspace, byteOffset, left, right.address, options.factor);
  else if (rows === 1) {
    addVectorProduct(workspace, byteOffset, transposed(right), left.address, options.factor);
  } else addProduct(workspace, blockAt(byteOffset, rows, columns), left, right, options);
  workspace.release(mark);
  return out;
}

/** Multiplies values that lie in the workspace by a factor. */
export function scaleValues(
  { simd }: Workspace,
  { byteOffset, length }: Float64Array,
  factor: number,
): void {
  simd.combineRows(byteOffset, factor, byteOffset, 0, 0, byteOffset, 0, length, 0);
}

/** A list of values seen as a matrix of one column. */
export function asColumn(values: Float64Array): Matrix {
  return createMatrix(values.length, 1, values);
}

/** Copies the upper triangle of a square matrix over the lower. */
export function mirrorUpper({ data, rows }: Matrix): void {
  const TILE = 32;
  for (let start = 0; start < rows; start += TILE) {
    for (let i = start + 1; i < rows; i++) {
      const end = Math.min(i, start + TILE);
      for (let j = start; j < end; j++) data[i * rows + j] = data[j * rows + i];
    }
  }
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The squared length of each column. */
export function columnSquares({ data, rows, columns }: Matrix): Float64Array {
  const squares = new Float64Array(columns);
  for (let k = 0, at = 0; k < rows; k++) {
    for (let i = 0; i < columns; i++, at++) squares[i] += data[at] * data[at];
  }
  return squares;
}

/** A copy of a matrix's last `count` columns, in the workspace. */
export function lastColumns(workspace: Workspace, matrix: Matrix, count: number): Matrix {
  return workspace.copyBlock(partOf(workspace.block(matrix), 0, matrix.columns - count));
}
