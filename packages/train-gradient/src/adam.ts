// Adam (Kingma and Ba, 2015) on mini-batches.
import type { Random } from "@rbf/core";
import type { NetworkLoss } from "@rbf/core/internal";
import { cosineDecay, type EpochRule } from "./epochs.js";

// Above the paper's 0.001, since parameters are in their own scales here and the steps are few.
const DEFAULT_RATE = 0.02;
// Enough steps in an epoch, from batches that are large enough to keep the engine busy.
const [WANTED_BATCHES, LEAST_BATCH_SIZE, MOST_BATCH_SIZE] = [64, 32, 1024];
// The paper's β₁, and a β₂ with a shorter memory than its 0.999, to suit short runs.
const [BETA_1, BETA_2] = [0.9, 0.99];
// Smaller gradients than this are rounding error, and are not blown up into full steps.
const EPSILON = 1e-9;

export interface AdamSettings {
  readonly learningRate?: number;
  readonly rateShare: number;
  readonly batchSize?: number;
  readonly epochs: number;
}

/** The loss must hold its rows in random order, since each batch is a run of them. */
export function adam(
  loss: NetworkLoss,
  scales: Float64Array,
  random: Random,
  settings: AdamSettings,
): EpochRule {
  const { rows } = loss.samples.x;
  const { learningRate = DEFAULT_RATE, rateShare, epochs } = settings;
  const batchSize =
    settings.batchSize ??
    Math.min(Math.max(rows / WANTED_BATCHES, LEAST_BATCH_SIZE), MOST_BATCH_SIZE);
  const batches = Math.ceil(rows / batchSize);
  const [gradient, means, squares] = [0, 1, 2].map(() => new Float64Array(scales.length));
  let steps = 0;

  function move(point: Float64Array, size: number): void {
    steps++;
    const corrected = (size * Math.sqrt(1 - BETA_2 ** steps)) / (1 - BETA_1 ** steps);
    for (let i = 0; i < point.length; i++) {
      const slope = scales[i] * gradient[i];
      const mean = (means[i] = BETA_1 * means[i] + (1 - BETA_1) * slope);
      const square = (squares[i] = BETA_2 * squares[i] + (1 - BETA_2) * slope * slope);
      point[i] -= (corrected * scales[i] * mean) / (Math.sqrt(square) + EPSILON);
    }
  }

  return {
    *run(point, share, epoch) {
      let [total, done] = [0, 0];
      for (const batch of random.sample(batches)) {
        const [start, end] = [batch, batch + 1].map((edge) => Math.floor((edge * rows) / batches));
        total += (end - start) * loss.estimate(point, gradient, start, end);
        if (!Number.isFinite(total)) break;
        move(
          point,
          share * rateShare * learningRate * cosineDecay(epoch + done++ / batches, epochs),
        );
        yield;
      }
      return total / rows;
    },
    reset() {
      steps = 0;
      means.fill(0);
      squares.fill(0);
    },
  };
}
