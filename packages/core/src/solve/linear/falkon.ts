// FALKON (Rudi, Carratino and Rosasco, 2017): conjugate gradients on Nyström's normal equations,
// preconditioned by those of a sample. A step costs rows × units, and the equations rows × units².
import { copyMatrix, createMatrix, type Matrix } from "../../base/matrix.js";
import { sliceSamples, type Samples } from "../../base/samples.js";
import { rowsPerStep, type Steps } from "../../base/steps.js";
import type { Block } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import type { Layer } from "../../kernels/activations.js";
import { kernelSums } from "../../kernels/sums.js";
import { solveCholesky } from "../../linalg/cholesky.js";
import { conjugateGradients } from "../../linalg/conjugate-gradients.js";
import { solveTransposed, solveUpper } from "../../linalg/triangular.js";

export interface Falkon {
  readonly layer: Layer;
  readonly smoothing: number;
  /** The factor of the centers' kernel matrix. */
  readonly basis: Block;
  /** The factor of the sample's normal equations. */
  readonly upper: Block;
  /** It stops once a step could take no more than this off the sample's sum of squares. */
  readonly tolerance: number;
  readonly mostSteps: number;
}

// A batch's rows serve as units for one of the two products, and more would outgrow the cache.
const MOST_BATCH_ROWS = 32_768;

/** Improves `coefficients`, the weights of the features, in place. */
export function* refineByFalkon(
  workspace: Workspace,
  samples: Samples,
  { layer, smoothing, basis, upper, tolerance, mostSteps }: Falkon,
  coefficients: Matrix,
): Steps<void> {
  const { centers } = layer;
  const solved = (solve: typeof solveUpper, matrix: Matrix) =>
    workspace.scoped(() => {
      const copy = workspace.copy(matrix);
      solve(workspace, basis, workspace.block(copy));
      return copyMatrix(copy);
    });

  /** F (F' vectors - y) + smoothing vectors, with the rows' weights, and with or without y. */
  function* pass(vectors: Matrix, withTargets: boolean): Steps<Matrix> {
    const weights = solved(solveUpper, vectors);
    const { rows, columns } = samples.y;
    const total = createMatrix(centers.rows, columns);
    const size = rowsPerStep(50 * centers.rows, MOST_BATCH_ROWS);
    yield* workspace.inBatches(rows, size, (start, end) => {
      const batch = sliceSamples(samples, start, end);
      const errors = kernelSums(workspace, batch.x, layer, weights);
      errors.data.forEach((output, at) => {
        const weight = batch.weights?.[Math.floor(at / columns)] ?? 1;
        errors.data[at] = weight * (withTargets ? output - batch.y.data[at] : output);
      });
      const sums = kernelSums(workspace, centers, { ...layer, centers: batch.x }, errors);
      sums.data.forEach((value, at) => (total.data[at] += value));
    });
    const product = solved(solveTransposed, total);
    vectors.data.forEach((value, at) => (product.data[at] += smoothing * value));
    return product;
  }

  const { solution } = yield* conjugateGradients(
    {
      times: (vectors) => pass(vectors, false),
      precondition: (vectors) =>
        workspace.scoped(() => copyMatrix(solveCholesky(workspace, upper, vectors))),
      isSolved: (_, energy) => energy <= tolerance,
      mostSteps,
    },
    yield* pass(coefficients, true),
  );
  solution.data.forEach((change, at) => (coefficients.data[at] -= change));
}
