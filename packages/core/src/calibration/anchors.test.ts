import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatrix } from "../base/matrix.js";
import { sample, wave } from "../testing/samples.fixture.js";
import { summarizeRows } from "./anchors.js";

test("every row is in one cell, and every cell has five rows or more", () => {
  const sizes = [fc.integer({ min: 5, max: 300 }), fc.integer({ min: 1, max: 12 })] as const;
  const property = fc.property(
    ...sizes,
    fc.constantFrom(1, 30),
    fc.nat(),
    (rows, inputs, skew, seed) => {
      const data = Float64Array.from(sample(rows, inputs, wave, seed).x.flat(), (at) => at ** skew);
      const cells = summarizeRows(createMatrix(rows, inputs, data), 20).map((cell) =>
        Array.from(cell),
      );
      expect(cells.length).toBeLessThanOrEqual(20);
      expect(Math.min(...cells.map(({ length }) => length))).toBeGreaterThanOrEqual(5);
      expect(cells.flat().sort((a, b) => a - b)).toEqual([...Array(rows).keys()]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
