// Kohonen's self-organizing feature map, with its units in a chain.
import type { Matrix, Random } from "@rbf/core";
import {
  copyMatrix,
  defineTrainer,
  moments,
  overlapWidths,
  squaredDistance,
  type Points,
} from "@rbf/core/fitting";
import * as z from "zod";
import { centersFirst } from "./centers-first.js";
import { spacingOptions } from "./options.js";
import type { Placement } from "./placement.js";
import { drawRows } from "./sampled.js";

const [FIRST_RATE, LAST_RATE] = [0.5, 0.01];
const LAST_RADIUS = 0.1;
// Past this many radii a neighbor's share of a move is under 0.0004.
const REACH = 4;
const STEPS_PER_ROW = 20;
// However many rows there are, a unit has settled after winning this many.
const STEPS_PER_UNIT = 200;
const FRAMES = 40;
const OPERATIONS_BETWEEN_YIELDS = 1e7;

function nearestUnit(x: Matrix, row: number, centers: Matrix): number {
  let [nearest, least] = [0, Infinity];
  for (let unit = 0; unit < centers.rows; unit++) {
    const distance = squaredDistance(x, row, centers, unit);
    if (distance < least) [nearest, least] = [unit, distance];
  }
  return nearest;
}

/** Moves the unit nearest to a row, and its neighbors along the chain, toward that row. */
function pullChain(x: Matrix, row: number, centers: Matrix, rate: number, radius: number): void {
  const { data, columns } = centers;
  const winner = nearestUnit(x, row, centers);
  const reach = Math.floor(REACH * radius);
  const last = Math.min(winner + reach, centers.rows - 1);
  for (let unit = Math.max(winner - reach, 0); unit <= last; unit++) {
    const share = rate * Math.exp(-0.5 * ((unit - winner) / radius) ** 2);
    for (let k = 0, at = unit * columns; k < columns; k++, at++) {
      data[at] += share * (x.data[row * columns + k] - data[at]);
    }
  }
}

function* organize({ x, weights }: Points, start: Matrix, random: Random, given?: number) {
  const centers = copyMatrix(start);
  const steps = given ?? Math.min(STEPS_PER_ROW * x.rows, STEPS_PER_UNIT * centers.rows);
  const shrink = (first: number, last: number, step: number) =>
    first * (last / first) ** (step / steps);
  const meanWeight = weights ? moments(weights).mean : 1;
  const stepsPerFrame = Math.ceil(steps / FRAMES);
  const stepsPerYield = Math.ceil(OPERATIONS_BETWEEN_YIELDS / centers.data.length);
  for (let step = 0; step < steps; step++) {
    if (step % stepsPerFrame === 0) yield centers;
    else if (step % stepsPerYield === 0) yield;
    const row = random.integer(x.rows);
    // A row of weight w pulls as far as it would in w steps.
    const pulls = weights ? weights[row] / meanWeight : 1;
    const rate = 1 - (1 - shrink(FIRST_RATE, LAST_RATE, step)) ** pulls;
    pullChain(x, row, centers, rate, shrink(centers.rows / 2, LAST_RADIUS, step));
  }
  return centers;
}

const options = spacingOptions().extend({
  steps: z
    .int()
    .min(0)
    .optional()
    .describe("How many rows the chain is shown; by default 20 a row, up to 200 a unit."),
});

const placement = ({ steps }: z.output<typeof options>): Placement => ({
  placeCenters: ({ random }, points, units, start) =>
    organize(points, start ?? drawRows(points, units, random), random, steps),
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
