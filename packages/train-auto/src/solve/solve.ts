// Chooses how to solve for the weights, and so how many units the network has.
import { sliceSamples, type Steps } from "@rbf/core/fitting";
import { fitPatches, MOST_PATCH_INPUTS } from "@rbf/core/internal";
import { direct, iterative, localOutputs, NEIGHBORS, reduced } from "./methods.js";
import { lossOf, type Candidate, type System } from "./system.js";

// The sizes that each method can afford at an effort of 1. A direct solution costs the cube of the
// rows, a reduced one the rows times the squared units, and an iterative step the squared rows.
const DIRECT_ROWS = 3000;
export const REDUCED_UNITS = 1024;
const MOST_REDUCED_UNITS = 4096;
const [ITERATIVE_ROWS, MOST_ITERATIVE_ROWS] = [40_000, 150_000];
const LEAST_PATCH_ROWS = 10_000;
const [PILOT_ROWS, PILOT_UNITS] = [20_000, 128];
const EXACT_LOSS = 1e-12;
// A unit on every row costs many times more to fit and to use, so it must promise to save this
// share of the squared error.
const WORTHWHILE = 0.2;

export function* solve(system: System, mostUnits = Infinity): Steps<Candidate> {
  const { workspace, random, kernel, smoothing, x, effort } = system;
  if (x.rows <= Math.min(DIRECT_ROWS * Math.cbrt(effort), mostUnits)) return yield* direct(system);

  const units = mostUnits < x.rows ? mostUnits : Math.round(REDUCED_UNITS * Math.sqrt(effort));
  // If a pilot fit with few units finds some of them needless, more would be no use.
  const pilot =
    x.rows > PILOT_ROWS && units > PILOT_UNITS ? yield* reduced(system, PILOT_UNITS) : undefined;
  const fewer =
    pilot && pilot.predictor.units < PILOT_UNITS
      ? pilot
      : yield* reduced(system, Math.min(units, MOST_REDUCED_UNITS));
  if (mostUnits <= MOST_REDUCED_UNITS && mostUnits < x.rows) return fewer;
  const loss = lossOf(system, fewer.heldOut);
  if (loss < EXACT_LOSS) return fewer;
  const enough = 1 - WORTHWHILE / Math.max(effort, 0.4);

  if (x.columns <= MOST_PATCH_INPUTS && x.rows > LEAST_PATCH_ROWS && x.rows <= mostUnits) {
    const local = yield* localOutputs(system);
    if (local.loss < Math.sqrt(enough) * loss) {
      const neighbors = x.columns === 1 ? NEIGHBORS : undefined;
      const options = { kernel, smoothing, width: 1, degree: 0, neighbors };
      const { predictor } = yield* fitPatches(workspace, system, options, random);
      return { method: "patches", predictor, smoothing, heldOut: local.heldOut };
    }
  }

  const affordable = Math.min(ITERATIVE_ROWS * Math.sqrt(effort), MOST_ITERATIVE_ROWS, mostUnits);
  const sample = sliceSamples(system, 0, Math.floor(affordable));
  const local = yield* localOutputs(sample);
  if (local.loss > enough * loss && loss > enough * fewer.halvedLoss) return fewer;
  const full = yield* iterative(sample, Math.min(local.loss, loss));
  return lossOf(system, full.heldOut) + full.unsolved < loss ? full : fewer;
}
