import { createMatrix, rowOf, sliceRows, transpose, type Matrix } from "../base/matrix.js";
import { extent } from "../base/statistics.js";
import { addKernelSums } from "../engine/activations.js";
import { packUnits, padToPanels } from "../engine/units.js";
import type { Workspace } from "../engine/workspace.js";
import { programOf, type KernelPart } from "./programs.js";
import { multiply } from "../linalg/multiply.js";
import { applyKernel, distanceMatrix, type Layer } from "./activations.js";

// Bounds the engine memory that a batch of rows takes, at 8 MB. Results do not depend on it.
const VALUES_AT_A_TIME = 2 ** 20;

/** Weights as the engine wants them: a row for each output, padded with zeros to whole panels. */
export function packWeights(workspace: Workspace, weights: Matrix): Matrix {
  return transpose(weights, workspace.matrix(weights.columns, padToPanels(weights.rows)));
}

/** The activation matrix times `weights`, without ever holding it. The result is in ordinary memory. */
export function kernelSums(
  workspace: Workspace,
  x: Matrix,
  { kernel, centers, widths }: Layer,
  weights: Matrix,
  part: KernelPart = "value",
): Matrix {
  const sums = createMatrix(x.rows, weights.columns);
  const rows = Math.ceil(VALUES_AT_A_TIME / (x.columns + weights.columns));
  workspace.scoped(() => {
    const units = packUnits(workspace, centers, widths);
    const packed = workspace.block(packWeights(workspace, weights));
    const program = programOf(kernel, part);
    for (let start = 0; start < x.rows; start += rows) {
      workspace.scoped(() => {
        const batch = workspace.block(sliceRows(x, start, start + rows));
        const out = workspace.matrix(batch.rows, weights.columns);
        addKernelSums(workspace, workspace.block(out), batch, units, program, packed);
        sums.data.set(out.data, start * weights.columns);
      });
    }
  });
  return sums;
}

/** A normalized network whose activations sum to less than this is too far from every unit. */
export const FAINT_SUM = 1e-100;

/**
 * Redoes the listed rows of `sums` with each row's least t taken off, which avoids 0 / 0 in a
 * normalized network. For the Gaussian that changes no ratio.
 */
export function redoFaintSums(
  workspace: Workspace,
  sums: Matrix,
  rows: readonly number[],
  x: Matrix,
  { kernel, centers, widths }: Layer,
  weights: Matrix,
  part: KernelPart = "value",
): void {
  for (const row of rows) {
    workspace.scoped(() => {
      const t = distanceMatrix(workspace, sliceRows(x, row, row + 1), centers, widths);
      const [least] = extent(t.data);
      for (let j = 0; j < t.columns; j++) t.data[j] -= least;
      applyKernel(workspace, kernel, t.data, t.data, part);
      rowOf(sums, row).set(multiply(workspace, t, weights).data);
    });
  }
}
