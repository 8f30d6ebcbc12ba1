// The regression problem that units are selected for. Its terms are the tail's, then the candidates.
import type { BoundKernel, Matrix } from "@rbf/core";
import {
  activationMatrix,
  createMatrix,
  mirrorUpper,
  multiply,
  sliceRows,
  tailMatrix,
  termCount,
  transpose,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";

export interface Design {
  readonly samples: Samples;
  readonly kernel: BoundKernel;
  readonly degree: number;
  readonly centers: Matrix;
  readonly width: number;
}

/** Rows worked on at a time, so that memory does not grow with the data. */
export const TILE_ROWS = 512;
// Few enough operations for a run to be cancelled promptly.
const MOST_TILE_OPERATIONS = 1e9;

export function tailSize({ centers, degree }: Design): number {
  return termCount(centers.columns, degree);
}

/**
 * A row for each term and then for each target, holding its values on `count` samples from `start`,
 * times the root of their weights. It lies in the workspace.
 */
export function termsOn(
  workspace: Workspace,
  design: Design,
  start: number,
  count: number,
): Matrix {
  const { samples, kernel, degree, centers, width } = design;
  const [x, y] = [samples.x, samples.y].map((matrix) => sliceRows(matrix, start, start + count));
  const tail = tailSize(design);

  // Spare centers make room for the other rows, which saves copying the activations.
  const padded = createMatrix(tail + centers.rows + y.columns, x.columns);
  padded.data.set(centers.data, tail * x.columns);
  const terms = activationMatrix(workspace, padded, { kernel, centers: x, widths: width });
  transpose(tailMatrix(x, degree), terms);
  transpose(y, sliceRows(terms, tail + centers.rows, terms.rows));

  const roots = samples.weights?.subarray(start, start + count).map(Math.sqrt);
  for (let at = 0; roots && at < terms.data.length; at += x.rows) {
    for (let i = 0; i < x.rows; i++) terms.data[at + i] *= roots[i];
  }
  return terms;
}

/** The inner product of each term or target with every other, in the workspace. */
export function* innerProducts(workspace: Workspace, design: Design): Steps<Matrix> {
  const { x, y } = design.samples;
  const size = tailSize(design) + design.centers.rows + y.columns;
  const products = workspace.matrix(size, size);
  const count = Math.min(TILE_ROWS, Math.ceil(MOST_TILE_OPERATIONS / size ** 2));
  for (let start = 0; start < x.rows; start += count) {
    workspace.scoped(() => {
      const terms = termsOn(workspace, design, start, count);
      multiply(workspace, terms, terms, { transposeB: true, upperOnly: true, addTo: products });
    });
    yield;
  }
  mirrorUpper(products);
  return products;
}
