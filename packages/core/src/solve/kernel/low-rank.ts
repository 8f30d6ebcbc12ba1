// The two halves of a low-rank preconditioner: rows F for which the kernel matrix G is nearly F'F,
// and the inverse of F'F plus a simpler matrix that stands for the rest.
import { addToDiagonal, pickValues, sliceRows, type Matrix } from "../../base/matrix.js";
import { createRandom, drawInProportion, type Random } from "../../base/random.js";
import { rowsPerStep, type Steps } from "../../base/steps.js";
import { partOf, transposed } from "../../engine/block.js";
import { addProduct } from "../../engine/product.js";
import type { Workspace } from "../../engine/workspace.js";
import { choleskyWithJitter, solveCholesky } from "../../linalg/cholesky.js";
import { columnSquares, multiply } from "../../linalg/multiply.js";
import { solveTransposed } from "../../linalg/triangular.js";
import type { KernelEquations } from "./kernel-equations.js";

const PIVOTS_AT_A_TIME = 128;
// This share of the ridge is added to each pivot, to keep a block of near-duplicate rows definite.
const JITTER = 1e-3;

/**
 * Randomly pivoted Cholesky (Chen, Epperly, Tropp and Webber, 2022), a block of pivots at a time.
 * It holds workspace memory.
 */
export class PartialCholesky {
  /** Each row's entry on the diagonal of G - F'F. */
  readonly missed: Float64Array;
  rank = 0;
  readonly #equations: KernelEquations;
  readonly #room: Matrix;
  readonly #random: Random;

  /** F is written into `room`, a matrix in the workspace with a column for each row. */
  constructor(equations: KernelEquations, room: Matrix) {
    [this.#equations, this.#room] = [equations, room];
    this.#random = createRandom(room.columns);
    this.missed = equations.operator.diagonal();
  }

  /** What is missed of each row, over its ridge. */
  shares(): Float64Array {
    return this.missed.map((value, row) => Math.max(value, 0) / (this.#equations.ridge[row] || 1));
  }

  /** Adds a block of rows to F, or as many as there is room for. */
  *grow(): Steps<void> {
    const { workspace, operator, ridge } = this.#equations;
    const earlier = sliceRows(this.#room, 0, this.rank);
    const added = sliceRows(this.#room, this.rank, this.rank + PIVOTS_AT_A_TIME);
    // Drawn in proportion to their squares, the worst rows are all but sure to be taken.
    const masses = this.shares().map((share) => share * share);
    const pivots = drawInProportion(masses, added.rows, this.#random);
    const pickColumns = ({ data, rows, columns }: Matrix) => {
      const picked = workspace.matrix(rows, pivots.length);
      for (let k = 0, at = 0; k < rows; k++)
        for (const j of pivots) picked.data[at++] = data[k * columns + j];
      return picked;
    };
    const mark = workspace.mark();
    added.data.set(operator.block(pivots).data);
    const subtracting = { transposeA: true, factor: -1, addTo: added };
    multiply(workspace, pickColumns(earlier), earlier, subtracting);
    const jitter = pickValues(ridge, pivots).map((value) => JITTER * value);
    const { upper } = yield* choleskyWithJitter(workspace, () =>
      addToDiagonal(pickColumns(added), jitter),
    );
    solveTransposed(workspace, upper, workspace.block(added));
    workspace.release(mark);
    columnSquares(added).forEach((square, row) => (this.missed[row] -= square));
    this.rank += added.rows;
    yield;
  }
}

/**
 * Woodbury's identity: inv(I + E'E) = I - E' inv(I + E E') E. The first `free` rows of E go without
 * that inner I, as the tail's terms go without a penalty. It holds workspace memory.
 */
export function* woodbury(workspace: Workspace, whitened: Matrix, free = 0) {
  const inner = workspace.matrix(whitened.rows, whitened.rows);
  const size = rowsPerStep(whitened.rows ** 2 / 2, 1024);
  yield* workspace.inBatches(whitened.columns, size, (start, end) => {
    const part = partOf(workspace.block(whitened), 0, start, Infinity, end - start);
    addProduct(workspace, workspace.block(inner), part, transposed(part), { upperOnly: true });
  });
  addToDiagonal(inner, new Float64Array(inner.rows).fill(1, free));
  const { upper } = yield* choleskyWithJitter(workspace, () => workspace.copy(inner));
  /** Overwrites vectors in the workspace with the inverse times them. */
  const apply = (addTo: Matrix) => {
    const shared = solveCholesky(workspace, upper, multiply(workspace, whitened, addTo));
    return multiply(workspace, whitened, shared, { transposeA: true, factor: -1, addTo });
  };
  return { upper, apply };
}
