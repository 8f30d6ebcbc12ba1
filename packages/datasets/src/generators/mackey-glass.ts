import { createRandom } from "@rbf/core";
import { parseOptions } from "@rbf/core/internal";
import * as z from "zod";
import { commonOptions, defineGenerator } from "./generator.js";

const STEPS_PER_UNIT = 10;
const DELAY = 17;
const SETTLING_TIME = 1000;
const LONGEST_REACH = 10_000;

const seriesOptions = z.strictObject(commonOptions(1000, 0, "the series"));

/** dx/dt = 0.2 x(t-17) / (1 + x(t-17)^10) - 0.1 x(t), by fourth-order Runge-Kutta. */
function integrate({ samples, noise, seed }: z.output<typeof seriesOptions>): number[] {
  const random = createRandom(seed);
  const slope = (x: number, delayed: number) => (0.2 * delayed) / (1 + delayed ** 10) - 0.1 * x;
  const h = 1 / STEPS_PER_UNIT;
  let x = random.uniform(0.5, 1.3);
  const history = new Float64Array(DELAY * STEPS_PER_UNIT).fill(x);
  const series: number[] = [];
  for (let step = 0; series.length < samples; step++) {
    if (step >= SETTLING_TIME * STEPS_PER_UNIT && step % STEPS_PER_UNIT === 0) {
      series.push(x + noise * random.normal());
    }
    const before = history[step % history.length];
    const after = history[(step + 1) % history.length];
    history[step % history.length] = x;
    const k1 = slope(x, before);
    const k2 = slope(x + (h / 2) * k1, (before + after) / 2);
    const k3 = slope(x + (h / 2) * k2, (before + after) / 2);
    const k4 = slope(x + h * k3, after);
    x += (h / 6) * (k1 + 2 * k2 + 2 * k3 + k4);
  }
  return series;
}

export const laggedSeries = defineGenerator({
  name: "mackey-glass",
  description: "The chaotic Mackey-Glass series: predict a later value from earlier ones",
  options: z.strictObject({
    ...seriesOptions.shape,
    lags: z
      .array(z.int().min(0).max(LONGEST_REACH))
      .min(1)
      .refine((lags) => new Set(lags).size === lags.length, "Give each lag once")
      .default([0, 6, 12, 18])
      .describe("How many steps back each input lies"),
    ahead: z
      .int()
      .min(1)
      .max(LONGEST_REACH)
      .default(85)
      .describe("How many steps ahead the target lies"),
  }),
  inputs: ({ lags }) => lags.map((lag) => `lag${lag}`),
  target: "future",
  generate({ samples, lags, ahead, ...rest }) {
    const first = Math.max(...lags);
    const series = integrate({ ...rest, samples: first + samples + ahead });
    return {
      x: Array.from({ length: samples }, (_, i) => lags.map((lag) => series[first + i - lag])),
      y: series.slice(first + ahead),
    };
  },
});

/** Lagged values of the Mackey-Glass series and a later value, in time order. */
export const mackeyGlass = laggedSeries.sample;

/** The Mackey-Glass series with delay 17, one value for each unit of time. */
export function mackeyGlassSeries(options: z.input<typeof seriesOptions> = {}): number[] {
  return integrate(parseOptions(seriesOptions, options, "mackeyGlassSeries"));
}
