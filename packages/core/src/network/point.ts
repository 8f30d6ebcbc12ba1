// One point at a time, with the network kept in engine memory between calls.
import { moveIn } from "../engine/resident.js";
import { loadProgram, packUnits } from "../engine/units.js";
import { programOf } from "../kernels/programs.js";
import { FAINT_SUM, packWeights } from "../kernels/sums.js";
import { summedWeights } from "./evaluate.js";
import { centersOf, type Network } from "./network.js";
import { addTail, tailTerms } from "./polynomial.js";

/** Writes the outputs for the inputs `x` into `out`. */
export type PointFunction = (x: Float64Array, out: Float64Array) => void;

function packNetwork(network: Network) {
  const { units, inputs, outputs, kernel, widths } = network;
  // The call-back holds only this flag, so that a network that is no longer used can be collected.
  const lease = { isOver: false };
  const home = moveIn(8 * units * (inputs + outputs + 3), () => (lease.isOver = true));
  return {
    lease,
    thread: home.thread,
    units: packUnits(home, centersOf(network), widths),
    weights: home.block(packWeights(home, summedWeights(network))),
    program: loadProgram(home, programOf(kernel)),
    point: home.reserve(inputs),
    sums: home.reserve(outputs + 1),
  };
}

/** `general` is the slow path, for a point too far from a normalized network's units. */
export function networkPointFunction(network: Network, general: PointFunction): PointFunction {
  const { inputs, outputs, tail, normalized } = network;
  const terms = tailTerms(inputs, network.degree);
  const { callback } = programOf(network.kernel);
  let held = packNetwork(network);
  return (x, out) => {
    if (held.lease.isOver) held = packNetwork(network);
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
