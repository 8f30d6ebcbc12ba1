// Learns the metric, the kernel and the smoothing, from the simplest metric to the richest.
import type { BoundKernel, Problem } from "@rbf/core";
import { bindKernel, type Steps } from "@rbf/core/fitting";
import { chooseBlocks, gatherBlocks } from "./blocks.js";
import { placeRows, type Inputs } from "./metric.js";
import {
  LEAST_SMOOTHING,
  refine,
  typicalWidth,
  type Guess,
  type Judged,
  type Refinement,
} from "./refine.js";
import type { DistinctRows } from "./rows.js";

/** From the roughest to the smoothest, with the widths at which they fit alike. */
const LADDER = [
  { name: "matern12", width: 4 },
  { name: "matern32", width: 1 },
  { name: "matern52", width: 0.6 },
  { name: "gaussian", width: 0.45 },
];
const MOST_MIXED_INPUTS = 64;

function* chooseKernel(context: Refinement, start: Judged, evaluations: number): Steps<Judged> {
  let best = start;
  for (const step of [1, -1]) {
    for (
      let rung = LADDER.findIndex(({ name }) => name === start.kernel.name);
      LADDER[rung + step];
      rung += step
    ) {
      const { name, width } = LADDER[rung + step];
      const metric = {
        ...best.metric,
        width: best.metric.width.map((value) => value + Math.log(width / LADDER[rung].width)),
      };
      const tried = yield* refine(
        context,
        { ...best, metric, kernel: bindKernel(name, context.blocks.x.columns) },
        evaluations,
      );
      if (!(tried.loss < best.loss)) break;
      best = tried;
    }
    if (best !== start) break;
  }
  return best;
}

export function* search(
  { workspace, random, task }: Problem,
  rows: DistinctRows,
  inputs: Inputs,
  fixed: { kernel?: BoundKernel; smoothing?: number },
): Steps<Judged> {
  const { x } = rows.samples;
  const contextFor = (guess: Guess, size: number, count: number, broad: number): Refinement => {
    const { points } = placeRows(workspace, inputs, guess.metric, x);
    const lists = chooseBlocks(points, size, count, broad, random);
    const blocks = gatherBlocks(rows, lists, task === "classification");
    return { workspace, inputs, blocks, keepsSmoothing: fixed.smoothing !== undefined };
  };
  const none = new Float64Array();
  const first: Guess = {
    kernel: fixed.kernel ?? bindKernel("matern32", x.columns),
    smoothing: Math.max(fixed.smoothing ?? 1e-2, LEAST_SMOOTHING),
    metric: {
      width: Float64Array.of(Math.log(typicalWidth(inputs))),
      stretches: new Float64Array(inputs.names.length),
      warps: none,
      mixing: none,
    },
  };
  const size = 256;
  const count = 8;
  let best = yield* refine(contextFor(first, size, 2, 2), first, 15);
  let context = contextFor(best, x.rows < 400 ? 400 : size, count, x.rows > size * count ? 1 : 0);
  best = yield* refine(context, best, 15);
  if (!fixed.kernel) best = yield* chooseKernel(context, best, 10);
  if (task === "classification") return best;
  if (inputs.warpables.length > 0) {
    const warps = Float64Array.from(inputs.warpables.flatMap(({ guess }) => guess));
    const warped = yield* refine(context, { ...best, metric: { ...best.metric, warps } }, 20);
    if (warped.loss < best.loss - 1 * inputs.warpables.length - 2) best = warped;
  }
  if (x.columns > 1 && x.columns <= MOST_MIXED_INPUTS) {
    const mixing = new Float64Array(x.columns ** 2);
    const mixed = yield* refine(context, { ...best, metric: { ...best.metric, mixing } }, 25);
    if (mixed.loss < best.loss - (1 * x.columns * (x.columns - 1)) / 2 - 2) best = mixed;
  }
  return best;
}
