import type { Matrix } from "../base/matrix.js";
import type { Program } from "./program.js";
import type { Workspace } from "./workspace.js";

/** Centers and widths laid out for assembly/distances.ts. */
export interface PackedUnits {
  readonly address: number;
  readonly count: number;
  /** The count rounded up to whole panels of four. The spare units have t = 0 everywhere. */
  readonly padded: number;
  readonly inputs: number;
}

export const padToPanels = (count: number): number => 4 * Math.ceil(count / 4);

export function packUnits(
  workspace: Workspace,
  centers: Matrix,
  widths: number | Float64Array,
): PackedUnits {
  const { data, rows: count, columns: inputs } = centers;
  const padded = padToPanels(count);
  const address = workspace.reserve(padded * (inputs + 2));
  const { doubles } = workspace.thread;
  for (let unit = 0; unit < padded; unit++) {
    const lane = unit % 4;
    let at = address / 8 + (unit - lane) * (inputs + 2) + lane;
    let norm = 0;
    for (let k = 0; k < inputs; k++, at += 4) {
      const value = unit < count ? data[unit * inputs + k] : 0;
      doubles[at] = value;
      norm += value * value;
    }
    const width = typeof widths === "number" ? widths : widths[unit];
    doubles[at] = -norm / 2;
    doubles[at + 4] = unit < count ? 1 / (width * width) : 0;
  }
  return { address, count, padded, inputs };
}

/** The address of the panel that starts at `unit`, a multiple of 4. */
export function panelAddress({ address, inputs }: PackedUnits, unit: number): number {
  return address + 8 * unit * (inputs + 2);
}

/** Puts a program where the primitives can run it, and returns its address. */
export function loadProgram(workspace: Workspace, { code, callback }: Program): number {
  const address = workspace.reserve(code.length);
  workspace.thread.doubles.set(code, address / 8);
  workspace.thread.callback = callback;
  return address;
}

/** Roughly the operations in one kernel value; 0 keeps a plain function on the calling thread. */
export function pairCost(program: Program, inputs: number): number {
  return program.callback ? 0 : 20 + 2 * inputs;
}
