import { createMatrix, pickRows, rowOf, type Matrix } from "../../base/matrix.js";
import { transposed } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import { dot, multiply } from "../../linalg/multiply.js";
import { rowSpace } from "../../linalg/orthonormal.js";
import { solveUpper } from "../../linalg/triangular.js";
import { tailTerms, termValue } from "../../network/polynomial.js";

// A term that the data resolves no better than this would get a wild coefficient.
const TERM_TOLERANCE = 1e-5;

/** The polynomials of the tail that the data can tell apart. */
export interface TailBasis {
  /** Their values on the data, as orthonormal rows, in the workspace. */
  readonly basis: Matrix;
  /** The tail that has these coordinates in the basis, in ordinary memory. */
  readonly coefficients: (coordinates: Matrix) => Float64Array;
}

export function tailBasis(workspace: Workspace, x: Matrix, degree: number): TailBasis {
  const list = tailTerms(x.columns, degree);
  const terms = workspace.matrix(list.length, x.rows);
  const lengths = list.map((term, p) => {
    const values = rowOf(terms, p);
    for (let i = 0; i < x.rows; i++) values[i] = termValue(term, x.data, i * x.columns);
    const length = Math.sqrt(dot(values, values)) || 1;
    for (let i = 0; i < x.rows; i++) values[i] /= length;
    return length;
  });
  // The constant goes first, so that shifting the targets always just shifts the fit.
  const { basis, pivots } = rowSpace(workspace, terms, TERM_TOLERANCE, 1);
  const along = multiply(workspace, terms, basis, { transposeB: true });
  const triangle = transposed(workspace.block(pickRows(along, pivots)));
  const coefficients = (coordinates: Matrix) =>
    workspace.scoped(() => {
      const solved = workspace.copy(coordinates);
      solveUpper(workspace, triangle, workspace.block(solved));
      const { columns } = solved;
      const tail = createMatrix(terms.rows, columns);
      pivots.forEach((p, i) => {
        for (let o = 0; o < columns; o++)
          tail.data[p * columns + o] = solved.data[i * columns + o] / lengths[p];
      });
      return tail.data;
    });
  return { basis, coefficients };
}
