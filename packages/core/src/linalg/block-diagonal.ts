// The small systems that give the errors of rows held out of a linear fit, one set of rows at a time.
import { addToDiagonal, copyMatrix, diagonalOf, sliceRows, type Matrix } from "../base/matrix.js";
import { complete } from "../base/steps.js";
import { partOf, transposed } from "../engine/block.js";
import { addProduct } from "../engine/product.js";
import type { Workspace } from "../engine/workspace.js";
import { cholesky, inverseDiagonal, solveCholesky } from "./cholesky.js";
import { columnSquares } from "./multiply.js";

// A pivot with less than this share of what was summed into it is rounding error.
const LEAST_PIVOT_SHARE = 1e-10;

/** A symmetric matrix that is 0 outside consecutive diagonal blocks. It holds workspace memory. */
export class BlockDiagonal {
  readonly #workspace: Workspace;
  readonly diagonal: Float64Array;
  /** The diagonal without what was subtracted from it, which sets the size of its rounding error. */
  readonly #added: Float64Array;
  /** Those of more than one row, as upper triangles. */
  readonly #blocks: { start: number; matrix: Matrix }[] = [];

  /** It starts as zeros. By default each block is one row. */
  constructor(workspace: Workspace, rows: number, sizes: ArrayLike<number> = []) {
    this.#workspace = workspace;
    [this.diagonal, this.#added] = [new Float64Array(rows), new Float64Array(rows)];
    for (let b = 0, start = 0; b < sizes.length; start += sizes[b++]) {
      if (sizes[b] > 1) this.#blocks.push({ start, matrix: workspace.matrix(sizes[b], sizes[b]) });
    }
  }

  addDiagonal(values: Float64Array): this {
    values.forEach((value, i) => (this.#added[i] = this.diagonal[i] += value));
    for (const { start, matrix } of this.#blocks) addToDiagonal(matrix, values.subarray(start));
    return this;
  }

  /** Adds the blocks of `factor` C'C, where C has a column for each row. */
  addGram(columns: Matrix, factor: number): this {
    const workspace = this.#workspace;
    columnSquares(columns).forEach((square, i) => {
      this.diagonal[i] += factor * square;
      if (factor > 0) this.#added[i] += factor * square;
    });
    const options = { factor, upperOnly: true };
    workspace.scoped(() => {
      const whole = this.#blocks.length > 0 ? workspace.block(columns) : undefined;
      for (const { start, matrix } of this.#blocks) {
        const part = partOf(whole!, 0, start, Infinity, matrix.rows);
        addProduct(workspace, workspace.block(matrix), transposed(part), part, options);
      }
    });
    return this;
  }

  /** Adds the blocks of a square matrix's last corner. */
  addCorner({ data, rows }: Matrix): this {
    const first = rows - this.diagonal.length;
    const entry = (i: number, j: number) => data[(first + i) * rows + first + j];
    this.diagonal.forEach((_, i) => (this.#added[i] = this.diagonal[i] += entry(i, i)));
    for (const { start, matrix } of this.#blocks) {
      for (let i = 0, at = 0; i < matrix.rows; i++) {
        for (let j = 0; j < matrix.rows; j++) matrix.data[at++] += entry(start + i, start + j);
      }
    }
    return this;
  }

  /**
   * The solution, the inverse's diagonal, and pivots whose product over a block is its determinant.
   * They are in ordinary memory, and NaN where a block is singular.
   */
  solve(rightSide: Matrix): {
    solution: Matrix;
    inverseDiagonal: Float64Array;
    pivots: Float64Array;
  } {
    const workspace = this.#workspace;
    const isSound = (pivot: number, row: number) =>
      Math.abs(pivot) > LEAST_PIVOT_SHARE * Math.abs(this.#added[row]);
    const pivots = this.diagonal.map((pivot, row) => (isSound(pivot, row) ? pivot : NaN));
    const solution = copyMatrix(rightSide);
    const { data, columns } = solution;
    for (let i = 0, at = 0; i < pivots.length; i++) {
      for (let o = 0; o < columns; o++) data[at++] /= pivots[i];
    }
    const inverse = pivots.map((pivot) => 1 / pivot);
    for (const { start, matrix } of this.#blocks) {
      workspace.scoped(() => {
        const [factor, end] = [workspace.copy(matrix), start + matrix.rows];
        const upper = complete(cholesky(workspace, factor));
        const own = diagonalOf(factor).map((root) => root * root);
        if (upper && own.every((pivot, i) => isSound(pivot, start + i))) {
          pivots.set(own, start);
          const solved = solveCholesky(workspace, upper, sliceRows(rightSide, start, end));
          data.set(solved.data, start * columns);
          inverse.set(complete(inverseDiagonal(workspace, upper)), start);
        } else {
          data.fill(NaN, start * columns, end * columns);
          inverse.fill(NaN, start, end);
          pivots.fill(NaN, start, end);
        }
      });
    }
    return { solution, inverseDiagonal: inverse, pivots };
  }
}
