// Learns from held-out rows how large a model's errors are, and where.
import { createMatrix, pickRows } from "../base/matrix.js";
import { clamp, moments } from "../base/statistics.js";
import { applyTransforms } from "../model/transforms.js";
import { deviationOf, errorNear } from "../model/uncertainty/intervals.js";
import type { ErrorModel, IntervalCalibration } from "../model/uncertainty/uncertainty.js";
import { POOLED_ROWS } from "../spatial/pooled-centers.js";
import { forEachNeighbors } from "../spatial/neighbors.js";
import { learnErrors } from "./error-regression.js";
import { learnVariances, type HeldOutRows } from "./held-out-variances.js";
import { pointsOf, type Sites } from "./sites.js";
import { raiseCurve } from "./variance-curve.js";

// A survey's stated error is itself uncertain, and an interval too narrow loses more coverage than
// one too wide gains. So its gaps get this many times the stated variance.
const GAP_MARGIN = 1.12;
// The rows of a few large groups differ among themselves too, and so count as this many groups.
const LEAST_GROUPS = 20;

/** For each cell, the held-out rows whose errors it averages: those of a run of cells that has enough. */
function poolsOf({ x, cells }: Required<Sites>, rows: Int32Array): number[][] {
  const heldAt = Array.from({ length: x.rows }, (): number[] => []);
  rows.forEach((row, i) => heldAt[row].push(i));
  let [pool, members, left] = [[] as number[], 0, new Set(rows).size];
  return cells.map((cell) => {
    if (members >= POOLED_ROWS && left >= POOLED_ROWS) [pool, members] = [[], 0];
    for (const row of Array.from(cell).filter((each) => heldAt[each].length > 0)) {
      pool.push(...heldAt[row]);
      members++;
      left--;
    }
    return pool;
  });
}

/** `rest` has the other parts of each output's error model. */
export function calibrateIntervals(
  sites: Sites,
  anchors: Required<Sites>,
  held: HeldOutRows,
  rest: readonly Pick<ErrorModel, "spread" | "reach" | "fillErrors">[],
): IntervalCalibration {
  const { rows, weights, trials } = held;
  const learned = learnVariances(
    sites,
    held,
    rest.map(({ spread }) => spread),
  );

  const pools = poolsOf(anchors, rows);
  const means = pools.flatMap((pool) =>
    learned.map(({ roots }) => Number(moments(pool.map((i) => roots[i])).mean.toPrecision(2))),
  );
  const rootErrors = createMatrix(pools.length, rest.length, Float64Array.from(means));
  // As for any nearest-neighbor average, the count should grow about as the root of the points.
  const count = Math.min(Math.ceil(1 + 0.8 * Math.sqrt(pools.length)), pools.length);
  // An anchor that has a part in a row's own error, or in its group's, would flatter the regression.
  const { groups } = trials[0];
  const pooled = pools.map((pool) => new Set(pool.map((i) => groups[rows[i]])));
  const admits = (i: number, anchor: number) => !pooled[anchor].has(groups[rows[i]]);
  const queries = applyTransforms(anchors.transforms, pickRows(anchors.x, rows));
  const nearErrors: number[][] = [];
  forEachNeighbors(queries, pointsOf(anchors), { count, admits }, (_, near) =>
    nearErrors.push(rest.map((_, o) => errorNear(rootErrors, o, near, near.rows.length || 1))),
  );

  const size = held.isGrouped
    ? clamp(new Set(rows.map((row) => groups[row])).size, LEAST_GROUPS, rows.length)
    : rows.length;
  const weighting = { weights, groups: size, draws: held.places ? rows.length : size };
  const outputs = learned.map(({ curve, variances, roots, gaps }, o) => {
    const covariates = variances.map((variance, at) => {
      const [{ outputs }, i] = [trials[Math.floor(at / rows.length)], at % rows.length];
      return [nearErrors[i][o], Math.log(variance), outputs.data[i * rest.length + o]];
    });
    const errors = learnErrors(covariates, roots, weighting, rest[o].spread);
    const factor = deviationOf(errors.quantiles) * Math.exp(2 * errors.coefficients[0]);
    const variance = gaps
      ? raiseCurve(curve, gaps.krigings, (GAP_MARGIN * gaps.stated) / factor ** 2)
      : curve;
    return { variance, ...errors, ...rest[o] };
  });
  return {
    rows: pools.length,
    rootErrors: rootErrors.data,
    neighbors: count,
    outputs,
    sites: sites.cells ? "anchors" : "centers",
  };
}
