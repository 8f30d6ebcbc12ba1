// Solves smoothed kernel equations without holding their matrix. A wide kernel's matrix is nearly
// F'F for a few rows F, and conjugate gradients make up the rest in a few products.
import {
  copyMatrix,
  createMatrix,
  scaleColumns,
  sliceRows,
  type Matrix,
} from "../../base/matrix.js";
import { extent, sum } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import { conjugateGradients } from "../../linalg/conjugate-gradients.js";
import { dot, lastColumns } from "../../linalg/multiply.js";
import { pivotSpread, solveTransposed } from "../../linalg/triangular.js";
import {
  offTail,
  systemProduct,
  type KernelEquations,
  type KernelSolver,
} from "./kernel-equations.js";
import { PartialCholesky, woodbury } from "./low-rank.js";

// Past this share of the rows, a direct solution is as quick.
const MOST_RANK_SHARE = 0.2;
// How much of a row's diagonal F'F may miss, over the row's ridge: on average, and at most.
// Leave-one-out errors then come out about 2% too large.
const [USUAL_MISS, GREATEST_MISS] = [0.05, 0.5];
const MOST_STEPS = 40;

/** Grows the factor until it misses little. Gives up as soon as that promises to take over `most` rows. */
function* approximate(factor: PartialCholesky, most: number): Steps<boolean> {
  for (let before = { rank: 0, usual: Infinity }; ; yield* factor.grow()) {
    const [{ rank }, shares] = [factor, factor.shares()];
    const usual = sum(shares) / shares.length;
    if (usual <= USUAL_MISS && extent(shares)[1] <= GREATEST_MISS) return true;
    // The miss falls about as a power of the rank, and a little faster.
    const power =
      before.rank > 0 ? Math.log(before.usual / usual) / Math.log(rank / before.rank) : Infinity;
    if (rank === most || usual * (rank / most) ** (1.5 * power) > USUAL_MISS) return false;
    before = { rank, usual };
  }
}

/**
 * For a positive definite kernel and smoothing above 0; undefined if its matrix is not of low rank.
 * It holds workspace memory. `tolerance` is the share of the targets that a residual may be.
 */
export function* lowRankSolver(
  equations: KernelEquations,
  basis: Matrix,
  tolerance: number,
): Steps<KernelSolver | undefined> {
  const { workspace, ridge } = equations;
  const { size } = equations.operator;
  const most = Math.floor(MOST_RANK_SHARE * size);
  const room = createMatrix(basis.rows + most, size, workspace.blank((basis.rows + most) * size));
  const factor = new PartialCholesky(equations, sliceRows(room, basis.rows, Infinity));
  if (!(yield* approximate(factor, most))) return undefined;

  // With D the ridge plus the missed diagonal, F'F + D = √D (I + E'E) √D, where E = F inv(√D).
  room.data.set(basis.data);
  const whitened = sliceRows(room, 0, basis.rows + factor.rank);
  const scales = factor.missed.map((value, row) => (ridge[row] + Math.max(value, 0)) ** -0.5);
  scaleColumns(whitened, scales);
  const { upper, apply } = yield* woodbury(workspace, whitened, basis.rows);

  const scaled = (vectors: Matrix) => ({
    ...vectors,
    data: vectors.data.map((value, at) => value * scales[Math.floor(at / vectors.columns)]),
  });
  const times = (vectors: Matrix) => systemProduct(equations, vectors);
  const projected = (vectors: Matrix) =>
    workspace.scoped(() => copyMatrix(offTail(workspace, basis, vectors)));
  const system = {
    *times(vectors: Matrix) {
      return projected(yield* times(vectors));
    },
    precondition: (vectors: Matrix) =>
      workspace.scoped(() => projected(scaled(apply(workspace.copy(scaled(vectors)))))),
    mostSteps: MOST_STEPS,
  };
  return {
    times,
    *solve(targets) {
      const enough = tolerance ** 2 * dot(targets.data, targets.data);
      const isSolved = ({ data }: Matrix) => dot(data, data) <= enough;
      return (yield* conjugateGradients({ ...system, isSolved }, targets)).solution;
    },
    *addInverse(corner) {
      const own = scales.subarray(size - corner.diagonal.length);
      const last = lastColumns(workspace, whitened, own.length);
      solveTransposed(workspace, upper, workspace.block(last));
      corner.addDiagonal(own.map((scale) => scale * scale)).addGram(scaleColumns(last, own), -1);
    },
    condition: pivotSpread(workspace, upper),
  };
}
