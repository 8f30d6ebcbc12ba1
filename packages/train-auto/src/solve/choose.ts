// Which network to keep: one through every row if that was asked for, and otherwise the best that the
// options allow, with no unit on each row unless that pays.
import type { BoundKernel } from "@rbf/core";
import { bindKernel, type Steps } from "@rbf/core/fitting";
import { interpolate, refuseInterpolation } from "./interpolate.js";
import { reduced } from "./methods.js";
import { solveRidge } from "./ridge.js";
import { poolableUnits, REDUCED_UNITS, solve, usualUnits } from "./solve.js";
import { lossOf, type Candidate, type System } from "./system.js";

/** What the user fixed. */
export interface Given {
  readonly kernel?: BoundKernel;
  readonly units?: number;
}

const isPositive = ({ kernel }: Given) => !kernel || kernel.definiteness === "positive";

function ridge(system: System, { kernel }: Given, units: number): Steps<Candidate> {
  const names = new Set([system.kernel.name, "gaussian"]);
  const kernels = kernel ? [kernel] : [...names].map((name) => bindKernel(name, system.x.columns));
  return solveRidge(system, kernels, Math.min(units, REDUCED_UNITS));
}

export function* throughEveryRow(system: System, { kernel }: Given): Steps<Candidate> {
  // The roughest kernel copes best with close rows that differ.
  const roughest = bindKernel("matern12", system.x.columns);
  const kernels = kernel
    ? [kernel]
    : [system.kernel, ...(system.kernel.name === roughest.name ? [] : [roughest])];
  for (const each of kernels) {
    const solved = yield* interpolate({ ...system, kernel: each });
    if (solved) return solved;
  }
  const reason = `some lie too close together, for how their targets differ, for kernel "${kernels.at(-1)!.name}"`;
  const other = kernel ? "the kernel" : "those rows";
  throw refuseInterpolation(reason, `Leave out the smoothing, or ${other}.`);
}

export function* bestAllowed(system: System, given: Given): Steps<Candidate> {
  const { x, hideRows } = system;
  const hidden = Math.min(given.units ?? usualUnits(system), poolableUnits(system));
  const units = hideRows ? hidden : (given.units ?? Infinity);
  if (!isPositive(given)) return yield* ridge(system, given, units);
  if (units >= Math.min(x.rows, REDUCED_UNITS)) return yield* solve(system, units);
  const retuned = yield* ridge(system, given, units);
  if (!hideRows) return retuned;
  // A fifth of the rows may be enough for the widths that the search learned.
  const learned = yield* solve(system, units);
  const { inflation } = learned.heldOut;
  return lossOf(system, learned) < lossOf(system, retuned)
    ? learned
    : { ...retuned, heldOut: { ...retuned.heldOut, inflation } };
}

/** A rival to a `full` fit, whose units each stand for several rows. The search's choices are kept, which makes it cheap. */
export function* pooledRival(system: System, given: Given, full: Candidate): Steps<Candidate> {
  const [hiding, units] = [{ ...system, hideRows: true }, poolableUnits(system)];
  const rival = yield* isPositive(given)
    ? reduced({ ...hiding, keepsSmoothing: true }, units)
    : ridge(hiding, given, units);
  return { ...rival, heldOut: { ...rival.heldOut, inflation: full.heldOut.inflation } };
}
