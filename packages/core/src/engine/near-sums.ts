// Kernel sums that pass over units too far away to matter. Rows and units must each come with
// near ones together, so that a run of them has a small bounding box.
import { addressIn, type Block } from "./block.js";
import type { Program } from "./program.js";
import type { ParallelTask } from "./thread.js";
import { loadProgram, pairCost, panelAddress, type PackedUnits } from "./units.js";
import type { Workspace } from "./workspace.js";

export const UNITS_PER_BOX = 32;
const ROWS_PER_GROUP = 16;
const GROUPS_PER_PART = 16;

interface NearSumJob {
  readonly out: Block;
  readonly x: Block;
  readonly units: PackedUnits;
  readonly weights: Block;
  /** For each run of units: the least and greatest center on each input, then its squared cutoff. */
  readonly boxes: Block;
  readonly program: number;
}

export const nearSumTask: ParallelTask<NearSumJob> = {
  name: "near-sum",
  run({ simd, scratch, doubles }, { out, x, units, weights, boxes, program }, part) {
    const inputs = x.columns;
    const [lows, highs] = [new Float64Array(inputs), new Float64Array(inputs)];
    const isNear = (box: number) => {
      const at = addressIn(boxes, box, 0) / 8;
      let square = 0;
      for (let k = 0; k < inputs; k++) {
        square +=
          Math.max(doubles[at + 2 * k] - highs[k], lows[k] - doubles[at + 2 * k + 1], 0) ** 2;
      }
      return square < doubles[at + 2 * inputs];
    };
    const end = Math.min((part + 1) * GROUPS_PER_PART * ROWS_PER_GROUP, x.rows);
    for (let row = part * GROUPS_PER_PART * ROWS_PER_GROUP; row < end; row += ROWS_PER_GROUP) {
      const rows = Math.min(ROWS_PER_GROUP, end - row);
      lows.fill(Infinity);
      highs.fill(-Infinity);
      for (let i = 0, at = addressIn(x, row, 0) / 8; i < rows * inputs; i++) {
        lows[i % inputs] = Math.min(lows[i % inputs], doubles[at + i]);
        highs[i % inputs] = Math.max(highs[i % inputs], doubles[at + i]);
      }
      for (let box = 0; box < boxes.rows; box++) {
        if (!isNear(box)) continue;
        const first = box * UNITS_PER_BOX;
        // prettier-ignore
        simd.kernelSums(
          addressIn(out, row, 0), addressIn(x, row, 0), rows, inputs,
          panelAddress(units, first), Math.min(UNITS_PER_BOX, units.padded - first), program,
          addressIn(weights, 0, first), weights.rowStep, weights.rows, scratch,
        );
      }
    }
  },
};

/** As `addKernelSums`, leaving out the units whose boxes cannot reach a row. */
export function addNearKernelSums(
  workspace: Workspace,
  job: Omit<NearSumJob, "program">,
  program: Program,
): void {
  const { x, units } = job;
  const parts = Math.ceil(x.rows / (GROUPS_PER_PART * ROWS_PER_GROUP));
  const cost = (x.rows * units.count * pairCost(program, units.inputs)) / 8;
  workspace.scoped(() =>
    workspace.run(nearSumTask, { ...job, program: loadProgram(workspace, program) }, parts, cost),
  );
}
