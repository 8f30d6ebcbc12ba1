import { kernelOption, unitsOption } from "@rbf/core/fitting";
import * as z from "zod";

const positive = (description: string) => z.number().positive().optional().describe(description);
const fromZero = (description: string) => z.number().min(0).optional().describe(description);

export const ranOptions = z.object({
  kernel: kernelOption("The radial basis function; it must fade with distance.").default(
    "gaussian",
  ),
  units: unitsOption("The most units allowed; by default as many as keep an update quick."),
  update: z.enum(["kalman", "kalman-weights", "gradient"]).optional().meta({
    description:
      'How the network adapts; by default "kalman", or "kalman-weights" (units stay put) with many inputs or outputs.',
    common: true,
  }),
  errorThreshold: z.number().min(0).optional().meta({
    description:
      "A new unit needs an error above this, in the targets' units; by default it follows the noise.",
    common: true,
  }),
  maxDistance: positive(
    "At first a new unit must be this far from the others, in scaled inputs; by default about their spread.",
  ),
  minDistance: positive(
    "The least that this distance shrinks to; by default chosen from the data.",
  ),
  decay: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe("What each sample multiplies this distance by; by default chosen from the data."),
  overlap: positive(
    'A new unit\'s width over its distance to the nearest other; by default 0.87, or 2 with "kalman-weights".',
  ),
  learningRate: z.number().positive().max(1).default(0.05).describe("The size of a gradient step."),
  measurementNoise: z
    .number()
    .positive()
    .default(1)
    .describe(
      "The Kalman filter's R, where a new parameter has variance 1; more makes it more cautious.",
    ),
  processNoise: z
    .number()
    .min(0)
    .default(2e-5)
    .describe(
      "The Kalman filter's Q, added to each variance at each sample; more follows a drifting target faster.",
    ),
});

export const mranOptions = ranOptions.extend({
  rmsThreshold: fromZero(
    "A new unit also needs the recent RMS error above this, in the targets' units; by default it follows the noise.",
  ),
  rmsWindow: z.int().min(1).max(100_000).default(25).describe("How many samples count as recent."),
  pruneThreshold: z
    .number()
    .min(0)
    .lt(1)
    .default(0.01)
    .describe("A unit is idle while it adds less than this share of what the leading unit does."),
  pruneWindow: z
    .int()
    .min(1)
    .optional()
    .describe(
      "A unit is removed after idling for this many samples running; by default one pass, and in a learner no region is forgotten until room runs out.",
    ),
});

export const batchOptions = {
  passes: z.int().min(1).optional().meta({
    description: "How many times each row is presented; by default more for fewer rows.",
    common: true,
  }),
  shuffle: z
    .boolean()
    .default(true)
    .describe("Present the rows in a new random order in each pass."),
};

/** Those of `ran` or of `mran`. */
export type Options = z.output<typeof ranOptions> & Partial<z.output<typeof mranOptions>>;
