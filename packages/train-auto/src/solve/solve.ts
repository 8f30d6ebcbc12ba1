// Chooses how to solve for the weights, and so how many units the network has.
import {
  columnOf,
  fitPatches,
  meanSquare,
  moments,
  MOST_PATCH_INPUTS,
  sliceRows,
  solveSteadily,
  subtract,
  type Steps,
} from "@rbf/core/fitting";
import { lossOf, rowsBetween, shifted, type Candidate, type System } from "./candidate.js";
import { solveIteratively } from "./iterative.js";
import { solveReduced } from "./reduced.js";
import { applyStencils, findStencils } from "./stencils.js";

const DIRECT_ROWS = 3000;
export const REDUCED_UNITS = 1024;
const MOST_REDUCED_UNITS = 4096;
const [ITERATIVE_ROWS, MOST_ITERATIVE_ROWS] = [40_000, 150_000];
const LEAST_PATCH_ROWS = 10_000;
const [PILOT_ROWS, PILOT_UNITS] = [20_000, 128];
const EXACT_LOSS = 1e-12;
const NEIGHBORS = 48;
// A unit on every row costs many times more to fit and to use, so it must promise to save this
// share of the squared error.
const WORTHWHILE = 0.2;

export function* solveDirectly(system: System, leaveOneOut = system.x.rows): Steps<Candidate> {
  const { workspace, kernel, y } = system;
  const solved = yield* solveSteadily(workspace, system, {
    kernel,
    width: 1,
    smoothing: system.smoothing,
    degree: 0,
    leaveOneOut,
  });
  const { network: predictor, smoothing, condition } = solved;
  const leftOut = solved.leaveOneOut ? subtract(y, solved.leaveOneOut) : sliceRows(y, 0, 0);
  return { method: "direct", predictor, smoothing, condition, leftOut };
}

/** What each checked row's nearest neighbors predict for it: a glimpse of a unit on every row. */
function* localOutputs(system: System, bias: Float64Array) {
  const errors = applyStencils(yield* findStencils(system, NEIGHBORS), shifted(system.y, bias, -1));
  const leftOut = subtract(sliceRows(system.y, 0, errors.rows), errors);
  return { leftOut, loss: meanSquare(errors, system.weights) };
}

export function* solve(system: System, mostUnits = Infinity): Steps<Candidate> {
  const { workspace, random, kernel, smoothing, x, y, weights, effort } = system;
  if (x.rows <= Math.min(DIRECT_ROWS * Math.cbrt(effort), mostUnits))
    return yield* solveDirectly(system);

  const bias = Float64Array.from(
    { length: y.columns },
    (_, o) => moments(columnOf(y, o), weights).mean,
  );
  const units = mostUnits < x.rows ? mostUnits : Math.round(REDUCED_UNITS * Math.sqrt(effort));
  // A fit that drops some of a few units has no use for many.
  const few =
    x.rows > PILOT_ROWS && units > PILOT_UNITS
      ? yield* solveReduced(system, bias, PILOT_UNITS)
      : undefined;
  const reduced =
    few && few.predictor.units < PILOT_UNITS
      ? few
      : yield* solveReduced(system, bias, Math.min(units, MOST_REDUCED_UNITS));
  if (mostUnits <= MOST_REDUCED_UNITS && mostUnits < x.rows) return reduced;
  const loss = lossOf(system, reduced.leftOut);
  if (loss < EXACT_LOSS) return reduced;
  const enough = 1 - WORTHWHILE / Math.max(effort, 0.4);

  if (x.columns <= MOST_PATCH_INPUTS && x.rows > LEAST_PATCH_ROWS && x.rows <= mostUnits) {
    const local = yield* localOutputs(system, bias);
    if (local.loss < Math.sqrt(enough) * loss) {
      const options = {
        kernel,
        smoothing,
        width: 1,
        degree: 0,
        neighbors: x.columns === 1 ? NEIGHBORS : undefined,
      };
      const { predictor } = yield* fitPatches(workspace, system, options, random);
      return { method: "patches", predictor, smoothing, leftOut: local.leftOut };
    }
  }

  const sample = rowsBetween(
    system,
    0,
    Math.floor(Math.min(ITERATIVE_ROWS * Math.sqrt(effort), MOST_ITERATIVE_ROWS, mostUnits)),
  );
  const local = yield* localOutputs(sample, bias);
  if (local.loss > enough * loss && loss > enough * reduced.halvedLoss) return reduced;
  const full = yield* solveIteratively(sample, bias, Math.min(local.loss, loss));
  return lossOf(system, full.leftOut) + full.unsolved < loss ? full : reduced;
}
