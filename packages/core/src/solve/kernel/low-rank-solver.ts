// Solves smoothed kernel equations without holding their matrix. A wide kernel's matrix is nearly
// F'F for a few rows F, and conjugate gradients make up the rest in a few products.
import { copyMatrix, pickRows, sliceRows, type Matrix } from "../../base/matrix.js";
import { createRandom, drawInProportion } from "../../base/random.js";
import { extent, sum } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import { partOf, transposed } from "../../engine/block.js";
import { addProduct } from "../../engine/product.js";
import { cholesky, solveCholesky } from "../../linalg/cholesky.js";
import { conjugateGradients } from "../../linalg/conjugate-gradients.js";
import { columnSquares, dot, multiply } from "../../linalg/multiply.js";
import { pivotSpread, solveTransposed } from "../../linalg/triangular.js";
import { activationMatrix } from "../../kernels/activations.js";
import {
  offTail,
  ridgeAt,
  systemProduct,
  type KernelEquations,
  type KernelSolver,
} from "./kernel-equations.js";

const BLOCK = 128;
// Past this share of the rows, a direct solution is as quick.
const MOST_RANK_SHARE = 0.2;
// How much of a row's diagonal F'F may miss, over the row's ridge: on average, and at most.
// Leave-one-out errors then come out about 2% too large.
const [USUAL_MISS, GREATEST_MISS] = [0.05, 0.5];
// Of the ridge. It keeps a block of rows that nearly repeat one another definite.
const JITTER = 1e-3;
const MOST_STEPS = 40;

/** Appends to the first `rank` rows of `features` those that make F'F match G on the `pivots`. */
function* addFeatures(
  equations: KernelEquations,
  features: Matrix,
  rank: number,
  pivots: Int32Array,
): Steps<Matrix | undefined> {
  const { workspace, x, kernel, width } = equations;
  const mark = workspace.mark();
  const pickColumns = ({ data, rows, columns }: Matrix) => {
    const picked = workspace.matrix(rows, BLOCK);
    for (let k = 0; k < rows; k++) {
      for (let j = 0; j < BLOCK; j++) picked.data[k * BLOCK + j] = data[k * columns + pivots[j]];
    }
    return picked;
  };
  const [earlier, added] = [sliceRows(features, 0, rank), sliceRows(features, rank, rank + BLOCK)];
  added.data.set(
    activationMatrix(workspace, pickRows(x, pivots), { kernel, centers: x, widths: width }).data,
  );
  multiply(workspace, pickColumns(earlier), earlier, {
    transposeA: true,
    factor: -1,
    addTo: added,
  });
  const corner = pickColumns(added);
  pivots.forEach((row, j) => (corner.data[j * (BLOCK + 1)] += JITTER * ridgeAt(equations, row)));
  const upper = yield* cholesky(workspace, corner);
  if (upper) solveTransposed(workspace, upper, workspace.block(added));
  workspace.release(mark);
  return upper && added;
}

/**
 * Randomly pivoted Cholesky (Chen, Epperly, Tropp and Webber), into `room`. Gives the rank and each
 * row's missed diagonal, or undefined as soon as the rank promises to be too great.
 */
function* approximate(
  equations: KernelEquations,
  room: Matrix,
): Steps<{ rank: number; missed: Float64Array } | undefined> {
  const random = createRandom(room.columns);
  const missed = new Float64Array(room.columns).fill(equations.kernel.atZero);
  for (let [rank, before] = [0, Infinity]; ; rank += BLOCK) {
    const shares = missed.map((value, row) => Math.max(value, 0) / ridgeAt(equations, row));
    const usual = sum(shares) / shares.length;
    if (usual <= USUAL_MISS && extent(shares)[1] <= GREATEST_MISS) return { rank, missed };
    // The miss falls about as a power of the rank, and a little faster.
    const power =
      rank > BLOCK ? Math.log(before / usual) / Math.log(rank / (rank - BLOCK)) : Infinity;
    if (rank + BLOCK > room.rows || usual * (rank / room.rows) ** (1.5 * power) > USUAL_MISS)
      return undefined;
    before = usual;

    // Drawn by their squares, the worst rows are all but sure to be taken.
    const pivots = drawInProportion(
      shares.map((share) => share * share),
      BLOCK,
      random,
    );
    const added = yield* addFeatures(equations, room, rank, pivots);
    if (!added) return undefined;
    columnSquares(added).forEach((square, row) => (missed[row] -= square));
    yield;
  }
}

/**
 * For a positive definite kernel and smoothing above 0; undefined if its matrix is not of low rank.
 * It holds workspace memory. `tolerance` is the length that a solution's residual may have.
 */
export function* lowRankSolver(
  equations: KernelEquations,
  basis: Matrix,
  tolerance: number,
): Steps<KernelSolver | undefined> {
  const { workspace, x } = equations;
  const most = basis.rows + Math.floor(MOST_RANK_SHARE * x.rows);
  const room = { data: workspace.blank(most * x.rows), rows: most, columns: x.rows };
  const found = yield* approximate(equations, sliceRows(room, basis.rows, most));
  if (!found) return undefined;

  // With D the ridge plus the missed diagonal, and E = F inv(√D), Woodbury's identity inverts
  // F'F + D as inv(√D) (I - E' inv(I + E E') E) inv(√D). The tail's terms join F, without that I.
  room.data.set(basis.data);
  const whitened = sliceRows(room, 0, basis.rows + found.rank);
  const scales = found.missed.map(
    (value, row) => (ridgeAt(equations, row) + Math.max(value, 0)) ** -0.5,
  );
  for (let at = 0; at < whitened.data.length; at += x.rows) {
    for (let i = 0; i < x.rows; i++) whitened.data[at + i] *= scales[i];
  }
  const inner = workspace.matrix(whitened.rows, whitened.rows);
  for (let start = 0; start < x.rows; start += 8 * BLOCK) {
    const part = partOf(workspace.block(whitened), 0, start, Infinity, 8 * BLOCK);
    addProduct(workspace, workspace.block(inner), part, transposed(part), { upperOnly: true });
    yield;
  }
  for (let k = basis.rows; k < inner.rows; k++) inner.data[k * (inner.rows + 1)]++;
  const upper = yield* cholesky(workspace, inner);
  if (!upper) return undefined;

  const scaled = ({ data, rows, columns }: Matrix) => ({
    rows,
    columns,
    data: data.map((value, at) => value * scales[Math.floor(at / columns)]),
  });
  const times = (vectors: Matrix) => systemProduct(equations, vectors);
  const projected = (vectors: Matrix) =>
    workspace.scoped(() => copyMatrix(offTail(workspace, basis, vectors)));
  const system = {
    *times(vectors: Matrix) {
      return projected(yield* times(vectors));
    },
    precondition: (vectors: Matrix) =>
      workspace.scoped(() => {
        const addTo = workspace.copy(scaled(vectors));
        const shared = solveCholesky(workspace, upper, multiply(workspace, whitened, addTo));
        return projected(
          scaled(multiply(workspace, whitened, shared, { transposeA: true, factor: -1, addTo })),
        );
      }),
    isSolved: ({ data }: Matrix) => dot(data, data) <= tolerance ** 2,
    mostSteps: MOST_STEPS,
  };
  return {
    times,
    *solve(targets) {
      return (yield* conjugateGradients(system, targets)).solution;
    },
    *inverseDiagonal(count) {
      const [first, size] = [x.rows - count, whitened.rows];
      const last = workspace.matrix(size, count);
      workspace.simd.copyBlock(
        last.data.byteOffset,
        count,
        whitened.data.byteOffset + 8 * first,
        x.rows,
        1,
        size,
        count,
      );
      solveTransposed(workspace, upper, workspace.block(last));
      return columnSquares(last).map((leverage, i) =>
        leverage < 1 - 1e-12 ? (1 - leverage) * scales[first + i] ** 2 : NaN,
      );
    },
    condition: pivotSpread(workspace, upper),
  };
}
