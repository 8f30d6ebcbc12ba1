import { addressIn, type Block } from "./block.js";
import type { ParallelTask } from "./thread.js";
import type { Workspace } from "./workspace.js";

const STRIP = 16;
const COLUMNS_PER_PART = 128;

/**
 * The rows of a system to `substitute` at a time. Products are quicker than substitution, which
 * favors small blocks, until the matrix outgrows the cache and each pass over it must do more.
 */
export const blockRows = ({ rows }: Block): number => (rows > 2500 ? 128 : 64);

interface SubstitutionJob {
  readonly triangle: Block;
  readonly b: Block;
  readonly lower: boolean;
}

export const substitutionTask: ParallelTask<SubstitutionJob> = {
  name: "substitution",
  run({ simd, scratch, doubles }, { triangle, b, lower }, part) {
    const size = triangle.rows;
    // Both are copied, since rows of a large matrix lie too far apart to stay in cache.
    const packed = scratch + 8 * size * STRIP;
    const { address, rowStep, columnStep } = triangle;
    simd.copyBlock(packed, size, address, rowStep, columnStep, size, size);
    const end = Math.min((part + 1) * COLUMNS_PER_PART, b.columns);
    for (let column = part * COLUMNS_PER_PART; column < end; column += STRIP) {
      const columns = Math.min(STRIP, end - column);
      simd.copyBlock(scratch, STRIP, addressIn(b, 0, column), b.rowStep, 1, size, columns);
      for (let solved = 0; solved < size; solved++) {
        const row = lower ? solved : size - 1 - solved;
        const first = lower ? 0 : row + 1;
        const inverse = 1 / doubles[packed / 8 + row * size + row];
        // prettier-ignore
        simd.combineRows(
          scratch + 8 * row * STRIP, inverse, scratch + 8 * first * STRIP, STRIP, solved,
          packed + 8 * (row * size + first), 1, columns, -inverse,
        );
      }
      simd.copyBlock(addressIn(b, 0, column), b.rowStep, scratch, STRIP, 1, size, columns);
    }
  },
};

/** Overwrites b with x, where triangle x = b. */
export function substitute(workspace: Workspace, triangle: Block, b: Block, lower: boolean): void {
  const parts = Math.ceil(b.columns / COLUMNS_PER_PART);
  workspace.run(substitutionTask, { triangle, b, lower }, parts, triangle.rows ** 2 * b.columns);
}
