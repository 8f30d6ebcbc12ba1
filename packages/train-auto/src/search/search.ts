// Learns the kernel, the metric and the smoothing. It starts from the plainest model, and takes on
// each refinement only if the rows bear it out.
import type { BoundKernel, Matrix, Problem, WarpTransform } from "@rbf/core";
import { bindKernel, moments, range, sum } from "@rbf/core/fitting";
import { pickDistinct, type DistinctRows } from "../rows.js";
import { broadBlocks, nearBlocks, type RowBlocks } from "./blocks.js";
import { halvesError, isConvincing, NATS_PER_PARAMETER, score } from "./evidence.js";
import { searchInfluence } from "./influence.js";
import { crossEntropy } from "./leave-one-out.js";
import { likelihood } from "./likelihood.js";
import { placeRows, widened, type Inputs } from "./metric.js";
import { overshoot } from "./overshoot.js";
import { priorFor } from "./prior.js";
import {
  LEAST_SMOOTHING,
  refine,
  TYPICAL_SMOOTHING,
  type Guess,
  type Judged,
  type Refinement,
  type Search,
} from "./refine.js";
import { narrowStart, roughStart } from "./starts.js";
import { targetWarps } from "./target-warps.js";

export interface Learned extends Guess {
  /** What to add to each row's held-out outputs, so that their errors include the cost of the search. */
  readonly influence?: Matrix;
}

export interface SearchSettings {
  readonly effort: number;
  readonly kernel?: BoundKernel;
  readonly smoothing?: number;
}

/** From the roughest to the smoothest, with the widths and smoothings at which they fit alike. */
const LADDER = [
  { name: "matern12", width: 3, smoothing: 0.3 },
  { name: "matern32", width: 1, smoothing: 1 },
  { name: "matern52", width: 0.68, smoothing: 2 },
  { name: "gaussian", width: 0.65, smoothing: 4 },
];
const rungOf = ({ kernel }: Guess) => LADDER.findIndex(({ name }) => name === kernel.name);
// The search draws its blocks from so many rows. Up to `SMALL_ROWS` it can afford to be thorough.
const [POOL_ROWS, SMALL_ROWS] = [40_000, 400];
// At an effort of 1. An evaluation costs the blocks times the cube of their rows.
const [BLOCKS, BLOCK_ROWS] = [9, 192];
// Past so many rows the final solve takes most of the time, and the search grows with it.
const LARGE_ROWS = 9000;
const SMALL_TABLE_OPERATIONS = 3e8;
const MOST_MIXED_INPUTS = 32;
// A choice that rests on the held-out squared error alone must lower it to this share.
const WORTHWHILE = 0.95;
// Units of this share of the likeliest width still link the rows of a group, but seldom two groups.
const CONFINED = 1 / 4;
// A map that leaves this share of the variance unexplained is no ground for predictions that pass
// the targets' range by this share of it.
const [NOISY, MOST_OVERSHOOT] = [0.1, 0.2];

function* chooseTargetWarp(
  context: Refinement,
  start: Judged,
  warps: readonly WarpTransform[],
  evaluations: number,
): Search {
  let best = start;
  for (const targetWarp of warps) {
    const tried = yield* refine(context, { ...best, targetWarp }, evaluations);
    if (sum(tried.squares) < WORTHWHILE * sum(best.squares)) best = tried;
  }
  return best;
}

/** Refines a guess with the kernel on another rung of the ladder. */
function onRung(context: Refinement, guess: Guess, rung: number, isThorough: boolean): Search {
  const [from, to] = [LADDER[rungOf(guess)], LADDER[rung]];
  const moved = {
    ...guess,
    kernel: bindKernel(to.name, context.blocks.x.columns),
    metric: widened(guess.metric, to.width / from.width),
    smoothing: guess.smoothing * (context.keepsSmoothing ? 1 : to.smoothing / from.smoothing),
  };
  return refine(context, moved, isThorough ? 12 : 4, !isThorough);
}

/** Tries ever smoother kernels for as long as that helps or, if it does not, ever rougher ones. */
function* chooseKernel(context: Refinement, start: Judged, isThorough: boolean): Search {
  let best = start;
  for (const step of [1, -1]) {
    for (let rung = rungOf(start) + step; LADDER[rung]; rung += step) {
      const tried = yield* onRung(context, best, rung, isThorough);
      if (!(score(tried) < score(best))) break;
      best = tried;
    }
    if (best !== start) break;
  }
  return best;
}

/**
 * What sets one subject's rows apart says nothing of the next subject, yet the likelihood takes it for
 * a trend. So narrower units are tried, and kept if held-out groups gain.
 */
function* confineToGroups(context: Refinement, start: Judged): Search {
  const narrower = yield* refine(context, { ...start, metric: widened(start.metric, CONFINED) }, 2);
  // A richer metric must still be likelier than the likeliest plain one.
  return sum(narrower.squares) < WORTHWHILE * sum(start.squares)
    ? { ...narrower, loss: start.loss }
    : start;
}

/** Tries warping the inputs of `plain`, then mixing them, unless its start did so. Either must beat `rival`. */
function* enrichMetric(
  context: Refinement,
  plain: Judged,
  rival: Judged,
  patience: number,
): Search {
  const { warpables, ownerOf, isMap } = context.inputs;
  const { rows } = context.blocks.x;
  let [best, likeliest] = [rival, plain];
  const warps = 2 * warpables.length;
  const pairs =
    ownerOf.length > MOST_MIXED_INPUTS ? 0 : (ownerOf.length * (ownerOf.length - 1)) / 2;
  // A warp can put a crease anywhere on a map, so there it pays the higher price of Schwarz's criterion.
  const warpPrice = isMap ? Math.log(rows) / 2 : NATS_PER_PARAMETER;
  for (const { part, size, parameters, price, evaluations } of [
    { part: "warps", size: warps, parameters: warps, price: warpPrice, evaluations: 8 },
    {
      part: "mixing",
      size: ownerOf.length ** 2,
      parameters: pairs,
      price: NATS_PER_PARAMETER,
      evaluations: 20,
    },
  ] as const) {
    if (parameters === 0 || parameters > rows || plain.metric[part].length > 0) continue;
    const metric = { ...likeliest.metric, [part]: new Float64Array(size) };
    const richer = yield* refine(context, { ...likeliest, metric }, patience * evaluations);
    // Warps may pay only once the inputs are mixed, so the likeliest is kept apart from the best.
    if (!(richer.loss < likeliest.loss - price * parameters)) continue;
    likeliest = richer;
    if (isConvincing(context.blocks, richer, best)) best = richer;
  }
  return best;
}

/** The rows must be in random order. */
export function* search(
  { workspace, task, grouping, targetScale }: Problem,
  allRows: DistinctRows,
  inputs: Inputs,
  { effort, kernel, smoothing }: SearchSettings,
): Search<Learned> {
  const rows = allRows.x.rows > POOL_ROWS ? pickDistinct(allRows, range(POOL_ROWS)) : allRows;
  const count = rows.x.rows;
  // Where most rows are repeats, leaving one out says little, and their scatter says much.
  const scoresClasses = task === "classification" && sum(rows.degreesOfFreedom) < count;
  const on = (blocks: RowBlocks): Refinement => ({
    workspace,
    inputs,
    blocks,
    criterion: scoresClasses ? crossEntropy : likelihood,
    prior: priorFor(task, count, inputs),
    keepsSmoothing: smoothing !== undefined,
  });
  const blockRows = BLOCK_ROWS * Math.cbrt(effort);
  const blocks = Math.max(
    Math.round(BLOCKS * Math.cbrt(effort) * Math.sqrt(Math.max(count / LARGE_ROWS, 1))),
    2,
  );
  // A block costs the cube of its size, so a small table can afford larger ones.
  const size = Math.round(
    count > blocks * blockRows ? blockRows : Math.sqrt((effort * SMALL_TABLE_OPERATIONS) / count),
  );
  const near = ({ metric }: Guess) =>
    on(nearBlocks(rows, placeRows(workspace, inputs, metric, rows.x).points, size, blocks));
  const isSmall = count <= SMALL_ROWS;
  const evaluations = (usual: number) => usual * Math.cbrt(effort) * (isSmall ? 1.5 : 1);

  const opening = {
    kernel: kernel ?? bindKernel("matern32", rows.x.columns),
    smoothing: Math.max(smoothing ?? TYPICAL_SMOOTHING, LEAST_SMOOTHING),
  };
  const broad = on(broadBlocks(rows, Math.round(blockRows), 3));
  const pilot = broadBlocks(rows, Math.ceil(Math.min(blockRows, count / 2)), 1);
  const rough = yield* roughStart(broad, pilot, opening, evaluations(12));
  const context = near(rough);
  const start = yield* narrowStart(context, opening, rough, count);
  const plain = yield* refine(context, start, evaluations(16));
  const warps = task === "regression" ? targetWarps(rows.y, targetScale) : [];
  let best = yield* chooseTargetWarp(context, plain, warps, isSmall ? 25 : evaluations(10));
  if (!kernel) best = yield* chooseKernel(context, best, isSmall);
  const simple = grouping === "groups" ? yield* confineToGroups(context, best) : best;
  best = yield* enrichMetric(context, best, simple, evaluations(1));
  // A better metric can make the target look smoother.
  if (!kernel && best !== simple) best = yield* chooseKernel(context, best, false);

  const isNoisyMap = task === "regression" && inputs.isMap && moments(best.squares).mean > NOISY;
  if (isNoisyMap && (yield* overshoot(context, rows, best)) > MOST_OVERSHOOT) {
    // With the roughest kernel and no warp, a fit levels off past the last row.
    const level = kernel ? plain : yield* onRung(context, plain, 0, isSmall);
    if (!halvesError(best, level)) best = level;
  }
  return { ...best, influence: yield* searchInfluence(context, best) };
}
