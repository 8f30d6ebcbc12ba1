import { createMatrix, rowOf, sliceRows, type Matrix } from "../base/matrix.js";
import { indexOfMax } from "../base/statistics.js";
import type { Workspace } from "../engine/workspace.js";
import { asColumn, dot, multiply } from "./multiply.js";

export interface RowSpace {
  /** Orthonormal rows, in the workspace; there are as many as the rank. */
  readonly basis: Matrix;
  /** The row of the matrix that gave each. */
  readonly pivots: number[];
}

/** Takes out of `vector` its part along the rows of `basis`. Both lie in the workspace. */
export function removeSpan(workspace: Workspace, vector: Float64Array, basis: Matrix): void {
  workspace.scoped(() => {
    const addTo = asColumn(vector);
    const along = multiply(workspace, basis, addTo);
    multiply(workspace, basis, along, { transposeA: true, factor: -1, addTo });
  });
}

/**
 * The span of a matrix's rows, by Gram-Schmidt with pivoting. It ends once no row has more than
 * `tolerance` times the longest row's length outside the span. Rows are taken in order up to
 * `leading`, for those that should be kept in preference to others.
 */
export function rowSpace(
  workspace: Workspace,
  matrix: Matrix,
  tolerance: number,
  leading = 0,
): RowSpace {
  const { rows, columns } = matrix;
  const basis = workspace.matrix(Math.min(rows, columns), columns);
  const pivots: number[] = [];
  const mark = workspace.mark();
  const rest = workspace.copy(matrix);
  const lengths = workspace.vector(rows);
  let floor = 0;
  while (pivots.length < basis.rows) {
    lengths.fill(0);
    for (let i = 0; i < rows; i++) {
      const row = rest.data.byteOffset + 8 * i * columns;
      workspace.simd.dotRows(lengths.byteOffset + 8 * i, 1, row, 0, 1, row, columns, 1);
    }
    const pivot = pivots.length < leading ? pivots.length : indexOfMax(lengths);
    if (pivots.length === 0) floor = tolerance ** 2 * lengths[pivot];
    if (!(lengths[pivot] > floor)) break;

    const direction = rowOf(basis, pivots.length);
    direction.set(rowOf(rest, pivot));
    // A second pass restores the orthogonality that cancellation cost the first.
    removeSpan(workspace, direction, sliceRows(basis, 0, pivots.length));
    const length = Math.sqrt(dot(direction, direction));
    for (let j = 0; j < columns; j++) direction[j] /= length;
    workspace.scoped(() => {
      const along = multiply(workspace, rest, asColumn(direction));
      multiply(workspace, along, createMatrix(1, columns, direction), { factor: -1, addTo: rest });
    });
    rowOf(rest, pivot).fill(0);
    pivots.push(pivot);
  }
  workspace.release(mark);
  return { basis: sliceRows(basis, 0, pivots.length), pivots };
}
