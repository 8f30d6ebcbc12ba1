import { RbfError } from "@rbf/core";
import {
  bindKernel,
  defineTrainer,
  degreeOption,
  kernelOption,
  smoothingOption,
  unmergeOutputs,
  widthOption,
} from "@rbf/core/fitting";
import { dropUnspanned, fitPatches, MOST_PATCH_INPUTS } from "@rbf/core/internal";
import { mergeRows } from "./repair.js";
import * as z from "zod";

export const patches = defineTrainer({
  name: "patches",
  description:
    "Interpolation or smoothing of up to millions of rows in 1 to 4 inputs, by blended local fits.",
  options: z.object({
    kernel: kernelOption().default("thin-plate"),
    smoothing: smoothingOption("The ridge penalty; auto chooses it by leave-one-out.").default(0),
    neighbors: z
      .int()
      .min(8)
      .max(1000)
      .optional()
      .describe("The rows in each patch; by default 24 to 100, by the number of inputs."),
    width: widthOption(
      "One width for all units; by default half of each patch's radius, or 1 for a spline.",
    ),
    degree: degreeOption("The degree of each patch's tail; by default 2, or 1 with smoothing."),
  }),

  isLinear: ({ smoothing }) => smoothing !== "auto",

  *fit(problem, options) {
    const spanned = yield* dropUnspanned(problem.workspace, problem, problem.tiedDirections);
    const inputs = spanned.samples.x.columns;
    if (inputs > MOST_PATCH_INPUTS) {
      const message = `Trainer "patches" takes at most ${MOST_PATCH_INPUTS} inputs, and the data spans ${inputs}. Use the auto or kmeans trainer.`;
      throw new RbfError("unsupported", message);
    }
    const { samples, groupOf, tree, inputTransforms, repairs } = mergeRows(
      problem,
      spanned,
      options.smoothing,
    );
    const kernel = bindKernel(options.kernel, inputs);
    const { predictor, heldOut, ...chosen } = yield* fitPatches(
      problem.workspace,
      samples,
      { ...options, kernel, tree },
      problem.random,
    );
    return {
      predictor,
      inputTransforms,
      repairs,
      heldOut: {
        method: "leave-one-out",
        ...unmergeOutputs(groupOf, heldOut.rows, heldOut),
      },
      details: {
        ...chosen,
        degree: predictor.degree,
        patches: predictor.levels.map(({ radii }) => radii.length),
      },
    };
  },
});
