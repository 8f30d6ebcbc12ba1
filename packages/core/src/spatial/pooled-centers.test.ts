import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatrix, sliceRows, toRows } from "../base/matrix.js";
import { complete } from "../base/steps.js";
import { withWorkspace } from "../engine/lending.js";
import { poolCenters } from "./pooled-centers.js";

test("each center is the mean of five rows or more, and each row is in one mean", () => {
  const sizes = fc.array(fc.double({ min: 1, max: 3, noNaN: true }), {
    minLength: 5,
    maxLength: 40,
  });
  const property = fc.property(sizes, fc.integer({ min: 1, max: 40 }), (lengths, units) => {
    // Each row lies on an axis of its own, so a center's coordinates show which rows went into it.
    const x = createMatrix(lengths.length, lengths.length);
    lengths.forEach((length, row) => (x.data[row * (x.columns + 1)] = length));
    const pool = (workspace) => complete(poolCenters(workspace, x, sliceRows(x, 0, units)));
    const members = toRows(withWorkspace(pool)).map((center) => {
      const rows = [...center.keys()].filter((row) => center[row] !== 0);
      expect(rows.length).toBeGreaterThanOrEqual(5);
      for (const row of rows) expect(center[row]).toBeCloseTo(lengths[row] / rows.length, 12);
      return rows;
    });
    expect(members.flat().sort((a, b) => a - b)).toEqual([...lengths.keys()]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
