// What the methods with a learning rate share: epochs, and recovery from divergence.
import type { Repair } from "@rbf/core";
import {
  firstNonFinite,
  groupsOf,
  meanSquare,
  type Descent,
  type NetworkLoss,
  type Steps,
} from "@rbf/core/fitting";

/** One way of passing over the rows. */
export interface EpochRule {
  /** Moves `point`, with the learning rate times `share`. Returns the loss. */
  run(point: Float64Array, share: number, epoch: number): Steps<number>;
  /** Forgets what earlier epochs left behind, since training goes back to an earlier point. */
  reset?(): void;
}

const MOST_LOSS_GROWTH = 4;
const MOST_WIDTH_GROWTH = Math.log(100);
const CUT = 4;
const LEAST_SHARE = 1e-60;

/** A unit thrown far from the data falls silent, which the loss alone would not show. */
function wasThrown(loss: NetworkLoss, before: Float64Array, after: Float64Array, reach: number) {
  const [old, moved] = [before, after].map((point) => groupsOf(loss.shape, point));
  return (
    firstNonFinite(after) >= 0 ||
    moved.centers.some((center, i) => Math.abs(center - old.centers[i]) > reach) ||
    moved.widths.some((width, j) => width - old.widths[j] > MOST_WIDTH_GROWTH)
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
  const { x } = loss.samples;
  const reach = 4 * Math.sqrt(x.columns * meanSquare(x)) || Infinity;
  let [safe, point, cuts] = [start, start, 0];
  for (let epoch = 0; CUT ** -cuts > LEAST_SHARE;) {
    const next = point.slice();
    const value = yield* rule.run(next, CUT ** -cuts, epoch);
    if (value <= MOST_LOSS_GROWTH * first && !wasThrown(loss, point, next, reach)) {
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

/** Falls from 1 toward 0 over the epochs, slowly at both ends. */
export function cosineDecay(epoch: number, epochs: number): number {
  return (1 + Math.cos((Math.PI * epoch) / epochs)) / 2;
}
