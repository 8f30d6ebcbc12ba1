// The matrix G + Λ of a unit on every row, where G holds the kernel's values between rows and Λ the
// smoothing over the rows' weights.
import { copyMatrix, sliceRows, transpose, type Matrix } from "../../base/matrix.js";
import type { Steps } from "../../base/steps.js";
import { addSymmetricSums } from "../../engine/symmetric-sums.js";
import { packUnits } from "../../engine/units.js";
import type { Workspace } from "../../engine/workspace.js";
import type { BoundKernel } from "../../kernels/kernel.js";
import { programOf } from "../../kernels/programs.js";
import { multiply } from "../../linalg/multiply.js";
import { activationMatrix } from "../../kernels/activations.js";
import { packWeights } from "../../kernels/sums.js";

export interface KernelEquations {
  readonly workspace: Workspace;
  readonly x: Matrix;
  readonly weights?: Float64Array;
  readonly kernel: BoundKernel;
  readonly width: number;
  readonly smoothing: number;
}

/** The equations, ready to solve for weights that are orthogonal to the tail's terms. */
export interface KernelSolver {
  /** (G + Λ) times the vectors. */
  times(vectors: Matrix): Steps<Matrix>;
  /** Roughly the weights for targets that are off the tail. */
  solve(targets: Matrix): Steps<Matrix>;
  /** For each of the last `count` rows, its weight's derivative by its target; NaN if the tail needs that row. */
  inverseDiagonal(count: number): Steps<Float64Array>;
  readonly condition: number;
}

const TILE_ROWS = 768;
const PAIRS_BETWEEN_YIELDS = 4e7;
// For more vectors, a matrix product repays writing the kernel's values out.
const MOST_FUSED_VECTORS = 8;

export function ridgeAt(
  { smoothing, weights }: Pick<KernelEquations, "smoothing" | "weights">,
  row: number,
): number {
  return smoothing / (weights?.[row] ?? 1);
}

/** Adds `sign` Λ times the vectors to `sums`, and returns those. */
export function addRidge(
  equations: KernelEquations,
  sums: Matrix,
  vectors: Matrix,
  sign = 1,
): Matrix {
  for (let i = 0; equations.smoothing > 0 && i < sums.data.length; i++) {
    sums.data[i] += sign * ridgeAt(equations, Math.floor(i / sums.columns)) * vectors.data[i];
  }
  return sums;
}

/** In the workspace, the vectors less their parts along the orthonormal rows of `basis`. */
export function offTail(workspace: Workspace, basis: Matrix, vectors: Matrix): Matrix {
  const addTo = workspace.copy(vectors);
  const along = multiply(workspace, basis, addTo);
  return multiply(workspace, basis, along, { transposeA: true, factor: -1, addTo });
}

function* fusedProduct(
  { workspace, kernel, width, x }: KernelEquations,
  vectors: Matrix,
): Steps<Matrix> {
  const weights = workspace.block(packWeights(workspace, vectors));
  const job = { x: workspace.block(x), units: packUnits(workspace, x, width), weights };
  const sums = workspace.matrix(weights.rows, weights.columns);
  const rows = 8 * Math.ceil(PAIRS_BETWEEN_YIELDS / x.rows / 8);
  for (let start = 0; start < x.rows; start += rows) {
    const end = Math.min(start + rows, x.rows);
    addSymmetricSums(workspace, workspace.block(sums), { ...job, start, end }, programOf(kernel));
    yield;
  }
  return sliceRows(transpose(sums), 0, x.rows);
}

function* tiledProduct(
  { workspace, kernel, width, x }: KernelEquations,
  given: Matrix,
): Steps<Matrix> {
  const [points, vectors] = [workspace.hold(x), workspace.hold(given)];
  const product = workspace.matrix(given.rows, given.columns);
  const part = (matrix: Matrix, start: number) => sliceRows(matrix, start, start + TILE_ROWS);
  for (let i = 0; i < x.rows; i += TILE_ROWS) {
    for (let j = i; j < x.rows; j += TILE_ROWS) {
      workspace.scoped(() => {
        const layer = { kernel, centers: part(points, j), widths: width };
        const tile = activationMatrix(workspace, part(points, i), layer);
        multiply(workspace, tile, part(vectors, j), { addTo: part(product, i) });
        if (j > i)
          multiply(workspace, tile, part(vectors, i), {
            transposeA: true,
            addTo: part(product, j),
          });
      });
      yield;
    }
  }
  return copyMatrix(product);
}

/** (G + Λ) times the vectors, in ordinary memory. G is symmetric, so each value above its diagonal serves twice. */
export function* systemProduct(equations: KernelEquations, vectors: Matrix): Steps<Matrix> {
  const mark = equations.workspace.mark();
  const product = vectors.columns <= MOST_FUSED_VECTORS ? fusedProduct : tiledProduct;
  const sums = yield* product(equations, vectors);
  equations.workspace.release(mark);
  return addRidge(equations, sums, vectors);
}
