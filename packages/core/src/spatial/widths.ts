// Widths from the spacing of the centers.
import { rmsRadius, sliceRows, type Matrix } from "../base/matrix.js";
import { complete } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { distanceMatrix } from "../kernels/activations.js";

const CENTERS_AT_A_TIME = 256;
// Centers closer than this share of the data's radius differ only by rounding, and count as one.
const SAME_PLACE = 1e-12;

/**
 * For each center, the distance to the nearest and to the farthest center that lies elsewhere.
 * Where there is none, the radius of the centered rows `x` stands in for both.
 */
export function centerSpacing(
  workspace: Workspace,
  centers: Matrix,
  x: Matrix,
): { nearest: Float64Array; farthest: Float64Array } {
  const units = centers.rows;
  const [nearest, farthest] = [new Float64Array(units), new Float64Array(units)];
  const radius = rmsRadius(x);
  const floor = (SAME_PLACE * radius) ** 2;
  const batches = workspace.inBatches(units, CENTERS_AT_A_TIME, (start, end) => {
    const { data } = distanceMatrix(workspace, sliceRows(centers, start, end), centers);
    for (let i = start, at = 0; i < end; i++) {
      let [least, most] = [Infinity, 0];
      for (let j = 0; j < units; j++, at++) {
        if (data[at] < least && data[at] > floor) least = data[at];
        if (data[at] > most) most = data[at];
      }
      nearest[i] = most > floor ? Math.sqrt(least) : radius;
      farthest[i] = most > floor ? Math.sqrt(most) : radius;
    }
  });
  complete(batches);
  return { nearest, farthest };
}

/** Each unit's width: `overlap` times the distance to the nearest other center. */
export function overlapWidths(
  workspace: Workspace,
  centers: Matrix,
  x: Matrix,
  overlap = 2,
): Float64Array {
  return centerSpacing(workspace, centers, x).nearest.map((distance) => overlap * distance);
}
