import { sliceRows, type Matrix } from "../base/matrix.js";
import { indexOfMax } from "../base/statistics.js";
import { addressIn } from "../engine/block.js";
import type { Workspace } from "../engine/workspace.js";

export interface RowSpace {
  /** Orthonormal rows, in the workspace; there are as many as the rank. */
  readonly basis: Matrix;
  /** The row of the matrix that gave each. */
  readonly pivots: number[];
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
  const rest = workspace.block(workspace.copy(matrix));
  const along = workspace.blank(rows);
  const { simd, thread } = workspace;
  const squaredLength = (row: number) => {
    thread.doubles[thread.scratch / 8] = 0;
    simd.dotRows(thread.scratch, 1, row, 0, 1, row, columns, 1);
    return thread.doubles[thread.scratch / 8];
  };
  let floor = 0;
  for (let rank = 0; rank < basis.rows; rank++) {
    for (let i = 0; i < rows; i++) along[i] = squaredLength(addressIn(rest, i, 0));
    const pivot = rank < leading ? rank : indexOfMax(along);
    if (rank === 0) floor = tolerance ** 2 * along[pivot];
    if (!(along[pivot] > floor)) break;

    const earlier = basis.data.byteOffset;
    const direction = earlier + 8 * rank * columns;
    const source = addressIn(rest, pivot, 0);
    // A second pass restores the orthogonality that cancellation cost the first.
    simd.dotRows(along.fill(0).byteOffset, 1, earlier, columns, rank, source, columns, 1);
    simd.combineRows(source, 1, earlier, columns, rank, along.byteOffset, 1, columns, -1);
    thread.doubles[along.byteOffset / 8] = 1 / Math.sqrt(squaredLength(source));
    simd.combineRows(direction, 0, source, 0, 1, along.byteOffset, 0, columns, 1);

    simd.dotRows(along.fill(0).byteOffset, 1, rest.address, columns, rows, direction, columns, 1);
    for (let i = 0; i < rows; i++) {
      // The pivot's own row is spent, so it is cleared rather than left with rounding error.
      const kept = i === pivot ? 0 : 1;
      const row = addressIn(rest, i, 0);
      simd.combineRows(row, kept, direction, 0, kept, along.byteOffset + 8 * i, 0, columns, -1);
    }
    pivots.push(pivot);
  }
  workspace.release(mark);
  return { basis: sliceRows(basis, 0, pivots.length), pivots };
}
