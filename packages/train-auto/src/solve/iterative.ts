// A unit on every row, without ever holding the kernel matrix: conjugate gradients on
// (G + Λ) w = y, preconditioned by Nyström's approximation plus exact blocks of neighbors.
import {
  activationMatrix,
  conjugateGradients,
  copyMatrix,
  createNetwork,
  invertOrder,
  meanSquare,
  multiply,
  pickRows,
  pickSamples,
  ridgeAt,
  rowOf,
  sliceRows,
  solveCholesky,
  solveTransposed,
  solveUpper,
  subtract,
  systemProduct,
  transpose,
  type Block,
  type Matrix,
  type Steps,
} from "@rbf/core/fitting";
import { neighborhoods } from "../neighborhoods.js";
import { rowsBetween, shifted, type Candidate, type System } from "./candidate.js";
import { factorSteadily, nystrom } from "./nystrom.js";
import { applyStencils, findStencils } from "./stencils.js";

// A step costs the square of the rows, so more rows repay larger blocks.
const [BLOCKS, LEAST_BLOCK_ROWS, MOST_BLOCK_ROWS] = [32, 400, 1200];
const ROWS_PER_LANDMARK = 16;
const MOST_LANDMARKS = 1024;
const [ROWS_PER_NEIGHBOR, LEAST_NEIGHBORS, MOST_NEIGHBORS] = [60, 96, 192];
// A residual with this share of the expected squared error no longer shows in the predictions.
const TOLERANCE = 0.03;
const [LEAST_STEPS, MOST_STEPS] = [6, 60];
const OPERATIONS = 2.2e11;

/**
 * Inverts F'F + C'C, where F holds the features and C'C what they miss within each block. With
 * E = inv(C') F', that is inv(C) (I - E inv(I + E'E) E') inv(C'). It holds workspace memory.
 */
function* preconditioner(system: System, landmarks: Matrix, sizes: readonly number[]) {
  const { workspace, kernel, x } = system;
  const basis = yield* nystrom(workspace, kernel, landmarks);
  const whitened = workspace.matrix(x.rows, landmarks.rows);
  const gram = workspace.matrix(landmarks.rows, landmarks.rows);
  const blocks: { start: number; end: number; upper: Block }[] = [];
  for (const size of sizes) {
    const start = blocks.at(-1)?.end ?? 0;
    const block = rowsBetween(system, start, start + size);
    const features = sliceRows(whitened, start, start + size);
    workspace.scoped(() => transpose(basis.features(block.x), features));
    const missed = () => {
      const addTo = activationMatrix(
        workspace,
        block.x,
        { kernel, centers: block.x, widths: 1 },
        { upperOnly: true },
      );
      return multiply(workspace, features, features, {
        transposeB: true,
        upperOnly: true,
        factor: -1,
        addTo,
      });
    };
    const upper = yield* factorSteadily(workspace, missed, (row) => ridgeAt(block, row));
    solveTransposed(workspace, upper, workspace.block(features));
    multiply(workspace, features, features, { transposeA: true, upperOnly: true, addTo: gram });
    blocks.push({ start, end: start + size, upper });
    yield;
  }
  const inner = yield* factorSteadily(
    workspace,
    () => workspace.copy(gram),
    () => 1,
  );
  return (vectors: Matrix) =>
    workspace.scoped(() => {
      const addTo = workspace.copy(vectors);
      const inBlocks = (solve: typeof solveUpper) => {
        for (const { start, end, upper } of blocks)
          solve(workspace, upper, workspace.block(sliceRows(addTo, start, end)));
      };
      inBlocks(solveTransposed);
      const shared = solveCholesky(
        workspace,
        inner,
        multiply(workspace, whitened, addTo, { transposeA: true }),
      );
      multiply(workspace, whitened, shared, { factor: -1, addTo });
      inBlocks(solveUpper);
      return copyMatrix(addTo);
    });
}

/** `expectedLoss` is a guess at the leave-one-out error, which says how far to go. */
export function* solveIteratively(
  system: System,
  bias: Float64Array,
  expectedLoss: number,
): Steps<Candidate & { unsolved: number }> {
  const { workspace, kernel, smoothing, x, y, effort } = system;
  const cells = neighborhoods(
    x,
    Math.min(Math.max(x.rows / BLOCKS, LEAST_BLOCK_ROWS), MOST_BLOCK_ROWS),
  );
  const order = Int32Array.from(cells.flatMap((cell) => [...cell]));
  const sorted = { ...system, ...pickSamples(system, order) };
  const mark = workspace.mark();
  const landmarks = sliceRows(
    x,
    0,
    Math.min(Math.ceil(x.rows / ROWS_PER_LANDMARK), MOST_LANDMARKS),
  );
  const affordable = (effort * OPERATIONS) / (x.rows ** 2 * (20 + x.columns + y.columns));
  const solved = yield* conjugateGradients(
    {
      times: (vectors) => systemProduct({ ...sorted, width: 1 }, vectors),
      precondition: yield* preconditioner(
        sorted,
        landmarks,
        cells.map(({ length }) => length),
      ),
      isSolved: (residual) =>
        meanSquare(residual, sorted.weights) <= (TOLERANCE / effort) * expectedLoss,
      mostSteps: Math.min(Math.max(affordable, LEAST_STEPS), MOST_STEPS),
    },
    shifted(sorted.y, bias, -1),
  );
  workspace.release(mark);
  const places = invertOrder(order);
  const [weights, residual] = [solved.solution, solved.residual].map((matrix) =>
    pickRows(matrix, places),
  );

  // Rippa's formula, with the weight that one more step near the row would give it.
  const neighbors = Math.min(
    Math.max(Math.round(x.rows / ROWS_PER_NEIGHBOR), LEAST_NEIGHBORS),
    MOST_NEIGHBORS,
  );
  const stencils = yield* findStencils(system, Math.min(neighbors, x.rows));
  const errors = applyStencils(stencils, residual);
  stencils.forEach(({ variance }, i) =>
    rowOf(weights, i).forEach((weight, o) => (errors.data[i * y.columns + o] += weight * variance)),
  );
  return {
    method: "iterative",
    predictor: createNetwork({ kernel, centers: x, widths: 1, weights, tail: bias }),
    smoothing,
    leftOut: subtract(sliceRows(y, 0, errors.rows), errors),
    unsolved: meanSquare(residual, system.weights),
  };
}
