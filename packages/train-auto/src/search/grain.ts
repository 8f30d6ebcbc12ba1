// Between survey lines, round units link no line to the next, so the loss is flat until the units
// are stretched almost along the ground's grain. A descent cannot find that direction, but a scan can.
import { median, squaredDistance } from "@rbf/core/fitting";
import { nearestOthers } from "@rbf/core/internal";
import { placeRows, widened, type Metric } from "./metric.js";
import { objectiveAround, type Guess, type Refinement, type Search } from "./refine.js";

// Units this many times as long as they are wide feel a grain from about 10 degrees away, and these
// directions are 11 degrees apart on a map and about 18 in a volume.
const [RATIO, MAP_DIRECTIONS, VOLUME_DIRECTIONS] = [6, 16, 60];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Spread evenly over half a circle or, by Fibonacci's spiral, half a sphere. */
function directions(inputs: number): number[][] {
  const count = inputs === 2 ? MAP_DIRECTIONS : VOLUME_DIRECTIONS;
  return Array.from({ length: count }, (_, k) => {
    const share = (k + 0.5) / count;
    if (inputs === 2) return [Math.cos(Math.PI * share), Math.sin(Math.PI * share)];
    const radius = Math.sqrt(1 - share ** 2);
    return [radius * Math.cos(k * GOLDEN_ANGLE), radius * Math.sin(k * GOLDEN_ANGLE), share];
  });
}

/** The metric of layers that lie across `normal`. */
function layered(metric: Metric, normal: readonly number[]): Metric {
  const [across, along] = [Math.sqrt(RATIO), 1 / Math.sqrt(RATIO)];
  const mixing = normal.flatMap((a, i) =>
    normal.map((b, j) => (across - along) * a * b + (i === j ? along - 1 : 0)),
  );
  return { ...metric, stretches: metric.stretches.map(() => 0), mixing: Float64Array.from(mixing) };
}

/** The guess with the likeliest grain, in two or three inputs; `learned` itself if none is likelier. */
export function* scanGrain(context: Refinement, learned: Guess): Search<Guess> {
  const { workspace, inputs, blocks } = context;
  const links = nearestOthers(workspace, blocks.x, blocks.x.rows);
  const spacingIn = (metric: Metric) => {
    const { points } = placeRows(workspace, inputs, metric, blocks.x);
    return Math.sqrt(
      median(links.map(({ from, to }) => squaredDistance(points, from, points, to))),
    );
  };
  const spacing = spacingIn(learned.metric);
  // The width along the lines is known already, so each grain keeps neighbors as far apart as they were.
  const grains = directions(blocks.x.columns).map((normal) => {
    const metric = layered(learned.metric, normal);
    return { ...learned, metric: widened(metric, spacingIn(metric) / spacing) };
  });
  let best = { guess: learned, loss: Infinity };
  for (const guess of [learned, ...grains]) {
    const { start, evaluate } = objectiveAround(context, guess);
    const loss = (yield* evaluate(start))?.loss ?? Infinity;
    if (loss < best.loss) best = { guess, loss };
  }
  return best.guess;
}
