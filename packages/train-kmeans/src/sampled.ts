// Broomhead and Lowe (1988): centers fixed on rows drawn at random, all of one width.
import type { Matrix, Random } from "@rbf/core";
import {
  centerSpacing,
  defineTrainer,
  extent,
  groupRepeats,
  pickRows,
  type Points,
} from "@rbf/core/fitting";
import { drawInProportion } from "@rbf/core/internal";
import { centersFirst } from "./centers-first.js";
import { sharedOptions } from "./options.js";
import type { Placement } from "./placement.js";

/** Up to `count` different rows, drawn without replacement in proportion to their weights. */
export function drawRows({ x, weights }: Points, count: number, random: Random): Matrix {
  const groups = groupRepeats(x);
  const [rows, masses] = [new Int32Array(groups.count), new Float64Array(groups.count)];
  groups.groupOf.forEach((group, row) => {
    rows[group] = row;
    masses[group] += weights ? weights[row] : 1;
  });
  const drawn = drawInProportion(masses, count, random).map((group) => rows[group]);
  return pickRows(x, drawn);
}

const placement: Placement = {
  *placeCenters({ random }, points, units, start) {
    const centers = start ?? drawRows(points, units, random);
    yield centers;
    return centers;
  },
  // The usual σ = d / √(2M), for M centers at most d apart, is a width of d / √M.
  baseWidths(workspace, centers, x) {
    const { farthest } = centerSpacing(workspace, centers, x);
    return farthest.fill(extent(farthest)[1] / Math.sqrt(centers.rows));
  },
};

/** Centers on rows drawn at random, one width for all, and weights by least squares. */
export const sampled = defineTrainer({
  name: "sampled",
  description: "Centers on rows drawn at random, one width for all, and weights by least squares.",
  options: sharedOptions("the greatest distance between centers divided by the root of the units"),
  ...centersFirst(() => placement),
});
