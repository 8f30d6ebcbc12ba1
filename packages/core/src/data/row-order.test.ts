import fc from "fast-check";
import { expect, test } from "vitest";
import { readExamples } from "./examples.js";
import { sortExamples } from "./row-order.js";

const cell = fc.oneof(
  fc.integer({ min: 0, max: 2 }),
  fc.double({ min: -9, max: 9, noNaN: true }),
  fc.constant(1e100),
);
const rowsOf = fc.array(fc.tuple(cell, cell, cell, fc.integer({ min: 1, max: 3 })), {
  minLength: 1,
  maxLength: 200,
  size: "max",
});
const byCells = (a, b) => a.map((value, k) => value - b[k]).find((gap) => gap !== 0) ?? 0;

test("rows are sorted by inputs, target and weight, and still know where they came from", () => {
  const property = fc.property(rowsOf, (rows) => {
    const data = {
      x: rows.map((row) => row.slice(0, 2)),
      y: rows.map((row) => row[2]),
      weights: rows.map((row) => row[3]),
    };
    const { x, targets, weights, sourceRows } = sortExamples(readExamples(data));
    const sorted = rows.map((_, i) => [
      x.data[2 * i],
      x.data[2 * i + 1],
      targets.data[i],
      weights[i],
    ]);
    expect(sorted).toEqual(rows.toSorted(byCells));
    expect(Array.from(sourceRows, (row) => rows[row])).toEqual(sorted);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
