// What the methods with a learning rate share: epochs, and recovery from divergence.
import type { Repair } from "@rbf/core";
import { rmsRadius, type Steps } from "@rbf/core/fitting";
import { firstNonFinite, groupsOf, type Descent, type NetworkLoss } from "@rbf/core/internal";

/** One way of passing over the rows. */
export interface EpochRule {
  /** Moves `point`, with the learning rate times `share`. Returns the loss. */
  run(point: Float64Array, share: number, epoch: number): Steps<number>;
  /** Forgets what earlier epochs left behind, since training goes back to an earlier point. */
  reset?(): void;
}

// An epoch diverged if it doubled the first RMSE, widened a unit 100 times, or moved a center by
// twice the rows' diameter. No sound epoch comes near these.
const [MOST_LOSS_GROWTH, MOST_LOG_WIDTH_GROWTH, MOST_RADII_MOVED] = [4, Math.log(100), 4];
// The rate is divided by this each time, for about 100 times: enough to tame any rate that is given.
const [CUT, LEAST_SHARE] = [4, 1e-60];

/** A unit thrown far from the data falls silent, which the loss alone would not show. */
function hasEscaped(loss: NetworkLoss, before: Float64Array, after: Float64Array, reach: number) {
  const [old, moved] = [before, after].map((point) => groupsOf(loss.shape, point));
  return (
    firstNonFinite(after) >= 0 ||
    moved.centers.some((center, i) => Math.abs(center - old.centers[i]) > reach) ||
    moved.widths.some((width, j) => width - old.widths[j] > MOST_LOG_WIDTH_GROWTH)
  );
}

/** An epoch that diverges is taken back, and the rate is cut. `onRepair` hears of it. */
export function* descendByEpochs(
  loss: NetworkLoss,
  start: Float64Array,
  rule: EpochRule,
  onRepair: (repair: Repair) => void,
): Descent {
  const first = yield* loss.evaluate(start, new Float64Array(start.length));
  yield { point: start, value: first };
  const reach = MOST_RADII_MOVED * rmsRadius(loss.samples.x);
  let [safe, point, cuts] = [start, start, 0];
  for (let epoch = 0; CUT ** -cuts > LEAST_SHARE;) {
    const next = point.slice();
    const value = yield* rule.run(next, CUT ** -cuts, epoch);
    if (value <= MOST_LOSS_GROWTH * first && !hasEscaped(loss, point, next, reach)) {
      [safe, point] = [point, next];
      epoch++;
      yield { point, value };
      continue;
    }
    point = safe;
    rule.reset?.();
    const message = `Training diverged, so it went back and divided the learning rate by ${Number((CUT ** ++cuts).toPrecision(4))}.`;
    onRepair({ kind: "lowered-rate", count: cuts, message });
    yield;
  }
}

/** Cosine annealing (Loshchilov and Hutter, 2017): from 1 toward 0 over the epochs. */
export function cosineDecay(epoch: number, epochs: number): number {
  return (1 + Math.cos((Math.PI * epoch) / epochs)) / 2;
}
