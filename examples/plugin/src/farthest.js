import * as fitting from "@rbf/core/fitting";
import * as z from "zod";
import { twoScale } from "./two-scale.js";

const DEFAULT_UNITS = 64;

export const farthest = fitting.defineTrainer({
  name: "farthest",
  description: "Puts each center on the row that is farthest from the centers so far.",
  options: z.object({
    kernel: fitting.kernelOption("The radial basis function; by default two-scale.").optional(),
    units: fitting.unitsOption(`The number of units; by default up to ${DEFAULT_UNITS}.`),
    smoothing: fitting.smoothingOption().default("auto"),
    overlap: z.number().positive().default(2).describe("Width over distance to the next center."),
  }),

  *fit(problem, { kernel = twoScale, units = DEFAULT_UNITS, smoothing, overlap }) {
    const { workspace, random } = problem;
    // A repeated row would predict its twin, which misleads the choice of smoothing.
    const { samples, repairs } = fitting.mergeRepeats(problem);
    const { x } = samples;
    const total = Math.min(units, x.rows);
    const bound = fitting.bindKernel(kernel, x.columns);

    /** @param {number[]} rows */
    function* solve(rows) {
      const centers = fitting.pickRows(x, rows);
      const widths = fitting.overlapWidths(workspace, centers, x, overlap);
      const layer = { kernel: bound, centers, widths };
      const fit = yield* fitting.solveOutputWeights(workspace, samples, layer, { smoothing });
      return { predictor: fit.network, repairs, details: { smoothing: fit.smoothing } };
    }

    /** @type {number[]} */
    const chosen = [];
    const gaps = new Float64Array(x.rows).fill(Infinity);
    let next = random.integer(x.rows);
    while (chosen.length < total) {
      const center = next;
      chosen.push(center);
      for (let row = 0; row < x.rows; row++) {
        gaps[row] = Math.min(gaps[row], fitting.squaredDistance(x, row, x, center));
      }
      next = gaps.reduce((best, gap, row) => (gap > gaps[best] ? row : best), 0);
      // The weights so far are solved for only if somebody is watching.
      const snapshot = () => fitting.complete(solve(chosen));
      yield { step: chosen.length, total, units: chosen.length, snapshot };
    }
    return yield* solve(chosen);
  },
});
