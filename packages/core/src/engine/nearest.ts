// Each row's nearest center, found a tile at a time so that no distance matrix is held.
import { addressIn, type Block } from "./block.js";
import type { ParallelTask } from "./thread.js";
import { panelAddress, type PackedUnits } from "./units.js";
import type { Workspace } from "./workspace.js";

interface NearestJob {
  /** The addresses of a value for each row: its nearest unit, and the squared distance to it. */
  readonly owners: number;
  readonly distances: number;
  readonly x: Block;
  readonly units: PackedUnits;
}

const ROWS_PER_PART = 256;
const TILE_ROWS = 8;
const TILE_UNITS = 256;

export const nearestTask: ParallelTask<NearestJob> = {
  name: "nearest",
  run({ simd, scratch, doubles }, { owners, distances, x, units }, part) {
    const end = Math.min((part + 1) * ROWS_PER_PART, x.rows);
    for (let first = 0; first < units.count; first += TILE_UNITS) {
      const columns = Math.min(TILE_UNITS, units.padded - first);
      const kept = Math.min(columns, units.count - first);
      const panels = panelAddress(units, first);
      for (let top = part * ROWS_PER_PART; top < end; top += TILE_ROWS) {
        const rows = Math.min(TILE_ROWS, end - top);
        simd.squaredDistances(scratch, addressIn(x, top, 0), rows, units.inputs, panels, columns);
        for (let i = 0; i < rows; i++) {
          const values = scratch + 8 * i * columns;
          const nearest = simd.indexOfLeast(values, kept);
          const least = doubles[(values >>> 3) + nearest];
          if (first > 0 && least >= doubles[(distances >>> 3) + top + i]) continue;
          doubles[(owners >>> 3) + top + i] = first + nearest;
          doubles[(distances >>> 3) + top + i] = least;
        }
      }
    }
  },
};

export function findNearest(workspace: Workspace, job: NearestJob): void {
  const { x, units } = job;
  const cost = x.rows * units.count * (6 + 2 * units.inputs);
  workspace.run(nearestTask, job, Math.ceil(x.rows / ROWS_PER_PART), cost);
}
