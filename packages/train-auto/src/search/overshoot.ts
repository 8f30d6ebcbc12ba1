// Past the edge of a survey a smooth kernel carries on the last slope, and a warped target
// multiplies the result. No held-out row lies there to object.
import type { Matrix } from "@rbf/core";
import {
  createMatrix,
  evaluateNetwork,
  extent,
  range,
  solveWithJitter,
  type Steps,
} from "@rbf/core/fitting";
import { mapColumns, undoTransforms } from "@rbf/core/internal";
import { pickDistinct, warpTargets, type DistinctRows } from "../rows.js";
import { placeRows } from "./metric.js";
import type { Guess, Refinement } from "./refine.js";

// The trial fit costs about as much as one evaluation of the criterion.
const [FITTED_ROWS, PROBES] = [500, 1000];

/** A grid over the box that holds the rows. */
function gridOver(x: Matrix): Matrix {
  const [limits, side] = [mapColumns(x, extent), Math.round(PROBES ** (1 / x.columns))];
  const grid = createMatrix(side ** x.columns, x.columns);
  for (let i = 0; i < grid.rows; i++) {
    limits.forEach(([low, high], j) => {
      const step = Math.floor(i / side ** j) % side;
      grid.data[i * x.columns + j] = low + ((high - low) * step) / (side - 1);
    });
  }
  return grid;
}

/** How far a guess's map of a few inputs goes beyond the targets' range, as a share of that range. */
export function* overshoot(
  { workspace, inputs }: Refinement,
  rows: DistinctRows,
  { kernel, metric, smoothing, targetWarp }: Guess,
): Steps<number> {
  const some = pickDistinct(rows, range(Math.min(rows.x.rows, FITTED_ROWS)));
  const place = (x: Matrix) => placeRows(workspace, inputs, metric, x).points;
  const samples = { ...warpTargets(some, targetWarp), x: place(some.x) };
  const system = { kernel, smoothing, width: 1, degree: 0 };
  const { network } = yield* solveWithJitter(workspace, samples, system);
  const mapped = mapColumns(evaluateNetwork(workspace, network, place(gridOver(some.x))), extent);
  const shares = mapColumns(rows.y, (targets, o) => {
    const [low, high] = extent(targets);
    const [least, most] = mapped[o].map((end) =>
      undoTransforms(targetWarp ? [targetWarp] : [], o, end),
    );
    return high > low ? Math.max(low - least, most - high) / (high - low) : 0;
  });
  return extent(shares)[1];
}
