// Chooses the kernel, width and smoothing.
import type { BoundKernel, Kernel, Matrix, Problem } from "@rbf/core";
import {
  distanceMatrix,
  median,
  rowOf,
  sliceRows,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import type { Design } from "./design.js";
import { isPath, radiusOf } from "./folds.js";
import type { Options } from "./options.js";
import { Search, type Settings } from "./search.js";

const SPACING_ROWS = 100;
/** In units of the inputs' root mean square distance from their mean. */
const WIDEST = 4;
const MOST_WIDTH_STEPS = 9;
const FIRST_SMOOTHING = 1e-3;

/** The typical distance from a row to the nearest other. */
export function spacingOf(workspace: Workspace, x: Matrix): number {
  return workspace.scoped(() => {
    const distances = distanceMatrix(workspace, sliceRows(x, 0, SPACING_ROWS), x);
    const nearest = Array.from({ length: distances.rows }, (_, i) => rowOf(distances, i).sort()[1]);
    return Math.sqrt(median(nearest));
  });
}

export function kernelsToTry(x: Matrix, { kernel, width }: Options): (string | Kernel)[] {
  if (kernel !== undefined || width !== undefined) return [kernel ?? "gaussian"];
  // A path goes on to places beside those it has been, where the Gaussian's thin tail does worse.
  // Validation cannot show that, since the rows it holds out lie on the path.
  return isPath(x) ? ["inverse-quadratic"] : ["gaussian", "inverse-quadratic"];
}

/** The best of `kernels`, with whichever of the width and the smoothing is not given. */
export function* tune(
  problem: Pick<Problem, "workspace" | "random">,
  base: Pick<Design, "samples" | "degree">,
  [kernel, ...rivals]: readonly BoundKernel[],
  most: number,
  given: { readonly width?: number; readonly smoothing?: number },
): Steps<Settings> {
  const radius = radiusOf(base.samples.x);
  const width = given.width ?? (kernel.scaleFree ? radius : undefined);
  let smoothing = given.smoothing ?? FIRST_SMOOTHING;
  if (width !== undefined && given.smoothing !== undefined) return { kernel, width, smoothing };
  const search = new Search(problem, base, most, given.smoothing === undefined);
  if (width !== undefined) return yield* search.explore({ kernel, width, smoothing });

  // Data with both a trend and fine detail has several minima, so the whole range is scanned.
  const spacing = spacingOf(problem.workspace, search.pilot.centers);
  const narrowest = Math.min(Math.max(2 * spacing, 1e-6 * radius), radius / 2);
  const span = (WIDEST * radius) / narrowest;
  const steps = Math.min(MOST_WIDTH_STEPS, Math.ceil(Math.log2(span)));
  const ratio = span ** (1 / steps);
  for (let step = 0; step <= steps; step++) {
    ({ smoothing } = yield* search.explore({
      kernel,
      width: narrowest * ratio ** step,
      smoothing,
    }));
  }
  const coarse = search.best!;
  for (const rival of rivals) {
    for (const factor of [1, ratio]) {
      yield* search.explore({ ...coarse, kernel: rival, width: factor * coarse.width });
    }
  }
  const winner = search.best!;
  for (const power of [0.5, -0.5]) {
    yield* search.explore({ ...winner, width: winner.width * ratio ** power });
  }
  return search.best!;
}
