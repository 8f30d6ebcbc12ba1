// Kernel values, written out as a matrix or summed as they are made.
import { addressIn, type Block } from "./block.js";
import { TILE_VALUES, type Program } from "./program.js";
import type { ParallelTask } from "./thread.js";
import { loadProgram, padToPanels, pairCost, panelAddress, type PackedUnits } from "./units.js";
import type { Workspace } from "./workspace.js";

interface KernelJob {
  readonly out: Block;
  readonly x: Block;
  readonly units: PackedUnits;
  readonly program: number;
  readonly rowsPerPart: number;
}

const TILE_ROWS = 4;
const TILE_UNITS = TILE_VALUES / TILE_ROWS;
const PAIRS_PER_PART = 32_768;

function rowsPerPartFor(units: PackedUnits): number {
  return Math.max(16, padToPanels(PAIRS_PER_PART / Math.max(units.padded, 4)));
}

export const fillTask: ParallelTask<KernelJob & { upperOnly: boolean }> = {
  name: "fill",
  run({ simd, scratch }, { out, x, units, program, rowsPerPart, upperOnly }, part) {
    const start = part * rowsPerPart;
    const end = Math.min(start + rowsPerPart, x.rows);
    for (let first = upperOnly ? start : 0; first < units.count; first += TILE_UNITS) {
      const columns = Math.min(TILE_UNITS, units.padded - first);
      const kept = Math.min(columns, units.count - first);
      const panels = panelAddress(units, first);
      const tileRows = TILE_ROWS * Math.floor(TILE_UNITS / columns);
      for (let row = start; row < end; row += tileRows) {
        const rows = Math.min(tileRows, end - row);
        simd.squaredDistances(scratch, addressIn(x, row, 0), rows, units.inputs, panels, columns);
        const values = simd.runProgram(program, scratch, rows * columns);
        simd.copyBlock(addressIn(out, row, first), out.rowStep, values, columns, 1, rows, kept);
      }
    }
  },
};

/** out[i][j] = program(t of row i and unit j). */
export function fillActivations(
  workspace: Workspace,
  out: Block,
  x: Block,
  units: PackedUnits,
  program: Program,
  upperOnly = false,
): void {
  const mark = workspace.mark();
  const rowsPerPart = rowsPerPartFor(units);
  const job = { out, x, units, program: loadProgram(workspace, program), rowsPerPart, upperOnly };
  const cost = x.rows * units.count * pairCost(program, units.inputs);
  workspace.run(fillTask, job, Math.ceil(x.rows / rowsPerPart), cost);
  workspace.release(mark);
}

export const sumTask: ParallelTask<KernelJob & { weights: Block }> = {
  name: "sum",
  run({ simd, scratch }, { out, x, units, program, rowsPerPart, weights }, part) {
    const start = part * rowsPerPart;
    // prettier-ignore
    simd.kernelSums(
      addressIn(out, start, 0), addressIn(x, start, 0), Math.min(rowsPerPart, x.rows - start),
      units.inputs, units.address, units.padded, program,
      weights.address, weights.rowStep, weights.rows, scratch,
    );
  },
};

/** out[i][o] += Σ weights[o][j] program(t of row i and unit j). Spare units must weigh 0. */
export function addKernelSums(
  workspace: Workspace,
  out: Block,
  x: Block,
  units: PackedUnits,
  program: Program,
  weights: Block,
): void {
  const mark = workspace.mark();
  const rowsPerPart = rowsPerPartFor(units);
  const job = { out, x, units, program: loadProgram(workspace, program), rowsPerPart, weights };
  const cost = x.rows * units.count * pairCost(program, units.inputs + weights.rows);
  workspace.run(sumTask, job, Math.ceil(x.rows / rowsPerPart), cost);
  workspace.release(mark);
}

/** out[i] = program(t[i]). Both lie in the workspace, and may be the same array. */
export function applyProgram(
  workspace: Workspace,
  program: Program,
  t: Float64Array,
  out: Float64Array,
): void {
  const { simd, thread } = workspace;
  const mark = workspace.mark();
  const address = loadProgram(workspace, program);
  for (let start = 0; start < t.length; start += TILE_VALUES) {
    const count = Math.min(TILE_VALUES, t.length - start);
    simd.copyBlock(thread.scratch, 0, t.byteOffset + 8 * start, 0, 1, 1, count);
    if (count % 2) thread.doubles[thread.scratch / 8 + count] = 0;
    const values = simd.runProgram(address, thread.scratch, count + (count % 2));
    simd.copyBlock(out.byteOffset + 8 * start, 0, values, 0, 1, 1, count);
  }
  workspace.release(mark);
}
