// The loss has local minima, in which detail is taken for noise. So the search tries several starts.
import type { RowBlocks } from "./blocks.js";
import { isConvincing, NATS_PER_PARAMETER } from "./evidence.js";
import { scanGrain } from "./grain.js";
import { plainMetric, widened, type Metric } from "./metric.js";
import { refine, type Guess, type Refinement, type Search } from "./refine.js";

/** The kernel and the smoothing to start from. */
export type Opening = Omit<Guess, "metric">;

const NARROWING = 5;

/** Learns the widths roughly, from each layout that may suit the inputs. A grain is sought on the few `pilot` rows. */
export function* roughStart(
  context: Refinement,
  pilot: RowBlocks,
  opening: Opening,
  evaluations: number,
): Search {
  const { inputs, blocks } = context;
  const from = (metric: Metric) => refine(context, { ...opening, metric }, evaluations);
  let best = yield* from(plainMetric(inputs, inputs.lengthScales[0]));
  for (const lengthScale of inputs.lengthScales.slice(1)) {
    const other = yield* from(plainMetric(inputs, lengthScale));
    if (other.loss < best.loss - 1) best = other;
  }
  if (inputs.warpables.some(({ isLogarithmic }) => isLogarithmic)) {
    const warps = new Float64Array(2 * inputs.warpables.length);
    const warped = yield* from({ ...plainMetric(inputs, best.metric.lengthScale), warps });
    if (warped.loss < best.loss - NATS_PER_PARAMETER * warps.length) best = warped;
  }
  if (inputs.isMap && blocks.groups) {
    const grain = yield* scanGrain({ ...context, blocks: pilot }, best);
    const grained = grain === best ? best : yield* refine(context, grain, evaluations);
    if (grained.loss < best.loss && isConvincing(blocks, grained, best)) best = grained;
  }
  return best;
}

/** The best of `learned` and of units that are ever narrower, down to the spacing of so many rows. */
export function* narrowStart(
  context: Refinement,
  opening: Opening,
  learned: Guess,
  rows: number,
): Search<Guess> {
  const { inputs } = context;
  const { lengthScale, warps, mixing } = learned.metric;
  const typical = { ...plainMetric(inputs, lengthScale), warps, mixing };
  const starts = [learned];
  for (let factor = NARROWING; factor < rows ** (1 / inputs.names.length); factor *= NARROWING) {
    starts.push({ ...opening, metric: widened(typical, 1 / factor) });
  }
  if (starts.length === 1) return learned;
  const judged = [];
  for (const start of starts) judged.push(yield* refine(context, start, 3));
  return judged.reduce((best, other) => (other.loss < best.loss ? other : best));
}
