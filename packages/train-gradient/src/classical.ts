// Steepest descent: each parameter moves by -rate × the error's derivative, all from the old values.
import type { Random } from "@rbf/core";
import { groupsOf, type NetworkLoss } from "@rbf/core/internal";
import { cosineDecay, type EpochRule } from "./epochs.js";
import type { Options } from "./options.js";

export interface ClassicalSettings extends Pick<Options, "steps" | "learningRate"> {
  readonly epochs: number;
}

// For scaled steps. One row's gradient is noisier than the mean of all, so its rate is lower.
const [FIRST_BATCH_RATE, FIRST_SAMPLE_RATE] = [0.1, 0.02];
// The "bold driver" rule (Battiti, 1989): grow the rate gently, and cut it sharply.
const [RATE_GROWTH, RATE_CUT] = [1.05, 0.5];

function stepper({ shape }: NetworkLoss, scales: Float64Array, steps: Options["steps"]) {
  if (steps === "scaled") {
    return (point: Float64Array, gradient: Float64Array, rate: number) => {
      for (let i = 0; i < point.length; i++) point[i] -= rate * scales[i] * scales[i] * gradient[i];
    };
  }
  // The width is √2 sigma, so a step in sigma moves it twice as far as a step in itself.
  const stretch = steps === "sigma" ? 2 : 1;
  const isWidth = new Float64Array(scales.length);
  groupsOf(shape, isWidth).widths.fill(1);
  return (point: Float64Array, gradient: Float64Array, rate: number) => {
    for (let i = 0; i < point.length; i++) {
      if (scales[i] === 0) continue;
      if (!isWidth[i]) point[i] -= rate * gradient[i];
      else {
        // The parameter is the width's logarithm. A width that crosses 0 acts as its size does.
        const width = Math.exp(point[i]);
        point[i] = Math.log(Math.abs(width - (stretch * rate * gradient[i]) / width));
      }
    }
  };
}

/** One step an epoch. With no rate given, it grows while the loss falls and is halved when it would rise. */
export function batchDescent(
  loss: NetworkLoss,
  scales: Float64Array,
  { steps, learningRate }: ClassicalSettings,
): EpochRule {
  const step = stepper(loss, scales, steps);
  // Textbooks descend the sum of the errors, and the loss is their mean.
  let rate = learningRate
    ? learningRate * (steps === "scaled" ? 1 : loss.totalWeight)
    : FIRST_BATCH_RATE;
  let gradient = new Float64Array(scales.length);
  let value: number | undefined;
  return {
    *run(point, share) {
      value ??= yield* loss.evaluate(point, gradient);
      const [next, nextGradient] = [point.slice(), new Float64Array(point.length)];
      step(next, gradient, share * rate);
      const nextValue = yield* loss.evaluate(next, nextGradient);
      if (!learningRate) rate *= nextValue <= value ? RATE_GROWTH : RATE_CUT;
      if (learningRate || nextValue <= value) {
        point.set(next);
        [value, gradient] = [nextValue, nextGradient];
      }
      return value;
    },
    reset: () => (value = undefined),
  };
}

/** One step a row, in a new order each epoch. With no rate given, it dies away over the epochs. */
export function sampleDescent(
  loss: NetworkLoss,
  scales: Float64Array,
  random: Random,
  { steps, learningRate, epochs }: ClassicalSettings,
): EpochRule {
  const step = stepper(loss, scales, steps);
  const { rows } = loss.samples.x;
  const gradient = new Float64Array(scales.length);
  // An estimate counts each row by its weight over the mean weight, and textbooks by its weight.
  const meanWeight = steps === "scaled" ? 1 : loss.totalWeight / rows;
  return {
    *run(point, share, epoch) {
      const rate =
        share * meanWeight * (learningRate ?? FIRST_SAMPLE_RATE * cosineDecay(epoch, epochs));
      for (const row of random.sample(rows)) {
        if (!Number.isFinite(loss.estimate(point, gradient, row, row + 1))) return Infinity;
        step(point, gradient, rate);
        yield;
      }
      return yield* loss.evaluate(point, gradient);
    },
  };
}
