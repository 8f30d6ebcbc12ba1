import { TILE_VALUES, type Program } from "./program.js";
import { loadProgram } from "./units.js";
import type { Workspace } from "./workspace.js";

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
