// Leave-one-out for a system too large to invert. A row's entries of the inverse are all but
// fixed by its nearest neighbors, so they are taken from the small system that those make.
import { createMatrix, sliceRows, type Matrix } from "../../base/matrix.js";
import type { Steps } from "../../base/steps.js";
import { choleskyWithJitter } from "../../linalg/cholesky.js";
import { asColumn } from "../../linalg/multiply.js";
import { solveUpper } from "../../linalg/triangular.js";
import { visitNeighbors } from "../../spatial/neighbors.js";
import { systemBlock, type KernelEquations } from "./kernel-equations.js";

export interface Stencil {
  /** A row's neighbors, with the row itself last. */
  readonly rows: Int32Array;
  /** Their dot product with the neighbors' targets is the row's leave-one-out error. */
  readonly coefficients: Float64Array;
  /** One over the row's diagonal entry of the inverse. */
  readonly variance: number;
}

/** A stencil of `size` rows for each of the first `count` rows of `x`, which the equations are of. */
export function* findStencils(
  equations: KernelEquations,
  x: Matrix,
  count: number,
  size: number,
): Steps<Stencil[]> {
  const { workspace } = equations;
  const lists: Int32Array[] = [];
  const search = { count: size - 1, admits: (row: number, other: number) => other !== row };
  yield* visitNeighbors(workspace, sliceRows(x, 0, count), x, search, (row, { rows }) =>
    lists.push(Int32Array.of(...rows.reverse(), row)),
  );
  const stencils = [];
  for (const rows of lists) {
    const mark = workspace.mark();
    const { upper } = yield* choleskyWithJitter(workspace, () => systemBlock(equations, rows));
    const column = workspace.vector(rows.length).fill(1, -1);
    solveUpper(workspace, upper, workspace.block(asColumn(column)));
    const last = column.at(-1)!;
    stencils.push({
      rows,
      coefficients: column.map((value) => value / last),
      variance: last ** -2,
    });
    workspace.release(mark);
    yield;
  }
  return stencils;
}

/** A row for each stencil: its dot product with each column of `values`. */
export function applyStencils(stencils: readonly Stencil[], { data, columns }: Matrix): Matrix {
  const result = createMatrix(stencils.length, columns);
  stencils.forEach(({ rows, coefficients }, i) => {
    for (let k = 0; k < rows.length; k++) {
      for (let o = 0; o < columns; o++)
        result.data[i * columns + o] += coefficients[k] * data[rows[k] * columns + o];
    }
  });
  return result;
}
