// On survey lines and drill holes a row's neighbors are far nearer than any row is to the places
// where people predict. There, cells of rows are held out whose rows are as far from the rest as those
// places are: nearest neighbor distance matching (Milà, Mateu, Pebesma and Meyer, 2022).
import {
  createMatrix,
  pickRows,
  range,
  rowOf,
  squaredDistance,
  type Matrix,
} from "../base/matrix.js";
import { createRandom, type Random } from "../base/random.js";
import { clamp, extent, moments, quantile } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { dot } from "../linalg/multiply.js";
import { KdTree } from "../spatial/kd-tree.js";
import { neighborsElsewhere, type Layout } from "./layout.js";
import { joinGroups, type Groups } from "./repeats.js";

const [FIRST_PROBES, SECOND_PROBES, PROBES] = [24, 48, 200];
// How much farther from the rows those places must be than the rows are from each other. Rows
// scattered at random give about 0.8.
const LEAST_RATIO = 1.25;
// The share of the places that the few widest gaps, which may be one hole or bay, do not reach.
const WIDE = 0.8;
// Places among rows that are the nearest of so many seldom lie between two distant parts of the data.
const NEARBY = 3;
// A place farther than this from every row is outside the data. The rows span about 2.
const OUTSIDE = 0.5;
const [HULL_ROWS, HULL_DIRECTIONS] = [500, 32];
const MOST_TRIES = 5;

function roundToSteps(place: Float64Array, steps: Float64Array): void {
  steps.forEach((step, j) => step && (place[j] = step * Math.round(place[j] / step)));
}

/** Places spread evenly over the rows' convex hull, which is known by its extent in many directions. */
function placesInHull({ points, steps }: Layout, random: Random): Matrix {
  // A sample of the rows is unlikely to hold the one that was misplaced.
  const sample = Array.from(random.sample(points.rows, HULL_ROWS), (row) => rowOf(points, row));
  const axes = Array.from(steps, (_, j) => steps.map((_, k) => Number(j === k)));
  const others = Array.from({ length: HULL_DIRECTIONS }, () => steps.map(() => random.normal()));
  const slabs = [...axes, ...others].map((direction) => ({
    direction,
    limits: extent(sample.map((row) => dot(row, direction))),
  }));
  const places: number[] = [];
  for (let tries = 0; tries < 50 * PROBES && places.length < PROBES * steps.length; tries++) {
    const place = steps.map((_, j) => random.uniform(...slabs[j].limits));
    roundToSteps(place, steps);
    const isInside = ({ direction, limits }: (typeof slabs)[number]) => {
      const along = dot(place, direction);
      return along === clamp(along, ...limits);
    };
    if (slabs.every(isInside)) places.push(...place);
  }
  return createMatrix(places.length / steps.length, steps.length, Float64Array.from(places));
}

/**
 * Random places among the rows. Each lies in the simplex of a row and some others, which are each
 * the nearest to it of a few rows. They follow the rows' density, but only on a large scale.
 */
function placesAmong({ points, steps }: Layout, count: number, random: Random): Matrix {
  const places = createMatrix(count, points.columns);
  for (let i = 0; i < count; i++) {
    const [place, first] = [rowOf(places, i), random.integer(points.rows)];
    const away = (row: number) => squaredDistance(points, first, points, row);
    for (let corner = 0, total = 0, row = first; corner <= points.columns; corner++) {
      for (let choice = 0; corner > 0 && choice < NEARBY; choice++) {
        const other = random.integer(points.rows);
        if (choice === 0 || away(other) < away(row)) row = other;
      }
      // Exponential weights spread a place evenly over the simplex.
      const weight = -Math.log(1 - random.uniform()) + Number.MIN_VALUE;
      total += weight;
      for (let j = 0; j < place.length; j++)
        place[j] += (weight / total) * (points.data[row * place.length + j] - place[j]);
    }
    roundToSteps(place, steps);
  }
  return places;
}

/** The places that are inside the data, and the row nearest to each. */
function keepInside(workspace: Workspace, places: Matrix, points: Matrix) {
  const found = neighborsElsewhere(workspace, places, points, 1);
  const kept = range(places.rows).filter((i) => found[i].squares[0] < OUTSIDE ** 2);
  return { places: pickRows(places, kept), nearest: Array.from(kept, (i) => found[i]) };
}

/**
 * The logarithm of how much farther such places are from their nearest rows than those are from the
 * next, typically or in the wider gaps, less `caution` standard errors.
 */
function measureGaps(
  workspace: Workspace,
  layout: Layout,
  count: number,
  caution: number,
  random: Random,
): number {
  const { points } = layout;
  const { nearest } = keepInside(workspace, placesAmong(layout, count, random), points);
  const next = neighborsElsewhere(
    workspace,
    pickRows(
      points,
      nearest.map(({ rows }) => rows[0]),
    ),
    points,
    1,
  );
  const [gaps, spacings] = [nearest, next].map((found) =>
    found.map(({ squares }) => Math.log(squares[0]) / 2),
  );
  // A place that is on a row, but for rounding, counts as merely close to it.
  const { mean, deviation } = moments(gaps.map((gap, i) => Math.max(gap - spacings[i], -2)));
  const standardError = deviation / Math.sqrt(Math.min(gaps.length, points.rows / 2));
  return Math.max(mean, quantile(gaps, WIDE) - quantile(spacings, WIDE)) - caution * standardError;
}

/** Cells around leaders that are `radius` apart, to which the other rows go by distance. */
function cellsOf(points: Matrix, tree: KdTree, order: Int32Array, radius: number): Groups {
  const groupOf = new Int32Array(points.rows);
  const nearest = new Float64Array(points.rows).fill(Infinity);
  let count = 0;
  for (const leader of order) {
    if (nearest[leader] < Infinity) continue;
    const near: number[] = [];
    tree.within(points, leader, radius, near);
    for (const row of near) {
      const square = squaredDistance(points, leader, points, row);
      if (square < nearest[row]) [nearest[row], groupOf[row]] = [square, count];
    }
    count++;
  }
  return { count, groupOf };
}

/** The logarithm of the root mean square, since errors grow with distance and are judged by theirs. */
function typical(distances: readonly number[]): number {
  return Math.log(Math.hypot(...distances) / Math.sqrt(distances.length));
}

/**
 * Cells to hold out, and places in the gaps; undefined if the rows are evenly spread, or holding out the `twins` is enough.
 * Twins stay together.
 */
export function* findGaps(
  workspace: Workspace,
  layout: Layout,
  random: Random,
  twins?: Groups,
): Steps<{ cells: Groups; places: Matrix } | undefined> {
  const { points } = layout;
  // Two quick looks at a few places spare evenly spread rows the rest.
  if (!(measureGaps(workspace, layout, FIRST_PROBES, 0, random) > 0)) return undefined;
  const second = measureGaps(workspace, layout, SECOND_PROBES, 0, createRandom(1));
  if (!(second > Math.log(LEAST_RATIO) / 2)) return undefined;
  if (!(measureGaps(workspace, layout, PROBES, 2, random) > Math.log(LEAST_RATIO)))
    return undefined;

  const { places, nearest } = keepInside(workspace, placesInHull(layout, random), points);
  if (places.rows === 0) return undefined;
  const distances = nearest.map(({ squares }) => Math.sqrt(squares[0]));
  const [tree, order, wanted] = [
    new KdTree(points),
    random.sample(points.rows),
    typical(distances),
  ];
  /** The logarithm of how much farther the held-out rows are from the rest than they should be. */
  const excessOf = ({ groupOf }: Groups) =>
    typical(
      Array.from(order.subarray(0, PROBES), (row) =>
        Math.sqrt(
          tree.nearest(points, row, 1, (other) => groupOf[other] !== groupOf[row]).squares[0] ??
            Infinity,
        ),
      ),
    ) - wanted;
  if (twins && excessOf(twins) > -2 * Math.log(LEAST_RATIO)) return undefined;

  let best = { cells: twins, excess: Infinity };
  let radius = 3 * Math.exp(wanted);
  for (let tries = 0; tries < MOST_TRIES && Math.abs(best.excess) > 0.05; tries++) {
    const cells = joinGroups(cellsOf(points, tree, order, radius), twins);
    const excess = excessOf(cells);
    if (Math.abs(excess) < Math.abs(best.excess)) best = { cells, excess };
    radius *= Math.exp(-clamp(excess, -0.5, 0.5));
    yield;
  }
  return best.cells && { cells: best.cells, places: layout.restore(places, random) };
}
