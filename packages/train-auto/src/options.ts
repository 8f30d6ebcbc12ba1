import { kernelOption, smoothingOption, unitsOption } from "@rbf/core/fitting";
import * as z from "zod";

export const options = z.object({
  effort: z.number().min(0.1).max(30).default(1).meta({
    description: "How much work to spend, as a multiple of the usual; more may lower the error.",
    common: true,
  }),
  units: unitsOption("The most hidden units allowed; by default as many as pay their way."),
  kernel: kernelOption().optional().meta({
    description: "The radial basis function; by default chosen from the data.",
    format: "kernel",
    common: true,
  }),
  smoothing: smoothingOption(
    "How much of the targets to treat as noise; 0 passes through every row.",
  ).default("auto"),
});

export type Options = z.output<typeof options>;
