// The matrix G of a kernel's values between rows, known only by what solvers ask of it.
import { copyMatrix, pickRows, sliceRows, transpose, type Matrix } from "../../base/matrix.js";
import { rowsPerStep, type Steps } from "../../base/steps.js";
import { addSymmetricSums } from "../../engine/symmetric-sums.js";
import { packUnits } from "../../engine/units.js";
import type { Workspace } from "../../engine/workspace.js";
import { activationMatrix, type Layer } from "../../kernels/activations.js";
import { programOf } from "../../kernels/programs.js";
import { packWeights } from "../../kernels/sums.js";
import { multiply } from "../../linalg/multiply.js";

/** A symmetric kernel matrix that need never be held whole. */
export interface KernelOperator {
  readonly size: number;
  /** G times the vectors, in ordinary memory. */
  times(vectors: Matrix): Steps<Matrix>;
  /**
   * The entries in the listed rows and columns, in the workspace; a list that is absent means all.
   * Where both are the same list, what lies below the diagonal is left unspecified.
   */
  block(rows?: Int32Array, columns?: Int32Array): Matrix;
  diagonal(): Float64Array;
}

const TILE_ROWS = 768;
// For more vectors, a matrix product repays writing the kernel's values out.
const MOST_FUSED_VECTORS = 8;

function* fusedProduct(
  workspace: Workspace,
  { kernel, centers: x, widths }: Layer,
  vectors: Matrix,
): Steps<Matrix> {
  const weights = workspace.block(packWeights(workspace, vectors));
  const job = { x: workspace.block(x), units: packUnits(workspace, x, widths), weights };
  const sums = workspace.matrix(weights.rows, weights.columns);
  const rows = 8 * Math.ceil(rowsPerStep(10 * x.rows) / 8);
  yield* workspace.inBatches(x.rows, rows, (start, end) =>
    addSymmetricSums(workspace, workspace.block(sums), { ...job, start, end }, programOf(kernel)),
  );
  return sliceRows(transpose(sums), 0, x.rows);
}

function* tiledProduct(
  workspace: Workspace,
  { kernel, centers: x, widths }: Layer,
  given: Matrix,
): Steps<Matrix> {
  const [points, vectors] = [workspace.hold(x), workspace.hold(given)];
  const product = workspace.matrix(given.rows, given.columns);
  const part = (matrix: Matrix, start: number) => sliceRows(matrix, start, start + TILE_ROWS);
  for (let i = 0; i < x.rows; i += TILE_ROWS) {
    for (let j = i; j < x.rows; j += TILE_ROWS) {
      workspace.scoped(() => {
        const layer = { kernel, centers: part(points, j), widths };
        const tile = activationMatrix(workspace, part(points, i), layer);
        multiply(workspace, tile, part(vectors, j), { addTo: part(product, i) });
        const mirrored = { transposeA: true, addTo: part(product, j) };
        if (j > i) multiply(workspace, tile, part(vectors, i), mirrored);
      });
      yield;
    }
  }
  return copyMatrix(product);
}

/** G for the layer's centers, by direct sums. Each value above the diagonal serves twice. */
export function directOperator(
  workspace: Workspace,
  layer: Layer & { readonly widths: number },
): KernelOperator {
  const { kernel, centers } = layer;
  const pick = (rows?: Int32Array) => (rows ? pickRows(centers, rows) : centers);
  return {
    size: centers.rows,
    *times(vectors) {
      const mark = workspace.mark();
      const product = vectors.columns <= MOST_FUSED_VECTORS ? fusedProduct : tiledProduct;
      const sums = yield* product(workspace, layer, vectors);
      workspace.release(mark);
      return sums;
    },
    block(rows, columns) {
      const units = { ...layer, centers: pick(columns) };
      return activationMatrix(workspace, pick(rows), units, { upperOnly: rows === columns });
    },
    diagonal: () => new Float64Array(centers.rows).fill(kernel.atZero),
  };
}
