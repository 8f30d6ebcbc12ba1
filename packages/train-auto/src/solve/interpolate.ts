// A smoothing of 0 is a promise to pass through every row, which no method with fewer units can keep.
import { RbfError } from "@rbf/core";
import { extent, pickRows, range, requireMemory, subtract, type Steps } from "@rbf/core/fitting";
import {
  counted,
  evaluatePredictor,
  kernelSystemBytes,
  MOST_PATCH_INPUTS,
} from "@rbf/core/internal";
import { degreeFor, direct, iterative, localTest, patches } from "./methods.js";
import { solveRidge } from "./ridge.js";
import { MOST_ITERATIVE_ROWS, REDUCED_UNITS } from "./solve.js";
import { CHECKED_ROWS, type Candidate, type System } from "./system.js";

// Up to here a factorization is quicker than the many steps that an exact solution takes.
const DIRECT_ROWS = 6000;
// The most by which a row may be missed, where the targets have a spread of 1.
const MOST_MISS = 1e-4;
const STOPPING = { tolerance: (MOST_MISS / 100) ** 2, mostSteps: 300 };
// The misses are measured on as many rows as this many kernel values allow.
const MOST_CHECKED_PAIRS = 4e8;

export function refuseInterpolation(reason: string, remedy: string): RbfError {
  const message = `A smoothing of 0 passes through every row, but ${reason}. ${remedy}`;
  return new RbfError("unsupported", message, { option: "smoothing" });
}

function* solveExactly(system: System): Steps<Candidate> {
  const { x, kernel } = system;
  const isPositive = kernel.definiteness === "positive";
  if (!isPositive && x.rows <= REDUCED_UNITS) return yield* solveRidge(system, [kernel], x.rows);
  if (x.rows > DIRECT_ROWS && x.columns <= MOST_PATCH_INPUTS)
    return yield* patches(system, isPositive ? yield* localTest(system) : undefined);
  if (x.rows > MOST_ITERATIVE_ROWS) {
    const reason = `in over ${MOST_PATCH_INPUTS} inputs that is limited to ${counted(MOST_ITERATIVE_ROWS, "row")}`;
    throw refuseInterpolation(reason, "Leave the smoothing out, or use fewer rows.");
  }
  if (x.rows > DIRECT_ROWS && isPositive)
    return yield* iterative(system, yield* localTest(system), STOPPING);
  const bytes = kernelSystemBytes(x.rows, { kernel, degree: degreeFor(system) });
  requireMemory(bytes, `A unit on each of ${counted(x.rows, "row")}`, "Leave the kernel out.");
  return yield* direct(system, CHECKED_ROWS);
}

/** A fit through every row; undefined if rounding error leaves the kernel none. */
export function* interpolate(system: System): Steps<Candidate | undefined> {
  const { workspace, x, y } = system;
  const solved = yield* solveExactly(system);
  const { predictor } = solved;
  const isCheap = predictor.kind === "patches";
  const rows = range(isCheap ? x.rows : Math.min(x.rows, Math.ceil(MOST_CHECKED_PAIRS / x.rows)));
  const outputs = evaluatePredictor(workspace, predictor, pickRows(x, rows));
  const [least, most] = extent(subtract(pickRows(y, rows), outputs).data);
  return Math.max(-least, most) <= MOST_MISS ? solved : undefined;
}
