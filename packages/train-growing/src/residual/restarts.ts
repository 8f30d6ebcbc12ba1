// Growth is greedy, and a network of a few units has few ways to undo an early choice.
import { pickRows, rmsRadius, type Steps } from "@rbf/core/fitting";
import type { Refiner, Scored } from "./refiner.js";

// With more units a random start seldom beats the grown one.
const [MOST_UNITS, MOST_RESTARTS] = [5, 10];
// In floating-point operations: a few tenths of a second.
const BUDGET = 1e9;

/** The best of a small network and others of its size that start at random. */
export function* restart(refiner: Refiner, start: Scored): Steps<Scored> {
  const { random } = refiner.settings;
  const { x } = refiner.samples;
  const { kernel, units, degree } = start.network;
  if (units < 2 || units > MOST_UNITS) return start;
  const radius = rmsRadius(x);
  const limit = refiner.cost + BUDGET;
  let best = start;
  for (let tries = 0; tries < MOST_RESTARTS && refiner.cost < limit; tries++) {
    const centers = pickRows(x, random.sample(x.rows, units));
    const widths = Float64Array.from({ length: units }, () => radius * 2 ** random.uniform(-2, 1));
    const rival = yield* refiner.fit({ kernel, centers, widths }, degree, start.error);
    if (rival.criterion < best.criterion) best = rival;
  }
  return best;
}
