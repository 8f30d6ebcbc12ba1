// Prediction with compact or narrow kernels, where most units are too far from a row to matter.
import { complete } from "../base/steps.js";
import { KdTree } from "../spatial/kd-tree.js";
import {
  createMatrix,
  invertOrder,
  pickRows,
  pickValues,
  sliceRows,
  squaredDistance,
  type Matrix,
} from "../base/matrix.js";
import { addNearKernelSums, UNITS_PER_BOX } from "../engine/near-sums.js";
import { packUnits } from "../engine/units.js";
import type { Workspace } from "../engine/workspace.js";
import { kernelReach, programOf } from "../kernels/programs.js";
import { centersOf, type Network } from "./network.js";
import { packWeights } from "../kernels/sums.js";

// With fewer, sorting costs more than skipping saves.
const LEAST_UNITS = 512;
const LEAST_ROWS = 256;
// Skipping is used if under this share of so many (row, unit) pairs are within the cutoff.
const [MOST_NEAR_SHARE, PROBED_PAIRS] = [0.2, 256];
const VALUES_AT_A_TIME = 2 ** 21;
// Beside a unit's value at its center, this is a hundredth of the rounding error.
const NEGLIGIBLE = 1e-18;

function mostlyFar(network: Network, x: Matrix, cutoff: number): boolean {
  const centers = centersOf(network);
  let near = 0;
  for (let i = 0; i < PROBED_PAIRS; i++) {
    // Irrational strides spread the pairs evenly, whatever order the rows and units are in.
    const row = Math.floor(((i * Math.SQRT2) % 1) * x.rows);
    const unit = Math.floor(((i * Math.E) % 1) * network.units);
    if (squaredDistance(x, row, centers, unit) < cutoff * network.widths[unit] ** 2) near++;
  }
  return near < MOST_NEAR_SHARE * PROBED_PAIRS;
}

/** The bounding box of each run of units, as `addNearKernelSums` takes them. */
function boxesOf({ data, rows, columns }: Matrix, widths: Float64Array, cutoff: number): Matrix {
  const boxes = createMatrix(Math.ceil(rows / UNITS_PER_BOX), 2 * columns + 1);
  for (let unit = 0; unit < rows; unit++) {
    const at = Math.floor(unit / UNITS_PER_BOX) * boxes.columns;
    const first = unit % UNITS_PER_BOX === 0;
    for (let k = 0; k < columns; k++) {
      const value = data[unit * columns + k];
      if (first || value < boxes.data[at + 2 * k]) boxes.data[at + 2 * k] = value;
      if (first || value > boxes.data[at + 2 * k + 1]) boxes.data[at + 2 * k + 1] = value;
    }
    const last = at + 2 * columns;
    boxes.data[last] = Math.max(boxes.data[last], cutoff * widths[unit] ** 2);
  }
  return boxes;
}

/** The network's kernel sums with these weights, or undefined if skipping far units would not pay. */
export function nearKernelSums(
  workspace: Workspace,
  network: Network,
  weights: Matrix,
  x: Matrix,
): Matrix | undefined {
  if (network.units < LEAST_UNITS || x.rows < LEAST_ROWS) return undefined;
  // A normalized network divides by its sum, so there only what the engine takes as 0 is left out.
  const cutoff = kernelReach(network.kernel, network.normalized ? 1e-130 : NEGLIGIBLE);
  if (!mostlyFar(network, x, cutoff)) return undefined;

  const { order } = new KdTree(centersOf(network));
  const centers = pickRows(centersOf(network), order);
  const widths = pickValues(network.widths, order);
  const { columns } = weights;
  const sums = createMatrix(x.rows, columns);
  const rows = Math.ceil(VALUES_AT_A_TIME / (x.columns + columns));
  workspace.scoped(() => {
    const layer = {
      units: packUnits(workspace, centers, widths),
      weights: workspace.block(packWeights(workspace, pickRows(weights, order))),
      boxes: workspace.block(boxesOf(centers, widths, cutoff)),
    };
    const batches = workspace.inBatches(x.rows, rows, (start, end) => {
      const batch = sliceRows(x, start, end);
      const sorted = new KdTree(batch).order;
      const out = workspace.matrix(batch.rows, columns);
      const job = { out: workspace.block(out), x: workspace.block(pickRows(batch, sorted)) };
      addNearKernelSums(workspace, { ...layer, ...job }, programOf(network.kernel));
      sums.data.set(pickRows(out, invertOrder(sorted)).data, start * columns);
    });
    complete(batches);
  });
  return sums;
}
