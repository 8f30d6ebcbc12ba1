import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatrix, range, squaredDistance, toRows } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import { complete } from "../base/steps.js";
import { withWorkspace } from "../engine/lending.js";
import { kmeansCenters, nearestCenters } from "./kmeans.js";
import { overlapWidths } from "./widths.js";

const column = (values) => createMatrix(values.length, 1, Float64Array.from(values));
const cloud = (rows, columns, random) =>
  createMatrix(
    rows,
    columns,
    Float64Array.from(range(rows * columns), () => random.normal()),
  );
const centersOf = (points, units, options?) =>
  withWorkspace((workspace) =>
    complete(kmeansCenters(workspace, points, units, createRandom(1), options)),
  );
const sorted = ({ data }) => Array.from(data.toSorted());

test("the nearest centers are those that brute force finds", () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  for (const [rows, units, inputs] of fc.sample(fc.tuple(upTo(300), upTo(530), upTo(9)), {
    seed: 1,
    numRuns: 12,
    unbiased: true,
  })) {
    const random = createRandom(rows);
    const [x, centers] = [cloud(rows, inputs, random), cloud(units, inputs, random)];
    withWorkspace((workspace) => {
      const { owners, distances } = complete(nearestCenters(workspace, x, centers));
      for (let i = 0; i < rows; i++) {
        const all = Array.from(range(units), (j) => squaredDistance(x, i, centers, j));
        expect(owners[i]).toBe(all.indexOf(Math.min(...all)));
        expect(distances[i]).toBeCloseTo(Math.min(...all), 10);
      }
    });
  }
});

test("each center is the weighted mean of its cluster", () => {
  const points = { x: column([0, 1, 100, 104]), weights: Float64Array.of(3, 1, 1, 1) };
  expect(sorted(centersOf(points, 2))).toEqual([0.25, 102]);
});

test("every one of many separate clusters gets a center, on rows that are sampled", () => {
  const random = createRandom(2);
  const x = column(Array.from(range(20_000), (i) => 10 * Math.floor(i / 1000) + random.uniform()));
  sorted(centersOf({ x }, 20)).forEach((center, j) => expect(center).toBeCloseTo(10 * j + 0.5, 0));
});

test("there are no more centers than different rows, and a rare row is not missed", () => {
  const x = column(Array.from(range(100_000), (i) => (i === 77 ? 5 : i % 2)));
  expect(sorted(centersOf({ x }, 8))).toEqual([0, 1, 5]);
});

test("a starting center that wins no row moves to the row covered worst", () => {
  const centers = centersOf({ x: column([0, 1, 9]) }, 2, { start: column([0, -50]) });
  expect(toRows(centers)).toEqual([[0.5], [9]]);
});

test("a width follows the nearest center that lies elsewhere, or else the data's radius", () => {
  const widths = (centers) =>
    withWorkspace((workspace) => [
      ...overlapWidths(workspace, column(centers), column([-3, 3]), 2),
    ]);
  expect(widths([0, 0, 1, 5])).toEqual([2, 2, 2, 8]);
  expect(widths([1])).toEqual([6]);
});
