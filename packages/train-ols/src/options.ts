import {
  degreeOption,
  kernelOption,
  smoothingOption,
  unitsOption,
  widthOption,
} from "@rbf/core/fitting";
import * as z from "zod";

export const olsOptions = z.object({
  kernel: kernelOption(
    'The radial basis function; by default "gaussian", or with no width given "inverse-quadratic" where that suits the data.',
  ).optional(),
  units: unitsOption("The most units allowed; by default 1,000."),
  width: widthOption("One width for all units; by default chosen by cross-validation."),
  smoothing: smoothingOption(
    'The ridge penalty on the weights, 0 for plain selection; by default "auto", or 0 with a tolerance or goal.',
  ).optional(),
  local: z
    .boolean()
    .default(false)
    .describe("Learn a penalty for each unit, which drops those that the data does not support."),
  stop: z.enum(["leave-one-out", "gcv", "bic", "units"]).optional().meta({
    description:
      'What decides the number of units; by default "leave-one-out", or "units" (go on to the cap) with a tolerance or goal.',
    common: true,
  }),
  tolerance: z
    .number()
    .min(0)
    .lt(1)
    .optional()
    .describe("Stop once no more than this share of the targets' variance is unexplained."),
  goal: z
    .number()
    .min(0)
    .optional()
    .describe("Stop once the mean squared error, in the targets' units, is this small."),
  candidates: z
    .int()
    .min(1)
    .optional()
    .describe(
      "How many rows, drawn at random, may become centers; by default several for each unit.",
    ),
  series: z.boolean().default(false).meta({
    description: "The rows are in time order, so validation holds out runs of them.",
    role: "series",
  }),
  degree: degreeOption(
    "The degree of the polynomial tail: 0 is a bias, -1 none; by default 0, or what the kernel needs.",
  ),
});

export type OlsOptions = z.input<typeof olsOptions>;
export type Options = z.output<typeof olsOptions>;
