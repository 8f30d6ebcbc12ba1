import { copyMatrix, createMatrix, sliceRows, type Matrix } from "../base/matrix.js";
import type { Steps } from "../base/steps.js";
import { addressIn, blockAt, partOf, transposed, type Block } from "../engine/block.js";
import { addProduct } from "../engine/product.js";
import { substitute } from "../engine/substitution.js";
import type { Workspace } from "../engine/workspace.js";
import { dot, multiply } from "./multiply.js";
import { rowSpace } from "./orthonormal.js";
import { solveTransposed, solveUpper } from "./triangular.js";

export const QR_BATCH_ROWS = 1024;
const PANEL = 32;
// Directions weaker than this, beside the strongest, are rounding error.
export const RANK_TOLERANCE = 1e-12;
const CONDITION_ITERATIONS = 3;

export interface LeastSquaresSolution {
  /** One row an unknown, one column a right-hand side. */
  readonly solution: Matrix;
  readonly rank: number;
  /** An estimate of the condition number of the directions that were kept. */
  readonly condition: number;
}

/**
 * Least squares by Householder QR, on rows that may arrive in batches: memory does not grow with
 * them. Where columns are dependent it gives the shortest solution, as the pseudo-inverse does.
 */
export class LeastSquares {
  readonly #workspace: Workspace;
  /** R, with Q'b beside it. */
  readonly #reduced: Matrix;

  /** `ridge` gives the penalty on each unknown's square; those past its end have none. */
  constructor(
    workspace: Workspace,
    unknowns: number,
    outputs: number,
    ridge: ArrayLike<number> = [],
  ) {
    this.#workspace = workspace;
    this.#reduced = workspace.matrix(unknowns, unknowns + outputs);
    for (let i = 0; i < ridge.length; i++) {
      this.#reduced.data[i * (unknowns + outputs) + i] = Math.sqrt(ridge[i]);
    }
  }

  /** Takes in more equations a x = b. */
  *add(a: Matrix, b: Matrix): Steps<void> {
    const workspace = this.#workspace;
    const { rows: unknowns, columns: stride } = this.#reduced;
    for (let start = 0; start < a.rows; start += QR_BATCH_ROWS) {
      const mark = workspace.mark();
      const rows = Math.min(QR_BATCH_ROWS, a.rows - start);
      // Transposed, so that each column's reflection runs along contiguous memory.
      const batch = blockAt(workspace.reserve(stride * rows), stride, rows);
      const [left, right] = [a, b].map((side) =>
        workspace.block(sliceRows(side, start, start + rows)),
      );
      workspace.setBlock(batch, transposed(left));
      workspace.setBlock(partOf(batch, unknowns, 0), transposed(right));
      for (let first = 0; first < unknowns; first += PANEL) {
        workspace.scoped(() => this.#reflectPanel(batch, first, Math.min(PANEL, unknowns - first)));
        yield;
      }
      workspace.release(mark);
    }
  }

  /** Folds `count` columns of the batch into R, and applies their reflections to the later ones. */
  #reflectPanel(batch: Block, first: number, count: number): void {
    const workspace = this.#workspace;
    const { simd } = workspace;
    const { data: r, columns: stride } = this.#reduced;
    const length = batch.columns;
    const along = workspace.vector(count);
    // The reflections multiply to I - V T V' (Schreiber and Van Loan, 1989). This is the inverse of T.
    const inverseT = workspace.matrix(count, count);
    for (let j = 0; j < count; j++) {
      const v = addressIn(batch, first + j, 0);
      const diagonal = (first + j) * (stride + 1);
      along.fill(0);
      simd.dotRows(along.byteOffset, 1, addressIn(batch, first, 0), length, count, v, length, 1);
      const pivot = r[diagonal];
      const reflected = (pivot > 0 ? -1 : 1) * Math.sqrt(pivot * pivot + along[j]);
      const scale = reflected === 0 ? 0 : 1 / (pivot - reflected);
      const tau = reflected === 0 ? 2 : (reflected - pivot) / reflected;
      r[diagonal] = reflected;
      simd.combineRows(v, scale, v, 0, 0, v, 0, length, 0);
      for (let i = 0; i < j; i++) inverseT.data[i * count + j] = scale * along[i];
      inverseT.data[j * count + j] = 1 / tau;
      for (let i = j + 1; i < count; i++) {
        along[i] = tau * (r[diagonal + i - j] + scale * along[i]);
        r[diagonal + i - j] -= along[i];
        const column = addressIn(batch, first + i, 0);
        simd.combineRows(column, 1, v, 0, 1, along.byteOffset + 8 * i, 0, length, -1);
      }
    }

    const reflectors = partOf(batch, first, 0, count);
    const rest = partOf(batch, first + count, 0);
    const reduced = workspace.block(this.#reduced);
    const change = workspace.copyBlock(partOf(reduced, first, first + count, count));
    const changeBlock = workspace.block(change);
    const corner = first * stride + first + count;
    addProduct(workspace, changeBlock, reflectors, transposed(rest));
    substitute(workspace, transposed(workspace.block(inverseT)), changeBlock, true);
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < rest.rows; j++)
        r[corner + i * stride + j] -= change.data[i * rest.rows + j];
    }
    addProduct(workspace, rest, transposed(changeBlock), reflectors, { factor: -1 });
  }

  /** The equations so far, reduced to a triangle with the same solution: copies of R and Q'b. */
  reduced(): { triangle: Matrix; rightSide: Matrix } {
    const workspace = this.#workspace;
    const [whole, { rows }] = [workspace.block(this.#reduced), this.#reduced];
    return {
      triangle: workspace.copyBlock(partOf(whole, 0, 0, rows, rows)),
      rightSide: workspace.copyBlock(partOf(whole, 0, rows)),
    };
  }

  /** The solution for the equations so far, in ordinary memory. */
  *solve(tolerance = RANK_TOLERANCE): Steps<LeastSquaresSolution> {
    const workspace = this.#workspace;
    const mark = workspace.mark();
    const { triangle, rightSide } = this.reduced();
    const condition = estimateCondition(workspace, triangle);
    let result: LeastSquaresSolution;
    if (tolerance === 0 || condition * tolerance < 1) {
      solveUpper(workspace, workspace.block(triangle), workspace.block(rightSide));
      result = { solution: copyMatrix(rightSide), rank: triangle.rows, condition };
    } else {
      // The shortest solution lies in the span of the rows, where the problem has full rank.
      const { basis } = rowSpace(workspace, triangle, tolerance);
      const inner = new LeastSquares(workspace, basis.rows, rightSide.columns);
      yield* inner.add(multiply(workspace, triangle, basis, { transposeB: true }), rightSide);
      const kept = yield* inner.solve(0);
      const solution = copyMatrix(multiply(workspace, basis, kept.solution, { transposeA: true }));
      result = { ...kept, solution };
    }
    workspace.release(mark);
    return result;
  }
}

/** The Frobenius norm of a triangle over its least singular value, found by inverse iteration. */
function estimateCondition(workspace: Workspace, triangle: Matrix): number {
  const size = triangle.rows;
  if (size === 0) return 1;
  const vector = workspace.vector(size);
  const block = workspace.block(createMatrix(size, 1, vector));
  for (let i = 0; i < size; i++) vector[i] = Math.sin(i + 1);
  let growth = Math.sqrt(dot(vector, vector));
  for (let round = 0; round < CONDITION_ITERATIONS; round++) {
    for (let i = 0; i < size; i++) vector[i] /= growth;
    solveTransposed(workspace, workspace.block(triangle), block);
    solveUpper(workspace, workspace.block(triangle), block);
    growth = Math.sqrt(dot(vector, vector));
  }
  return growth > 0 ? Math.sqrt(growth * dot(triangle.data, triangle.data)) : Infinity;
}

/** The shortest x that minimizes |a x - b|² + Σ ridge[j] x[j]². */
export function* leastSquares(
  workspace: Workspace,
  a: Matrix,
  b: Matrix,
  ridge?: ArrayLike<number>,
): Steps<LeastSquaresSolution> {
  const mark = workspace.mark();
  const problem = new LeastSquares(workspace, a.columns, b.columns, ridge);
  yield* problem.add(a, b);
  const result = yield* problem.solve();
  workspace.release(mark);
  return result;
}
