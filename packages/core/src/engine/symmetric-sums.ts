// Kernel sums over rows that are the units themselves, so that each value serves two sums.
import { addressIn, blockAt, type Block } from "./block.js";
import type { Program } from "./program.js";
import type { ParallelTask } from "./thread.js";
import { loadProgram, padToPanels, pairCost, panelAddress, type PackedUnits } from "./units.js";
import type { Workspace } from "./workspace.js";

const PARTS = 16;
const TILE_ROWS = 8;
const TILE_UNITS = 128;

interface SymmetricJob {
  readonly x: Block;
  readonly units: PackedUnits;
  /** A row for each output, padded with zeros to whole panels. */
  readonly weights: Block;
  /** The rows whose pairs with themselves and with later rows count. `start` is a multiple of 8. */
  readonly start: number;
  readonly end: number;
}

interface SharedJob extends SymmetricJob {
  readonly program: number;
  readonly rowsPerPart: number;
  /** A row for each part, since any part may add to any row's sum. */
  readonly shares: Block;
}

export const symmetricSumTask: ParallelTask<SharedJob> = {
  name: "symmetric-sum",
  run({ simd, scratch, doubles }, job, part) {
    const { x, units, weights, program, rowsPerPart, shares } = job;
    const share = blockAt(addressIn(shares, part, 0), weights.rows, units.padded);
    doubles.fill(0, share.address / 8, share.address / 8 + shares.columns);
    const start = job.start + part * rowsPerPart;
    const end = Math.min(start + rowsPerPart, job.end);
    for (let first = start; first < units.padded; first += TILE_UNITS) {
      const last = Math.min(first + TILE_UNITS, units.padded);
      for (let row = start; row < Math.min(end, last); row += TILE_ROWS) {
        const rows = Math.min(TILE_ROWS, end - row);
        const from = Math.max(first, row);
        const columns = last - from;
        const panels = panelAddress(units, from);
        simd.squaredDistances(scratch, addressIn(x, row, 0), rows, units.inputs, panels, columns);
        const values = simd.runProgram(program, scratch, rows * columns);
        // Pairs within the tile's own rows come both ways round already.
        const own = Math.max(row + rows - from, 0);
        const later = values + 8 * own;
        for (let o = 0; o < weights.rows; o++) {
          const [rowSums, columnSums] = [addressIn(share, o, row), addressIn(share, o, from + own)];
          const [ofRows, ofColumns] = [addressIn(weights, o, row), addressIn(weights, o, from)];
          simd.dotRows(rowSums, 1, values, columns, rows, ofColumns, columns, 1);
          simd.combineRows(columnSums, 1, later, columns, rows, ofRows, 1, columns - own, 1);
        }
      }
    }
  },
};

/** out[o][i] += Σ weights[o][j] program(t of rows i and j), over the job's pairs. `out` is shaped as the weights. */
export function addSymmetricSums(
  workspace: Workspace,
  out: Block,
  job: SymmetricJob,
  program: Program,
): void {
  const { units, weights, start, end } = job;
  const rowsPerPart = 2 * padToPanels((end - start) / PARTS / 2);
  const parts = Math.ceil((end - start) / rowsPerPart);
  const length = weights.rows * units.padded;
  const pairs = (end - start) * (units.count - (start + end) / 2);
  workspace.scoped(() => {
    const shares = blockAt(workspace.reserve(parts * length), parts, length);
    const whole = { ...job, program: loadProgram(workspace, program), rowsPerPart, shares };
    workspace.run(symmetricSumTask, whole, parts, pairs * pairCost(program, units.inputs));
    const ones = workspace.blank(parts).fill(1).byteOffset;
    workspace.simd.combineRows(out.address, 1, shares.address, length, parts, ones, 1, length, 1);
  });
}
