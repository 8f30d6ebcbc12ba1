// Adam (Kingma and Ba, 2015) on mini-batches.
import type { Random } from "@rbf/core";
import type { NetworkLoss } from "@rbf/core/fitting";
import { cosineDecay, type EpochRule } from "./epochs.js";

const DEFAULT_RATE = 0.02;
const [WANTED_BATCHES, LEAST_BATCH_SIZE, MOST_BATCH_SIZE] = [64, 32, 1024];
const [MEAN_MEMORY, SQUARE_MEMORY] = [0.9, 0.99];
// Smaller gradients than this are rounding error, and are not blown up into full steps.
const LEAST_GRADIENT = 1e-9;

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
    const stride = (size * Math.sqrt(1 - SQUARE_MEMORY ** steps)) / (1 - MEAN_MEMORY ** steps);
    for (let i = 0; i < point.length; i++) {
      const slope = scales[i] * gradient[i];
      const mean = (means[i] = MEAN_MEMORY * means[i] + (1 - MEAN_MEMORY) * slope);
      const square = (squares[i] =
        SQUARE_MEMORY * squares[i] + (1 - SQUARE_MEMORY) * slope * slope);
      point[i] -= (stride * scales[i] * mean) / (Math.sqrt(square) + LEAST_GRADIENT);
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
