import { createMatrix, pickRows, rowOf, transpose, type Matrix } from "../base/matrix.js";
import type { Workspace } from "../engine/workspace.js";
import { dot, multiply } from "../linalg/multiply.js";
import { rowSpace } from "../linalg/orthonormal.js";
import { solveUpper } from "../linalg/triangular.js";
import { tailMatrix } from "../network/polynomial.js";

// A term that the data resolves no better than this would get a wild coefficient.
const TERM_TOLERANCE = 1e-5;

/** The polynomials of the tail that the data can tell apart. */
export interface TailBasis {
  /** Their values on the data, as orthonormal rows, in the workspace. */
  readonly basis: Matrix;
  /** The tail that has these coordinates in the basis, in ordinary memory. */
  coefficients(coordinates: Matrix): Float64Array;
}

export function tailBasis(workspace: Workspace, x: Matrix, degree: number): TailBasis {
  const terms = transpose(tailMatrix(x, degree));
  const lengths = Array.from({ length: terms.rows }, (_, p) => {
    const values = rowOf(terms, p);
    const length = Math.sqrt(dot(values, values)) || 1;
    for (let i = 0; i < values.length; i++) values[i] /= length;
    return length;
  });
  // The constant goes first, so that shifting the targets always just shifts the fit.
  const { basis, pivots } = rowSpace(workspace, terms, TERM_TOLERANCE, 1);
  const triangle = multiply(workspace, basis, pickRows(terms, pivots), { transposeB: true });
  const coefficients = (coordinates: Matrix) =>
    workspace.scoped(() => {
      const solved = workspace.copy(coordinates);
      solveUpper(workspace, workspace.block(triangle), workspace.block(solved));
      const tail = createMatrix(terms.rows, solved.columns);
      pivots.forEach((p, i) =>
        rowOf(tail, p).set(rowOf(solved, i).map((value) => value / lengths[p])),
      );
      return tail.data;
    });
  return { basis, coefficients };
}
