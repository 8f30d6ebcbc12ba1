import type { Matrix } from "../base/matrix.js";
import { applyProgram, fillActivations } from "../engine/activations.js";
import { assemble, type Program } from "../engine/program.js";
import { packUnits } from "../engine/units.js";
import type { Workspace } from "../engine/workspace.js";
import type { BoundKernel } from "./kernel.js";
import { programOf, type KernelPart } from "./programs.js";

/** A hidden layer: a network without its weights. */
export interface Layer {
  readonly kernel: BoundKernel;
  readonly centers: Matrix;
  readonly widths: number | Float64Array;
}

/** The program whose value is t itself. */
export const IDENTITY: Program = { code: /* @__PURE__ */ assemble([], 0) };

function fill(
  workspace: Workspace,
  x: Matrix,
  { centers, widths }: Omit<Layer, "kernel">,
  program: Program,
  upperOnly = false,
): Matrix {
  const data = workspace.blank(x.rows * centers.rows);
  const out = { data, rows: x.rows, columns: centers.rows };
  workspace.scoped(() => {
    const units = packUnits(workspace, centers, widths);
    fillActivations(workspace, workspace.block(out), workspace.block(x), units, program, upperOnly);
  });
  return out;
}

/**
 * Each unit's activation on each row, in the workspace. With `upperOnly`, for rows that are the
 * centers, what lies below the diagonal is left unspecified.
 */
export function activationMatrix(
  workspace: Workspace,
  x: Matrix,
  layer: Layer,
  { part = "value", upperOnly = false }: { part?: KernelPart; upperOnly?: boolean } = {},
): Matrix {
  return fill(workspace, x, layer, programOf(layer.kernel, part), upperOnly);
}

/** Each row's squared distance to each center, over its squared width, in the workspace. */
export function distanceMatrix(
  workspace: Workspace,
  x: Matrix,
  centers: Matrix,
  widths: number | Float64Array = 1,
): Matrix {
  return fill(workspace, x, { centers, widths }, IDENTITY);
}

/** out[i] = kernel(t[i]), or its slope. Both lie in the workspace, and may be the same array. */
export function applyKernel(
  workspace: Workspace,
  kernel: BoundKernel,
  t: Float64Array,
  out: Float64Array,
  part: KernelPart = "value",
): void {
  applyProgram(workspace, programOf(kernel, part), t, out);
}
