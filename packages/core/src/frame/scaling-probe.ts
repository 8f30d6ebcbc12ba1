import { rmsRadius } from "../base/matrix.js";
import type { Samples } from "../base/samples.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { bindKernel } from "../kernels/bind.js";
import { mergeRepeats } from "../rows/repeats.js";
import { leaveOneOutLoss, solveKernelSystem } from "../solve/kernel/kernel-system.js";

/** Rows enough to compare two ways of laying out the inputs, in a few milliseconds. */
export const PROBE_ROWS = 256;
const SMOOTHINGS = [1e-6, 1e-2, 1];
const ROWS_PER_LINEAR_TERM = 4;

/** The leave-one-out error of a spline, which has no width to tune, on centered inputs. */
export function* probeError(workspace: Workspace, given: Samples): Steps<number> {
  const { samples } = mergeRepeats(given);
  const { rows, columns } = samples.x;
  const affordsLinearTail = rows > ROWS_PER_LINEAR_TERM * (columns + 1);
  const kernel = bindKernel(affordsLinearTail ? "thin-plate" : "linear", columns);
  const width = rmsRadius(samples.x);
  let least = Infinity;
  for (const smoothing of SMOOTHINGS) {
    const system = { kernel, width, smoothing, degree: kernel.minDegree, leaveOneOut: rows };
    const loss = leaveOneOutLoss(yield* solveKernelSystem(workspace, samples, system), samples);
    if (loss > least) break;
    least = loss;
  }
  return Math.sqrt(least);
}
