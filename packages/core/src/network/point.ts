// One point at a time, with the network kept in engine memory between calls.
import { createWorkspace } from "../engine/lending.js";
import { loadProgram, packUnits } from "../engine/units.js";
import type { Workspace } from "../engine/workspace.js";
import { programOf } from "../kernels/programs.js";
import { summedWeights } from "./evaluate.js";
import { centersOf, type Network } from "./network.js";
import { addTail, tailTerms } from "./polynomial.js";
import { FAINT_SUM, packWeights } from "../kernels/sums.js";

/** Writes the outputs for the inputs `x` into `out`. */
export type PointFunction = (x: Float64Array, out: Float64Array) => void;

// All networks share one shelf. When it is full it is cleared, and those still in use come back.
const SHELF_BYTES = 2 ** 24;
let shelf: Workspace | undefined;
let [emptyShelf, shelfBytes, clearings] = [0, SHELF_BYTES, 0];

function shelve(network: Network) {
  const { units, inputs, outputs, kernel, widths } = network;
  if (!shelf) emptyShelf = (shelf = createWorkspace(1)).mark();
  const bytes = 8 * units * (inputs + outputs + 3);
  shelfBytes = Math.max(shelfBytes, 4 * bytes);
  if (shelf.mark() + bytes > emptyShelf + shelfBytes) {
    shelf.release(emptyShelf);
    clearings++;
  }
  return {
    clearings,
    thread: shelf.thread,
    units: packUnits(shelf, centersOf(network), widths),
    weights: shelf.block(packWeights(shelf, summedWeights(network))),
    program: loadProgram(shelf, programOf(kernel)),
    point: shelf.reserve(inputs),
    sums: shelf.reserve(outputs + 1),
  };
}

/** `general` is the slow path, for a point too far from a normalized network's units. */
export function networkPointFunction(network: Network, general: PointFunction): PointFunction {
  const { inputs, outputs, tail, normalized } = network;
  const terms = tailTerms(inputs, network.degree);
  const { callback } = programOf(network.kernel);
  let held = shelve(network);
  return (x, out) => {
    if (held.clearings !== clearings) held = shelve(network);
    const { thread, units, weights, program, point, sums } = held;
    const { doubles } = thread;
    for (let k = 0; k < inputs; k++) doubles[point / 8 + k] = x[k];
    for (let o = 0; o <= outputs; o++) doubles[sums / 8 + o] = 0;
    thread.callback = callback;
    // prettier-ignore
    thread.simd.kernelSums(
      sums, point, 1, inputs, units.address, units.padded, program,
      weights.address, weights.rowStep, weights.rows, thread.scratch,
    );
    const divisor = normalized ? doubles[sums / 8 + outputs] : 1;
    if (Math.abs(divisor) < FAINT_SUM) return general(x, out);
    for (let o = 0; o < outputs; o++) out[o] = doubles[sums / 8 + o] / divisor;
    addTail(terms, tail, outputs, x, 0, out, 0);
  };
}
