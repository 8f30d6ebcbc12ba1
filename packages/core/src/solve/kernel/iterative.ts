// A unit on every row, without ever holding the kernel matrix: conjugate gradients on
// (G + Λ) w = y, preconditioned by a low-rank factor plus block Jacobi on what that misses.
import {
  copyMatrix,
  createMatrix,
  invertOrder,
  meanSquare,
  pickRows,
  range,
  type Matrix,
} from "../../base/matrix.js";
import { pickSamples, type Samples } from "../../base/samples.js";
import { clamp } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import { partOf, transposed, type Block } from "../../engine/block.js";
import { addProduct } from "../../engine/product.js";
import type { Workspace } from "../../engine/workspace.js";
import { choleskyWithJitter } from "../../linalg/cholesky.js";
import { conjugateGradients } from "../../linalg/conjugate-gradients.js";
import { solveTransposed, solveUpper } from "../../linalg/triangular.js";
import { divideIntoCells } from "../../spatial/cells.js";
import type { KernelSystem } from "./factored-system.js";
import {
  kernelEquations,
  systemBlock,
  systemProduct,
  type KernelEquations,
} from "./kernel-equations.js";
import { PartialCholesky, woodbury } from "./low-rank.js";
import { applyStencils, findStencils } from "./stencils.js";

export interface IterativeSettings {
  /** It stops once the residual's mean square is this small. */
  readonly tolerance: number;
  readonly mostSteps: number;
  /** The rows that get leave-one-out errors. */
  readonly tested: Int32Array;
}

// A step costs the square of the rows, so more rows repay larger blocks and a higher rank.
const [BLOCKS, LEAST_BLOCK_ROWS, MOST_BLOCK_ROWS] = [32, 400, 1200];
const [ROWS_PER_RANK, MOST_RANK] = [16, 1024];
const [ROWS_PER_NEIGHBOR, LEAST_NEIGHBORS, MOST_NEIGHBORS] = [60, 96, 192];

/**
 * Inverts F'F + C'C, where C'C is what F'F misses within each block of rows. That is
 * C' (I + E'E) C, where E = F inv(C). It holds workspace memory.
 */
function* preconditioner(equations: KernelEquations, sizes: readonly number[]) {
  const { workspace } = equations;
  const { size } = equations.operator;
  const rank = Math.min(Math.ceil(size / ROWS_PER_RANK), MOST_RANK);
  const features = createMatrix(rank, size, workspace.blank(rank * size));
  const factor = new PartialCholesky(equations, features);
  while (factor.rank < rank) yield* factor.grow();

  const blocks: { start: number; upper: Block }[] = [];
  for (let b = 0, start = 0; b < sizes.length; start += sizes[b++]) {
    const own = partOf(workspace.block(features), 0, start, rank, sizes[b]);
    const rows = range(sizes[b]).map((row) => start + row);
    const { upper } = yield* choleskyWithJitter(workspace, () => {
      const missed = systemBlock(equations, rows);
      const options = { upperOnly: true, factor: -1 };
      addProduct(workspace, workspace.block(missed), transposed(own), own, options);
      return missed;
    });
    workspace.scoped(() => {
      const whitened = workspace.block(workspace.copyBlock(transposed(own)));
      solveTransposed(workspace, upper, whitened);
      workspace.setBlock(own, transposed(whitened));
    });
    blocks.push({ start, upper });
    yield;
  }
  const { apply } = yield* woodbury(workspace, features);
  const inBlocks = (solve: typeof solveUpper, vectors: Matrix) => {
    for (const { start, upper } of blocks)
      solve(workspace, upper, partOf(workspace.block(vectors), start, 0, upper.rows));
    return vectors;
  };
  return (vectors: Matrix) =>
    workspace.scoped(() =>
      copyMatrix(inBlocks(solveUpper, apply(inBlocks(solveTransposed, workspace.copy(vectors))))),
    );
}

/** For a positive definite kernel and no tail. `residual` is what the steps left unsolved. */
export function* solveIteratively(
  workspace: Workspace,
  samples: Samples,
  system: Omit<KernelSystem, "degree">,
  { tolerance, mostSteps, tested }: IterativeSettings,
): Steps<{ weights: Matrix; residual: Matrix; leaveOneOut: Matrix }> {
  const { x, y } = samples;
  const cells = divideIntoCells(x, clamp(x.rows / BLOCKS, LEAST_BLOCK_ROWS, MOST_BLOCK_ROWS));
  const sizes = cells.map(({ length }) => length);
  const order = Int32Array.from(cells.flatMap((cell) => [...cell]));
  const sorted = pickSamples(samples, order);
  const equations = kernelEquations(workspace, sorted, system);
  const mark = workspace.mark();
  const solved = yield* conjugateGradients(
    {
      times: (vectors) => systemProduct(equations, vectors),
      precondition: yield* preconditioner(equations, sizes),
      isSolved: (residual) => meanSquare(residual, sorted.weights) <= tolerance,
      mostSteps,
    },
    sorted.y,
  );
  workspace.release(mark);
  const places = invertOrder(order);
  const weights = pickRows(solved.solution, places);
  const residual = pickRows(solved.residual, places);

  // The formula of Rippa (1999), with each weight corrected by a local solve of the residual near it.
  const size = clamp(Math.round(x.rows / ROWS_PER_NEIGHBOR), LEAST_NEIGHBORS, MOST_NEIGHBORS);
  const unsorted = kernelEquations(workspace, samples, system);
  const stencils = yield* findStencils(unsorted, x, tested, size);
  const [errors, own] = [applyStencils(stencils, residual), pickRows(weights, tested)];
  const unsolved = pickRows(residual, tested).data;
  errors.data.forEach((local, at) => {
    const error = local + own.data[at] * stencils[Math.floor(at / y.columns)].variance;
    // That is a finished solve's error. These weights miss a row's near twin by as much as the row.
    errors.data[at] = Math.abs(error) < Math.abs(unsolved[at]) ? unsolved[at] : error;
  });
  return { weights, residual, leaveOneOut: errors };
}
