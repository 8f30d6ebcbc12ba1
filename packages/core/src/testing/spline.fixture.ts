// A small, sound trainer for core's own tests.
import * as z from "zod";
import { pickRows, subtract } from "../base/matrix.js";
import { bindKernel } from "../kernels/bind.js";
import { degreeOption, kernelOption, widthOption } from "../plugins/shared-options.js";
import { defineTrainer } from "../plugins/trainer.js";
import { mergeRepeats } from "../rows/repeats.js";
import { solveKernelSystem } from "../solve/kernel/kernel-system.js";

export const spline = defineTrainer({
  name: "spline",
  description: "A smoothing spline.",
  options: z.object({
    kernel: kernelOption().default("thin-plate"),
    width: widthOption(),
    degree: degreeOption(),
    ridge: z.number().min(0).default(1e-3).describe("The penalty on the weights."),
    heldOut: z.boolean().default(true).describe("Whether to give leave-one-out outputs."),
  }),
  *fit(problem, { width = 1, ridge, heldOut, ...options }) {
    const { samples, groupOf, repairs } = mergeRepeats(problem);
    const kernel = bindKernel(options.kernel, samples.x.columns);
    const { network, leaveOneOut } = (yield* solveKernelSystem(problem.workspace, samples, {
      kernel,
      width,
      smoothing: ridge,
      degree: options.degree ?? Math.max(kernel.minDegree, 0),
      leaveOneOut: heldOut ? samples.x.rows : 0,
    }))!;
    yield { step: 1, total: 1, loss: 0, snapshot: () => network };
    const outputs = leaveOneOut && pickRows(subtract(samples.y, leaveOneOut), groupOf);
    return {
      predictor: network,
      repairs,
      heldOut: outputs && { method: "leave-one-out", outputs },
    };
  },
});
