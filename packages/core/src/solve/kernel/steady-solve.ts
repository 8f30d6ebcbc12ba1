import { RbfError } from "../../base/errors.js";
import { extent, sum } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import { kernelValue } from "../../kernels/programs.js";
import { solveKernelSystem, type KernelSolution, type KernelSystem } from "./kernel-system.js";
import { meanSquare, type Samples } from "../../base/samples.js";

// Equations that hold no better than this, relative to the targets, were not solved.
const MOST_DEFECT = 1e-6;
const JITTERS = [1e-14, 1e-12, 1e-10, 1e-8, 1e-6, 1e-4];
// A lighter row, beside the heaviest, gets a ridge whose rounding error swamps the others.
const LEAST_WEIGHT_SHARE = 1e-8;

/** The size of a kernel's values on centered rows: the yardstick for smoothing. */
export function kernelSize(
  { x }: Pick<Samples, "x">,
  { kernel, width }: Pick<KernelSystem, "kernel" | "width">,
): number {
  const t = (x.columns * meanSquare(x)) / width ** 2;
  return Math.max(...[0, t, 2 * t].map((value) => Math.abs(kernelValue(kernel, value))));
}

/** Solves a kernel system, with the least extra smoothing that rounding error calls for. */
export function* solveSteadily(
  workspace: Workspace,
  samples: Samples,
  system: KernelSystem,
): Steps<KernelSolution & { readonly smoothing: number }> {
  let { smoothing } = system;
  for (const jitter of [0, ...JITTERS]) {
    if (jitter > 0) {
      const meanWeight = samples.weights ? sum(samples.weights) / samples.x.rows : 1;
      const raised = jitter * meanWeight * Math.sqrt(samples.x.rows) * kernelSize(samples, system);
      if (raised <= smoothing) continue;
      smoothing = raised;
    }
    const solution = yield* solveKernelSystem(
      workspace,
      samples,
      jitter > 0 ? { ...system, smoothing } : system,
    );
    if (solution && solution.defect <= MOST_DEFECT) return Object.assign(solution, { smoothing });
  }
  const [lightest, heaviest] = extent(samples.weights ?? [1]);
  const floor = LEAST_WEIGHT_SHARE * heaviest;
  if (lightest < floor) {
    const weights = samples.weights!.map((weight) => Math.max(weight, floor));
    return yield* solveSteadily(workspace, { ...samples, weights }, system);
  }
  const message = `The equations for kernel "${system.kernel.name}" have no stable solution on these rows. Give more smoothing, another kernel or width, or the default scale.`;
  throw new RbfError("numerical", message, { option: "smoothing" });
}
