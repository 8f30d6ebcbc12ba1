import { addressIn, type Block } from "./block.js";
import type { ParallelTask } from "./thread.js";
import type { Workspace } from "./workspace.js";

interface VectorProductJob {
  readonly out: number;
  readonly a: Block;
  readonly vector: number;
  readonly factor: number;
  readonly perPart: number;
}

const VALUES_PER_PART = 65_536;
// Few enough rows at a time for the processor to fetch ahead along each.
const ROWS_COMBINED = 8;
const LEAST_COLUMNS_COMBINED = 512;

export const vectorProductTask: ParallelTask<VectorProductJob> = {
  name: "vector-product",
  run({ simd }, { out, a, vector, factor, perPart }, part) {
    const start = part * perPart;
    const count = Math.min(perPart, a.rows - start);
    const to = out + 8 * start;
    if (a.columnStep === 1) {
      const from = addressIn(a, start, 0);
      return simd.dotRows(to, 1, from, a.rowStep, count, vector, a.columns, factor);
    }
    for (let k = 0; k < a.columns; k += ROWS_COMBINED) {
      const rows = Math.min(ROWS_COMBINED, a.columns - k);
      const from = addressIn(a, start, k);
      simd.combineRows(to, 1, from, a.columnStep, rows, vector + 8 * k, 1, count, factor);
    }
  },
};

/** out += factor a vector, for contiguous `out` and `vector`. `a` may be transposed. */
export function addVectorProduct(
  workspace: Workspace,
  out: number,
  a: Block,
  vector: number,
  factor = 1,
): void {
  const least = a.columnStep === 1 ? 16 : LEAST_COLUMNS_COMBINED;
  const perPart = least * Math.ceil(VALUES_PER_PART / Math.max(a.columns, 1) / least);
  // Memory traffic makes each value cost more than its two operations.
  const cost = 6 * a.rows * a.columns;
  const job = { out, a, vector, factor, perPart };
  workspace.run(vectorProductTask, job, Math.ceil(a.rows / perPart), cost);
}
