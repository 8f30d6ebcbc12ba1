import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { createMatrix } from "../../base/matrix.js";
import { KdTree } from "../../spatial/kd-tree.js";
import { sample, wave } from "../../testing/samples.fixture.js";
import { KRIGING_SITES, krigingVariance } from "./kriging.js";

function varianceAt(rows, point, nugget) {
  const [sites, query] = [rows, [point]].map((each) =>
    createMatrix(each.length, point.length, Float64Array.from(each.flat())),
  );
  return krigingVariance(sites, new KdTree(sites).nearest(query, 0, KRIGING_SITES), nugget);
}

test.each([0, 0.05])("with a nugget of %f, it solves the ordinary kriging system", (nugget) => {
  const [point, ...rows] = sample(11, 2, wave).x;
  const variogram = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) ** 1.75;
  const system = new Matrix([
    ...rows.map((a) => [...rows.map((b) => (a === b ? -nugget : variogram(a, b))), 1]),
    [...rows.map(() => 1), 0],
  ]);
  const right = Matrix.columnVector([...rows.map((row) => variogram(row, point)), 1]);
  expect(varianceAt(rows, point, nugget) / solve(system, right).dot(right)).toBeCloseTo(1, 5);
});

test("it is 0 at a noiseless site, and does not jump as sites come and go", () => {
  const rows = sample(200, 2, wave).x;
  expect(varianceAt(rows, rows[7], 0)).toBe(0);
  const along = Array.from({ length: 2000 }, (_, i) => varianceAt(rows, [0.4 + i / 1e4, 0.5], 1));
  const steps = along.slice(1).map((variance, i) => Math.abs(variance / along[i] - 1));
  expect(Math.max(...steps)).toBeLessThan(0.02);
});

test("it is finite where every site is equally far", () => {
  const corners = Array.from({ length: 32 }, (_, i) =>
    [0, 1, 2, 3, 4].map((bit) => (i >> bit) & 1),
  );
  expect(varianceAt(corners, [0.5, 0.5, 0.5, 0.5, 0.5], 0)).toBeCloseTo(2 * 1.25 ** 0.875, 9);
});
