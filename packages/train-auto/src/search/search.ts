// Learns the kernel, the metric and the smoothing. It starts from the plainest model, and takes on
// each refinement only if the rows bear it out.
import type { BoundKernel, Problem } from "@rbf/core";
import { bindKernel, moments, range, sum } from "@rbf/core/fitting";
import { pickDistinct, type DistinctRows } from "../rows.js";
import { broadBlocks, nearBlocks, type RowBlocks } from "./blocks.js";
import { crossEntropy } from "./leave-one-out.js";
import { likelihood } from "./likelihood.js";
import { placeRows, plainMetric, widened, type Inputs } from "./metric.js";
import {
  LEAST_SMOOTHING,
  refine,
  TYPICAL_SMOOTHING,
  type Guess,
  type Judged,
  type Refinement,
  type Search,
} from "./refine.js";
import { targetWarps } from "./target-warps.js";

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
// The search draws its blocks from so many rows. Up to `SMALL_ROWS` it can afford to be thorough.
const [POOL_ROWS, SMALL_ROWS] = [40_000, 400];
// At an effort of 1. An evaluation costs the blocks times the cube of their rows.
const [BLOCKS, BLOCK_ROWS] = [9, 192];
// Past so many rows the final solve takes most of the time, and the search grows with it.
const LARGE_ROWS = 9000;
const SMALL_TABLE_OPERATIONS = 3e8;
const MOST_MIXED_INPUTS = 32;
const NARROWING = 5;
// What each added parameter must gain, as in Akaike's criterion, where it is 1.
const NATS_PER_PARAMETER = 0.75;
const DECISIVE_NATS_PER_ROW = 0.25;
// Standard errors by which a refinement must lower the leave-one-out error.
const CONVINCING = 2;

/** The loss, with the leave-one-out error beside it, which still holds where the noise is not normal. */
function score({ loss, squares }: Judged): number {
  return loss + (squares.length / 2) * Math.log(sum(squares) + Number.MIN_VALUE);
}

function isConvincing(richer: Judged, plainer: Judged): boolean {
  // A gain made on a few rows never reaches many standard errors, however large it is.
  const isFarLikelier = plainer.loss - richer.loss > DECISIVE_NATS_PER_ROW * richer.squares.length;
  if (sum(richer.squares) < (isFarLikelier ? 0.9 : 0.5) * sum(plainer.squares)) return true;
  const { mean, deviation } = moments(
    plainer.squares.map((square, i) => square - richer.squares[i]),
  );
  return mean * Math.sqrt(richer.squares.length) > CONVINCING * deviation;
}

/** Wide units take fine detail for noise, which is a local minimum. So narrow starts are tried too. */
function* bestStart(
  context: Refinement,
  learned: Guess,
  plain: Guess,
  rows: number,
): Search<Guess> {
  const starts = [learned];
  const rowsAcross = rows ** (1 / context.inputs.names.length);
  for (let factor = NARROWING; factor < rowsAcross; factor *= NARROWING) {
    starts.push({ ...plain, metric: widened(plain.metric, 1 / factor) });
  }
  if (starts.length === 1) return learned;
  const judged = [];
  for (const start of starts) judged.push(yield* refine(context, start, 3));
  return judged.reduce((best, other) => (other.loss < best.loss ? other : best));
}

function* chooseTargetWarp(
  context: Refinement,
  start: Judged,
  rows: DistinctRows,
  evaluations: number,
): Search {
  let best = start;
  for (const targetWarp of targetWarps(rows.y)) {
    const tried = yield* refine(context, { ...best, targetWarp }, evaluations);
    if (sum(tried.squares) < 0.95 * sum(best.squares)) best = tried;
  }
  return best;
}

/** Tries ever smoother kernels, then ever rougher ones, for as long as that helps. */
function* chooseKernel(context: Refinement, start: Judged, isThorough: boolean): Search {
  const first = LADDER.findIndex(({ name }) => name === start.kernel.name);
  const ends = [];
  for (const step of [1, -1]) {
    let best = start;
    for (let rung = first; LADDER[rung + step]; rung += step) {
      const [from, to] = [LADDER[rung], LADDER[rung + step]];
      const guess = {
        ...best,
        kernel: bindKernel(to.name, context.blocks.x.columns),
        metric: widened(best.metric, to.width / from.width),
        smoothing: best.smoothing * (context.keepsSmoothing ? 1 : to.smoothing / from.smoothing),
      };
      const tried = yield* refine(context, guess, isThorough ? 12 : 4, !isThorough);
      if (!(score(tried) < score(best))) break;
      best = tried;
    }
    ends.push(best);
  }
  return score(ends[1]) < score(ends[0]) ? ends[1] : ends[0];
}

/** Tries warping the inputs, then mixing them. */
function* enrichMetric(context: Refinement, plain: Judged, patience: number): Search {
  const { warpables, ownerOf } = context.inputs;
  let [best, likeliest] = [plain, plain];
  const pairs =
    ownerOf.length > MOST_MIXED_INPUTS ? 0 : (ownerOf.length * (ownerOf.length - 1)) / 2;
  for (const { part, size, parameters, evaluations } of [
    { part: "warps", size: 2 * warpables.length, parameters: 2 * warpables.length, evaluations: 8 },
    { part: "mixing", size: ownerOf.length ** 2, parameters: pairs, evaluations: 20 },
  ]) {
    if (parameters === 0) continue;
    const metric = { ...likeliest.metric, [part]: new Float64Array(size) };
    const richer = yield* refine(context, { ...likeliest, metric }, patience * evaluations);
    // Warps may pay only once the inputs are mixed, so the likeliest is kept apart from the best.
    if (!(richer.loss < likeliest.loss - NATS_PER_PARAMETER * parameters)) continue;
    likeliest = richer;
    if (isConvincing(richer, best)) best = richer;
  }
  return best;
}

/** The rows must be in random order. */
export function* search(
  { workspace, task }: Problem,
  allRows: DistinctRows,
  inputs: Inputs,
  { effort, kernel, smoothing }: SearchSettings,
): Search {
  const rows = allRows.x.rows > POOL_ROWS ? pickDistinct(allRows, range(POOL_ROWS)) : allRows;
  const count = rows.x.rows;
  // Where most rows are repeats, leaving one out says little, and their scatter says much.
  const scoresClasses = task === "classification" && sum(rows.degreesOfFreedom) < count;
  const on = (blocks: RowBlocks): Refinement => ({
    workspace,
    inputs,
    blocks,
    criterion: scoresClasses ? crossEntropy : likelihood,
    priorScale: task === "classification" ? 0.2 : 1,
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

  const broad = on(broadBlocks(rows, Math.round(blockRows), 3));
  const plain = (lengthScale: Float64Array): Guess => ({
    kernel: kernel ?? bindKernel("matern32", rows.x.columns),
    metric: plainMetric(inputs, lengthScale),
    smoothing: Math.max(smoothing ?? TYPICAL_SMOOTHING, LEAST_SMOOTHING),
  });
  let rough = yield* refine(broad, plain(inputs.lengthScales[0]), evaluations(12));
  for (const lengthScale of inputs.lengthScales.slice(1)) {
    const other = yield* refine(broad, plain(lengthScale), evaluations(12));
    if (other.loss < rough.loss - 1) rough = other;
  }
  const context = near(rough);
  const start = yield* bestStart(context, rough, plain(rough.metric.lengthScale), count);
  let best = yield* refine(context, start, evaluations(16));
  if (task === "regression")
    best = yield* chooseTargetWarp(context, best, rows, isSmall ? 25 : evaluations(10));
  if (!kernel) best = yield* chooseKernel(context, best, isSmall);
  const simple = best;
  best = yield* enrichMetric(context, simple, evaluations(1));
  // A better metric can make the target look smoother.
  if (!kernel && best !== simple) best = yield* chooseKernel(context, best, isSmall);
  return best;
}
