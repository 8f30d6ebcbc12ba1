import {
  degreeOption,
  kernelOption,
  modelOption,
  rowsOption,
  smoothingOption,
  unitsOption,
  widthOption,
} from "@rbf/core/fitting";
import { PARAMETER_GROUPS } from "@rbf/core/internal";
import * as z from "zod";

const interval = (bound: z.ZodNumber) =>
  z
    .tuple([bound, bound])
    .refine(([low, high]) => low <= high, "Give the lower end first.")
    .optional();

export const options = z.object({
  units: unitsOption(),
  kernel: kernelOption("The radial basis function; by default gaussian.").optional(),
  method: z
    .enum(["auto", "levenberg-marquardt", "lbfgs", "adam", "batch", "sample"])
    .default("auto")
    .meta({
      description: "The optimizer; batch and sample are classical descent, and auto goes by size.",
      common: true,
    }),
  epochs: z.int().min(0).optional().meta({
    description:
      "The most epochs before the closing run on all rows; by default chosen from the method and the size.",
    common: true,
  }),
  learningRate: z.number().positive().optional().meta({
    description: "The step size of adam, batch and sample; by default it adapts.",
    common: true,
  }),
  smoothing: smoothingOption(
    "The ridge penalty on the weights; auto is light, or none with classical descent, from or targetError.",
  ).default("auto"),
  degree: degreeOption(),
  loss: z
    .enum(["squared", "cross-entropy"])
    .optional()
    .describe("What is minimized; by default cross-entropy for classes, where the method allows."),
  validation: z
    .number()
    .min(0)
    .max(0.9)
    .optional()
    .describe("The share of rows held out to decide when to stop; 0 turns early stopping off."),
  patience: z
    .int()
    .min(1)
    .optional()
    .describe("How many epochs to go on without a lower validation loss."),
  targetError: z
    .number()
    .min(0)
    .optional()
    .describe("Stop once half the sum of squared errors, in the target's units, is this low."),
  forgetting: z
    .number()
    .positive()
    .max(1)
    .default(1)
    .describe("Each row counts this many times as much as the row after it."),
  batchSize: z.int().min(1).optional().describe("The rows in each step of adam."),
  steps: z
    .enum(["scaled", "width", "sigma"])
    .default("scaled")
    .describe(
      "Classical descent steps free of units, or as textbooks do: in the data's own units, and in the width or in sigma.",
    ),
  freeze: z
    .array(z.enum(PARAMETER_GROUPS))
    .optional()
    .describe("The groups of parameters that keep their starting values."),
  from: modelOption("A model whose network and scaling training starts from."),
  centers: rowsOption("The starting centers; by default from k-means."),
  centerRange: rowsOption("Two opposite corners of a box in which centers start at random."),
  width: widthOption("One starting width for all units; by default from the centers' spacing."),
  widths: z
    .array(z.number().positive())
    .min(1)
    .optional()
    .meta({ description: "Each unit's starting width.", role: "width" }),
  widthRange: interval(z.number().positive()).meta({
    description: "Widths start at random in this range.",
    role: "width",
  }),
  startWeights: z
    .array(z.number())
    .min(1)
    .optional()
    .describe(
      "The starting weights in the target's units, unit by unit; by default least squares.",
    ),
  weightRange: interval(z.number()).describe(
    "Weights start at random in this range, in the target's units.",
  ),
});

export type Options = z.output<typeof options>;
