// Carries a reduced fit from a sample to all the rows. A pass costs rows × units, where the
// normal equations would cost rows × units², and the sample's equations make a few passes enough.
import {
  conjugateGradients,
  copyMatrix,
  createMatrix,
  kernelSums,
  solveCholesky,
  solveTransposed,
  solveUpper,
  type Block,
  type Matrix,
  type Steps,
} from "@rbf/core/fitting";
import { rowsBetween, type System } from "./candidate.js";

export interface Extension {
  readonly centers: Matrix;
  /** The factor of the centers' kernel matrix. */
  readonly basis: Block;
  /** The factor of the sample's normal equations. */
  readonly upper: Block;
  /** The sample's share of the rows. */
  readonly share: number;
  /** The sample's leave-one-out error. */
  readonly loss: number;
}

const PAIRS_BETWEEN_YIELDS = 8e6;
const MOST_BATCH_ROWS = 32_768;
const [LEAST_STEPS, MOST_STEPS] = [3, 20];
const OPERATIONS = 1.5e11;
// It stops once the squared error can fall by less than this share.
const TOLERANCE = 1e-5;

/** Improves `coefficients`, the weights of the features, in place. */
export function* extendToAllRows(
  system: System,
  { centers, basis, upper, share, loss }: Extension,
  coefficients: Matrix,
): Steps<void> {
  const { workspace, kernel, smoothing, x, y } = system;
  const solved = (solve: typeof solveUpper, matrix: Matrix) =>
    workspace.scoped(() => {
      const copy = workspace.copy(matrix);
      solve(workspace, basis, workspace.block(copy));
      return copyMatrix(copy);
    });

  /** F (F' vectors - y) + smoothing vectors, with the rows' weights, and with or without y. */
  function* pass(vectors: Matrix, withTargets: boolean): Steps<Matrix> {
    const weights = solved(solveUpper, vectors);
    const total = createMatrix(centers.rows, y.columns);
    const stride = Math.min(Math.ceil(PAIRS_BETWEEN_YIELDS / centers.rows), MOST_BATCH_ROWS);
    for (let start = 0; start < x.rows; start += stride) {
      const batch = rowsBetween(system, start, start + stride);
      const errors = kernelSums(workspace, batch.x, { kernel, centers, widths: 1 }, weights);
      errors.data.forEach((output, at) => {
        const weight = batch.weights?.[Math.floor(at / y.columns)] ?? 1;
        errors.data[at] = weight * (withTargets ? output - batch.y.data[at] : output);
      });
      const sums = kernelSums(workspace, centers, { kernel, centers: batch.x, widths: 1 }, errors);
      sums.data.forEach((value, at) => (total.data[at] += value));
      yield;
    }
    const product = solved(solveTransposed, total);
    vectors.data.forEach((value, at) => (product.data[at] += smoothing * value));
    return product;
  }

  const affordable =
    (system.effort * OPERATIONS) / (2 * x.rows * centers.rows * (20 + x.columns + y.columns));
  const { solution } = yield* conjugateGradients(
    {
      times: (vectors) => pass(vectors, false),
      precondition: (vectors) =>
        workspace.scoped(() => copyMatrix(solveCholesky(workspace, upper, vectors))),
      isSolved: (_, energy) => share * energy <= TOLERANCE * loss * y.data.length,
      mostSteps: Math.min(Math.max(affordable, LEAST_STEPS), MOST_STEPS),
    },
    yield* pass(coefficients, true),
  );
  solution.data.forEach((change, at) => (coefficients.data[at] -= change));
}
