// For a few units, or a kernel that is not positive definite, the widths that the search learned
// no longer fit: they keep their proportions, and their size is tuned afresh.
import type { BoundKernel } from "@rbf/core";
import {
  kmeansCenters,
  rmsRadius,
  searchDownhill,
  sliceSamples,
  solveOutputWeights,
  type Steps,
} from "@rbf/core/fitting";
import { poolCenters } from "@rbf/core/internal";
import { degreeFor } from "./methods.js";
import { CHECKED_ROWS, type Candidate, type System } from "./system.js";

const TUNING_ROWS_PER_UNIT = 8;
const LEAST_TUNING_ROWS = 4000;
// The width is searched by its base-2 logarithm, as a multiple of the data's radius.
const WIDTH_WALK = { start: 0, low: -12, high: 6, gain: 0.002 };

/** Ridge regression on k-means centers, with the best of the kernels. */
export function* solveRidge(
  system: System,
  kernels: readonly BoundKernel[],
  units: number,
): Steps<Candidate> {
  const { workspace, random, x } = system;
  const sample = sliceSamples(system, 0, Math.max(TUNING_ROWS_PER_UNIT * units, LEAST_TUNING_ROWS));
  let centers = units < x.rows ? yield* kmeansCenters(workspace, sample, units, random) : x;
  if (system.hideRows) centers = yield* poolCenters(workspace, x, centers);
  const smoothing = system.keepsSmoothing ? system.smoothing : "auto";
  let guess: number | undefined;

  function* solve(samples: System, kernel: BoundKernel, widths: number) {
    const settings = {
      smoothing,
      degree: degreeFor({ kernel }),
      guess,
      leaveOneOut: CHECKED_ROWS,
    } as const;
    const fit = yield* solveOutputWeights(
      workspace,
      samples,
      { kernel, centers, widths },
      settings,
    );
    guess = fit.smoothing;
    return { ...fit, kernel, widths };
  }

  const radius = rmsRadius(sample.x);
  const tuned = [];
  for (const kernel of kernels) {
    const walk = { ...WIDTH_WALK, strides: kernel.scaleFree ? [] : [-1, 0.5] };
    tuned.push(yield* searchDownhill((power) => solve(sample, kernel, radius * 2 ** power), walk));
  }
  let best = tuned.reduce((least, other) => (other.loss < least.loss ? other : least));
  if (sample.x.rows < x.rows) best = yield* solve(system, best.kernel, best.widths);
  return {
    ...best,
    method: "ridge",
    predictor: best.network,
  };
}
