// Chooses how to solve for the weights, and so how many units the network has.
import { sliceSamples, type Steps } from "@rbf/core/fitting";
import { MOST_PATCH_INPUTS, POOLED_ROWS } from "@rbf/core/internal";
import { direct, iterative, localTest, patches, reduced, stoppingFor } from "./methods.js";
import { lossOf, WORTH_THE_ROWS, type Candidate, type System } from "./system.js";

// The sizes that each method can afford at an effort of 1. A direct solution costs the cube of the
// rows, a reduced one the rows times the squared units, and an iterative step the squared rows.
const DIRECT_ROWS = 3000;
export const REDUCED_UNITS = 1024;
const MOST_REDUCED_UNITS = 4096;
const ITERATIVE_ROWS = 40_000;
export const MOST_ITERATIVE_ROWS = 150_000;
const LEAST_PATCH_ROWS = 10_000;
const [PILOT_ROWS, PILOT_UNITS] = [20_000, 128];
const EXACT_LOSS = 1e-12;
// A unit on every row costs many times more to fit and to use, so it must promise to save this
// share of the squared error.
const WORTHWHILE = 0.2;

const affordableUnits = ({ effort }: System) => Math.round(REDUCED_UNITS * Math.sqrt(effort));

/** The most units that can each stand for several rows. */
export const poolableUnits = ({ x }: System) => Math.max(Math.floor(x.rows / POOLED_ROWS), 1);

export const usualUnits = (system: System) =>
  Math.min(affordableUnits(system), poolableUnits(system));

export function* solve(system: System, mostUnits = Infinity): Steps<Candidate> {
  const { x, effort, hideRows } = system;
  if (x.rows <= Math.min(DIRECT_ROWS * Math.cbrt(effort), mostUnits)) return yield* direct(system);

  const units = mostUnits < x.rows ? mostUnits : usualUnits(system);
  // If a pilot fit with few units finds half of them needless, more would be no use.
  const pilot =
    x.rows > PILOT_ROWS && units > PILOT_UNITS ? yield* reduced(system, PILOT_UNITS) : undefined;
  let fewer =
    pilot && 2 * pilot.predictor.units <= PILOT_UNITS
      ? pilot
      : yield* reduced(system, Math.min(units, MOST_REDUCED_UNITS));
  let local = system.places && (yield* localTest(system, fewer.rows));
  fewer = { ...fewer, heldOut: { ...fewer.heldOut, inflation: local?.heldOut.inflation } };
  if (hideRows || (mostUnits <= MOST_REDUCED_UNITS && mostUnits < x.rows)) return fewer;
  const loss = lossOf(system, fewer);
  if (loss < EXACT_LOSS) return fewer;
  // With so few rows that they limit the units, one on each costs little more.
  const isCheap = units < affordableUnits(system);
  const enough = isCheap ? WORTH_THE_ROWS : 1 - WORTHWHILE / Math.max(effort, 0.4);

  if (x.columns <= MOST_PATCH_INPUTS && x.rows > LEAST_PATCH_ROWS && x.rows <= mostUnits) {
    local ??= yield* localTest(system, fewer.rows);
    if (lossOf(system, local) < Math.min(Math.sqrt(enough), WORTH_THE_ROWS) * loss)
      return yield* patches(system, local);
  }

  const affordable = Math.min(ITERATIVE_ROWS * Math.sqrt(effort), MOST_ITERATIVE_ROWS, mostUnits);
  const sample = sliceSamples(system, 0, Math.floor(affordable));
  if (!local || sample.x.rows < x.rows) local = yield* localTest(sample, fewer.rows);
  const localLoss = lossOf(system, local);
  // By groups, the local test is also the last, so nothing else can speak for a unit on every row.
  const mayGainMore = !system.groups && loss <= enough * fewer.halvedLoss;
  if (localLoss > enough * loss && !mayGainMore) return fewer;
  const full = yield* iterative(sample, local, stoppingFor(sample, Math.min(localLoss, loss)));
  return lossOf(system, full) + full.unsolved < WORTH_THE_ROWS * loss ? full : fewer;
}
