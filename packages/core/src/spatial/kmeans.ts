// Weighted k-means: k-means++ seeding (Arthur and Vassilvitskii, 2007), then Lloyd's algorithm.
import { copyMatrix, pickRows, pickValues, rowOf, sliceRows, type Matrix } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import type { Points } from "../base/samples.js";
import { indexOfMax } from "../base/statistics.js";
import { rowsPerStep, silently, type Steps } from "../base/steps.js";
import { findNearest } from "../engine/nearest.js";
import { packUnits } from "../engine/units.js";
import type { Workspace } from "../engine/workspace.js";
import { distanceMatrix } from "../kernels/activations.js";

export interface KmeansOptions {
  /** Starting centers, in place of k-means++. */
  readonly start?: Matrix;
  /** The most rounds, each on all the rows. Without it, large data is sampled for speed. */
  readonly rounds?: number;
}

// Centers find their places on a few rows each, and then need only a few rounds on many.
const SEEDING_ROWS_PER_UNIT = 8;
const SETTLING = { rowsPerUnit: 32, rounds: 100, tolerance: 1e-3 };
const POLISHING = { rowsPerUnit: 256, rounds: 4 };
const LEAST_ROWS = 4096;
// The engine measures four centers at once, so the best of four draws costs little more than one.
const DRAWS = 4;

function atMost(points: Points, size: number, random: Random): Points {
  const { x, weights } = points;
  if (x.rows <= Math.max(size, LEAST_ROWS)) return points;
  const rows = random.sample(x.rows, Math.max(size, LEAST_ROWS));
  return { x: pickRows(x, rows), weights: weights && pickValues(weights, rows) };
}

/** An index drawn in proportion to the steps of a running total. */
function draw(totals: Float64Array, random: Random): number {
  const target = random.uniform() * totals[totals.length - 1];
  let [low, high] = [0, totals.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (totals[middle] > target) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Which candidate would leave the least weighted sum of squared distances. */
function bestDraw({ data }: Matrix, nearest: Float64Array, weights?: Float64Array): number {
  const savings = new Float64Array(DRAWS);
  for (let i = 0; i < nearest.length; i++) {
    const weight = weights ? weights[i] : 1;
    for (let candidate = 0; candidate < DRAWS; candidate++) {
      // Twice the saving if there is one, with no branch for the processor to guess.
      const saving = nearest[i] - data[i * DRAWS + candidate];
      savings[candidate] += weight * (saving + Math.abs(saving));
    }
  }
  return indexOfMax(savings);
}

function* seedFrom(
  workspace: Workspace,
  { x, weights }: Points,
  units: number,
  random: Random,
): Steps<Matrix> {
  const mark = workspace.mark();
  const held = workspace.hold(x);
  const nearest = new Float64Array(x.rows).fill(Infinity);
  const totals = new Float64Array(x.rows);
  for (let i = 0, total = 0; i < x.rows; i++) totals[i] = total += weights ? weights[i] : 1;
  const chosen: number[] = [];
  while (chosen.length < units && totals[x.rows - 1] > 0) {
    const draws = Array.from({ length: DRAWS }, () => draw(totals, random));
    const before = workspace.mark();
    const distances = distanceMatrix(workspace, held, pickRows(x, draws));
    const best = chosen.length === 0 ? 0 : bestDraw(distances, nearest, weights);
    chosen.push(draws[best]);
    for (let i = 0, total = 0; i < x.rows; i++) {
      const distance = distances.data[i * DRAWS + best];
      if (distance < nearest[i]) nearest[i] = distance;
      totals[i] = total += weights ? weights[i] * nearest[i] : nearest[i];
    }
    workspace.release(before);
    yield;
  }
  workspace.release(mark);
  return pickRows(x, chosen);
}

/** Greedy k-means++: `units` different rows, well spread, or all of them if there are fewer. */
export function* seedCenters(
  workspace: Workspace,
  points: Points,
  units: number,
  random: Random,
): Steps<Matrix> {
  const pool = atMost(points, SEEDING_ROWS_PER_UNIT * units, random);
  const seeds = yield* seedFrom(workspace, pool, units, random);
  const mayHaveMissedRows = seeds.rows < units && pool !== points;
  return mayHaveMissedRows ? yield* seedFrom(workspace, points, units, random) : seeds;
}

/** Each row's nearest center and its squared distance to it, in the workspace. */
export function* nearestCenters(
  workspace: Workspace,
  x: Matrix,
  centers: Matrix,
): Steps<{ owners: Float64Array; distances: Float64Array }> {
  const [owners, distances] = [workspace.blank(x.rows), workspace.blank(x.rows)];
  const mark = workspace.mark();
  const units = packUnits(workspace, centers, 1);
  const rows = rowsPerStep(centers.rows * (12 + 4 * x.columns));
  yield* workspace.inBatches(x.rows, rows, (start, end) =>
    findNearest(workspace, {
      owners: owners.byteOffset + 8 * start,
      distances: distances.byteOffset + 8 * start,
      x: workspace.block(sliceRows(x, start, end)),
      units,
    }),
  );
  workspace.release(mark);
  return { owners, distances };
}

/** Moves each center to the mean of its rows. Returns the sum of squared distances before that. */
function moveToMeans(
  { x, weights }: Points,
  centers: Matrix,
  { owners, distances }: { owners: Float64Array; distances: Float64Array },
): number {
  const { data, columns } = x;
  const sums = new Float64Array(centers.data.length);
  const masses = new Float64Array(centers.rows);
  let squares = 0;
  for (let i = 0; i < x.rows; i++) {
    const weight = weights ? weights[i] : 1;
    const unit = owners[i] | 0;
    for (let k = 0; k < columns; k++) sums[unit * columns + k] += weight * data[i * columns + k];
    masses[unit] += weight;
    squares += weight * distances[i];
  }
  masses.forEach((mass, unit) => {
    if (mass > 0) {
      for (let k = unit * columns; k < (unit + 1) * columns; k++) centers.data[k] = sums[k] / mass;
      return;
    }
    // A center with no rows moves to the row that is covered worst.
    const worst = indexOfMax(distances);
    if (distances[worst] > 0) rowOf(centers, unit).set(rowOf(x, worst));
    distances[worst] = 0;
  });
  return squares;
}

/** It stops early once a round takes no more than `tolerance` of the sum of squares off it. */
function* lloydRounds(
  workspace: Workspace,
  points: Points,
  centers: Matrix,
  { rounds, tolerance = 0 }: { rounds: number; tolerance?: number },
): Generator<Matrix | undefined, void, void> {
  const mark = workspace.mark();
  const held = workspace.hold(points.x);
  for (let round = 0, before = Infinity; round < rounds; round++) {
    yield centers;
    const roundMark = workspace.mark();
    const squares = moveToMeans(points, centers, yield* nearestCenters(workspace, held, centers));
    workspace.release(roundMark);
    if (squares >= before * (1 - tolerance)) break;
    before = squares;
  }
  workspace.release(mark);
}

/**
 * k-means that shows its progress: besides pausing, it yields the centers at the start of each
 * round. They go on changing, so copy any that you keep.
 */
export function* kmeansRounds(
  workspace: Workspace,
  points: Points,
  units: number,
  random: Random,
  { start, rounds }: KmeansOptions = {},
): Generator<Matrix | undefined, Matrix, void> {
  const centers = start ? copyMatrix(start) : yield* seedCenters(workspace, points, units, random);
  // Seeding falls short only when every different row is a center already.
  if (!start && centers.rows < units) return centers;
  if (rounds !== undefined) {
    yield* lloydRounds(workspace, points, centers, { rounds });
    return centers;
  }
  const few = atMost(points, SETTLING.rowsPerUnit * centers.rows, random);
  yield* lloydRounds(workspace, few, centers, SETTLING);
  if (few === points) return centers;
  const many = atMost(points, POLISHING.rowsPerUnit * centers.rows, random);
  yield* lloydRounds(workspace, many, centers, POLISHING);
  return centers;
}

/** The k-means centers, in ordinary memory: `units` of them, or one for each different row if fewer. */
export function kmeansCenters(...given: Parameters<typeof kmeansRounds>): Steps<Matrix> {
  return silently(kmeansRounds(...given));
}
