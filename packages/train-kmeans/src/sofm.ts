// The self-organizing feature map of Kohonen (1982), with its units in a chain.
import type { Matrix } from "@rbf/core";
import {
  copyMatrix,
  defineTrainer,
  dot,
  moments,
  overlapWidths,
  rowOf,
  type Points,
  type Workspace,
} from "@rbf/core/fitting";
import { rowsPerStep } from "@rbf/core/internal";
import { centersFirst } from "./centers-first.js";
import { spacingOptions } from "./options.js";
import type { Context, Placement } from "./placement.js";
import { drawRows } from "./sampled.js";
import * as z from "zod";

// The rate and the radius, in places along the chain, both decay geometrically.
const [FIRST_RATE, LAST_RATE] = [0.5, 0.01];
const LAST_RADIUS = 0.1;
// Past this many radii a neighbor's share of a move is under 0.0004.
const REACH = 4;
const STEPS_PER_ROW = 20;
// However many rows there are, a unit has settled after winning this many.
const STEPS_PER_UNIT = 1200;
const SNAPSHOTS = 40;

/** The units' centers and their squared lengths, in the workspace. */
function createChain(workspace: Workspace, start: Matrix) {
  const centers = workspace.copy(start);
  const { data, rows: units, columns } = centers;
  const lengths = workspace.vector(units);
  lengths.forEach((_, unit) => (lengths[unit] = dot(rowOf(centers, unit), rowOf(centers, unit))));
  const [scores, point] = [workspace.vector(units), workspace.vector(columns)];
  const [scoresAt, centersAt, pointAt] = [scores, data, point].map((array) => array.byteOffset);

  /** Moves the unit nearest to a row, and its neighbors along the chain, toward that row. */
  function pull(row: Float64Array, rate: number, radius: number): void {
    const { simd } = workspace;
    point.set(row);
    // |c|² - 2 c·x orders the units as their distances do.
    scores.set(lengths);
    simd.dotRows(scoresAt, 1, centersAt, columns, units, pointAt, columns, -2);
    const winner = simd.indexOfLeast(scoresAt, units);
    const reach = Math.floor(REACH * radius);
    const last = Math.min(winner + reach, units - 1);
    for (let unit = Math.max(winner - reach, 0); unit <= last; unit++) {
      const share = rate * Math.exp(-0.5 * ((unit - winner) / radius) ** 2);
      let length = 0;
      for (let k = 0, at = unit * columns; k < columns; k++, at++) {
        const moved = (data[at] += share * (row[k] - data[at]));
        length += moved * moved;
      }
      lengths[unit] = length;
    }
  }
  return { centers, pull };
}

function* organize(
  { workspace, random }: Context,
  { x, weights }: Points,
  start: Matrix,
  given?: number,
) {
  const mark = workspace.mark();
  const { centers, pull } = createChain(workspace, start);
  const steps = given ?? Math.min(STEPS_PER_ROW * x.rows, STEPS_PER_UNIT * centers.rows);
  const shrink = (first: number, last: number, step: number) =>
    first * (last / first) ** (step / steps);
  const meanWeight = weights ? moments(weights).mean : 1;
  const stepsPerSnapshot = Math.ceil(steps / SNAPSHOTS);
  const stepsPerYield = rowsPerStep(40 * centers.data.length);
  for (let step = 0; step < steps; step++) {
    if (step % stepsPerSnapshot === 0) yield centers;
    else if (step % stepsPerYield === 0) yield;
    const row = random.integer(x.rows);
    // A row of weight w pulls as far as it would in w steps.
    const pulls = weights ? weights[row] / meanWeight : 1;
    const rate = 1 - (1 - shrink(FIRST_RATE, LAST_RATE, step)) ** pulls;
    pull(rowOf(x, row), rate, shrink(centers.rows / 2, LAST_RADIUS, step));
  }
  const settled = copyMatrix(centers);
  workspace.release(mark);
  return settled;
}

const options = spacingOptions().extend({
  steps: z
    .int()
    .min(0)
    .optional()
    .describe("How many rows the chain is shown; by default 20 a row, up to 1,200 a unit."),
});

const placement = ({ steps }: z.output<typeof options>): Placement => ({
  *placeCenters(context, points, units, start) {
    const first = start ?? drawRows(points, units, context.random);
    // With a unit on every row there is nothing to organize.
    if (!start && first.rows === points.x.rows) return first;
    return yield* organize(context, points, first, steps);
  },
  baseWidths: (workspace, centers, x) => overlapWidths(workspace, centers, x, 1),
});

/** Centers by a self-organizing chain, widths from their spacing, and weights by least squares. */
export const sofm = defineTrainer({
  name: "sofm",
  description:
    "Centers by a self-organizing chain, widths from their spacing, and weights by least squares.",
  options,
  ...centersFirst(placement),
});
