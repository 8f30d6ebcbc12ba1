// The rows as points among which distances mean something, before any model has weighed the inputs.
import { createMatrix, pickRows, range, type Matrix } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import { clamp, extent } from "../base/statistics.js";
import { complete } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import type { Neighbors } from "../spatial/kd-tree.js";
import { visitNeighbors } from "../spatial/neighbors.js";

export interface Layout {
  /** The inputs that vary freely, each over its spread. */
  readonly points: Matrix;
  /** For each of those, the step between the values that it can take; 0 if there is none. */
  readonly steps: Float64Array;
  /** Points as rows of all the inputs, whose other values are those of rows at random. */
  restore(points: Matrix, random: Random): Matrix;
}

const PROBED_ROWS = 128;
// An input with no more values than this is a factor: new rows will have the same ones.
const MOST_FACTOR_LEVELS = 5;
export const MOST_MAP_INPUTS = 3;
// Coordinates share a unit, and keep their proportions unless the map is a mere strip.
const MOST_MAP_RATIO = 10;
const STEPS = [1, 0.1, 0.01];

/** `columns` lists the inputs that are numbers, and not the codes of categories. */
export function layoutOf(x: Matrix, columns: readonly number[]): Layout {
  const count = Math.min(x.rows, PROBED_ROWS);
  const free = columns.flatMap((column) => {
    // An irrational stride falls in step with no pattern in the rows' order.
    const rowAt = (i: number) =>
      count === x.rows ? i : Math.floor(((i * Math.SQRT2) % 1) * x.rows);
    const values = new Float64Array(count)
      .map((_, i) => x.data[rowAt(i) * x.columns + column])
      .sort();
    let levels = 1;
    for (let i = 1; i < count; i++) if (values[i] > values[i - 1]) levels++;
    // The middle nine tenths, so that a wild value sets no scale.
    const outer = Math.floor(count / 20);
    const spread =
      values[count - 1 - outer] / 2 - values[outer] / 2 || values[count - 1] / 2 - values[0] / 2;
    const isOn = (step: number) =>
      values.every((value) => Math.abs(value / step - Math.round(value / step)) < 1e-9);
    return levels > MOST_FACTOR_LEVELS ? [{ column, spread, step: STEPS.find(isOn) ?? 0 }] : [];
  });
  const [least, most] = extent(free.map(({ spread }) => spread));
  const isMap = free.length <= MOST_MAP_INPUTS && most <= MOST_MAP_RATIO * least;
  const points = createMatrix(x.rows, free.length);
  const steps = new Float64Array(free.length);
  free.forEach(({ column, spread, step }, j) => {
    const [origin, unit] = [x.data[column], isMap ? most : spread];
    steps[j] = step / unit;
    for (let i = 0; i < x.rows; i++) {
      points.data[i * free.length + j] = clamp(
        (x.data[i * x.columns + column] - origin) / unit,
        -1e100,
        1e100,
      );
    }
  });
  const restore = (places: Matrix, random: Random) => {
    const rows = pickRows(
      x,
      range(places.rows).map(() => random.integer(x.rows)),
    );
    places.data.forEach((value, at) => {
      const { column, spread } = free[at % free.length];
      rows.data[Math.floor(at / free.length) * x.columns + column] =
        x.data[column] + value * (isMap ? most : spread);
    });
    return rows;
  };
  return { points, steps, restore };
}

/** For each query, its nearest `count` points among those that lie elsewhere. */
export function neighborsElsewhere(
  workspace: Workspace,
  queries: Matrix,
  points: Matrix,
  count: number,
): Neighbors[] {
  const found: Neighbors[] = [];
  const search = { count, admits: (_: number, __: number, square: number) => square > 0 };
  complete(visitNeighbors(workspace, queries, points, search, (_, near) => found.push(near)));
  return found;
}
