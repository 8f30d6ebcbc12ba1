// Improves a guess at the metric and the smoothing, by L-BFGS on the evidence and a prior.
import type { BoundKernel } from "@rbf/core";
import { descendLbfgs, type Matrix, type Steps, type Workspace } from "@rbf/core/fitting";
import { weighEvidence, type Blocks } from "./evidence.js";
import { placeRows, type Inputs, type Metric } from "./metric.js";

export interface Guess {
  readonly kernel: BoundKernel;
  readonly metric: Metric;
  readonly smoothing: number;
}

export interface Judged extends Guess {
  /** Minus the log posterior. It compares only guesses judged on the same blocks. */
  readonly loss: number;
  /** The leave-one-out errors within the blocks. */
  readonly errors?: Matrix;
}

export interface Refinement {
  readonly workspace: Workspace;
  readonly inputs: Inputs;
  readonly blocks: Blocks;
  /** The smoothing is the user's, and stays as it is. */
  readonly keepsSmoothing: boolean;
}

/** Less than this would drown in the kernel matrix's rounding error. */
export const LEAST_SMOOTHING = 1e-11;
const PARTS = ["width", "stretches", "warps", "mixing"] as const;
// The search ends once this many steps together gain less than so many nats, plus so many a row.
const [PATIENCE, LEAST_GAIN, LEAST_GAIN_PER_ROW] = [3, 0.1, 1e-3];

function pack(metric: Metric, last: number): Float64Array {
  return Float64Array.from([...PARTS.flatMap((part) => [...metric[part]]), last]);
}

function unpack(point: Float64Array, like: Metric): Metric {
  let at = 0;
  const [width, stretches, warps, mixing] = PARTS.map((part) =>
    point.subarray(at, (at += like[part].length)),
  );
  return { width, stretches, warps, mixing };
}

export function typicalWidth({ names }: Inputs): number {
  return 2 * Math.sqrt(names.length);
}

/** Independent normal priors, in the order of `pack`. */
function priorOf(inputs: Inputs, { stretches, warps, mixing }: Metric) {
  const guesses = inputs.warpables.flatMap(({ guess }) => guess);
  const width = Float64Array.of(Math.log(typicalWidth(inputs)));
  const means = pack(
    {
      width,
      stretches: stretches.map(() => 0),
      warps: warps.map((_, k) => guesses[k]),
      mixing: mixing.map(() => 0),
    },
    Math.log(1e-2),
  );
  const deviations = pack(
    {
      width: width.map(() => 1.5),
      stretches: stretches.map(() => 1),
      warps: warps.map((_, k) => (k % 2 ? 1 : 1)),
      mixing: mixing.map(() => 0.7 / Math.sqrt(inputs.ownerOf.length)),
    },
    5,
  );
  return { means, deviations };
}

/** The best guess found within about so many evaluations. */
export function* refine(
  { workspace, inputs, blocks, keepsSmoothing }: Refinement,
  guess: Guess,
  evaluations: number,
): Steps<Judged> {
  const { means, deviations } = priorOf(inputs, guess.metric);
  let best: Judged = { ...guess, loss: Infinity };
  let spent = 0;

  function* objective(point: Float64Array, gradient: Float64Array): Steps<number> {
    spent++;
    const metric = unpack(point, guess.metric);
    const excess = Math.exp(point.at(-1)!);
    const smoothing = keepsSmoothing ? guess.smoothing : LEAST_SMOOTHING + excess;
    const { points, pullBack } = placeRows(workspace, inputs, metric, blocks.x);
    const evidence = yield* weighEvidence(
      workspace,
      { ...blocks, x: points },
      guess.kernel,
      smoothing,
    );
    if (!evidence) return Infinity;
    const bySmoothing = keepsSmoothing ? 0 : (evidence.smoothingSlope * excess) / smoothing;
    gradient.set(pack(pullBack(evidence.inputSlopes), bySmoothing));
    let { loss } = evidence;
    for (let k = 0; k < point.length - Number(keepsSmoothing); k++) {
      const score = (point[k] - means[k]) / deviations[k];
      loss += score ** 2 / 2;
      gradient[k] += score / deviations[k];
    }
    if (loss < best.loss)
      best = { kernel: guess.kernel, metric, smoothing, loss, errors: evidence.errors };
    return loss;
  }

  const start = pack(
    guess.metric,
    Math.log(Math.max(guess.smoothing - LEAST_SMOOTHING, LEAST_SMOOTHING)),
  );
  const losses: number[] = [];
  for (const iterate of descendLbfgs(objective, start, 2)) {
    yield;
    if (iterate) losses.push(iterate.value);
    const gain = (losses.at(-1 - PATIENCE) ?? Infinity) - best.loss;
    if (spent >= evaluations || gain < LEAST_GAIN + LEAST_GAIN_PER_ROW * blocks.x.rows) break;
  }
  return best;
}
