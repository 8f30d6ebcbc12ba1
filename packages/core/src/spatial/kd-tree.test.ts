import fc from "fast-check";
import { expect, test } from "vitest";
import { randomMatrix } from "../linalg/random.fixture.js";
import { createMatrix, range, squaredDistance } from "../base/matrix.js";
import { KdTree } from "./kd-tree.js";

test("searches agree with brute force, ties and repeats included", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 400 }),
    fc.integer({ min: 1, max: 4 }),
    fc.boolean(),
    (rows, columns, onGrid) => {
      const { data } = randomMatrix(rows, columns, rows);
      const x = createMatrix(rows, columns, onGrid ? data.map(Math.round) : data);
      const query = randomMatrix(1, columns, 9);
      const squares = Array.from(range(rows), (row) => squaredDistance(query, 0, x, row));
      const farther = squares.filter((square) => square >= 0.25).sort((a, b) => a - b);
      const isFar = (_, square) => square >= 0.25;
      expect(new KdTree(x).nearest(query, 0, 7, isFar).squares).toEqual(farther.slice(0, 7));

      const crowded = [...range(rows)].filter((i) =>
        range(rows).some((j) => j !== i && squaredDistance(x, i, x, j) < 0.01),
      );
      expect(new KdTree(x).crowdedRows(0.1).sort((a, b) => a - b)).toEqual(crowded);

      const radii = randomMatrix(rows, 1, 3).data.map(Math.abs);
      const found = [];
      new KdTree(x, radii).within(query, 0, 0.1, found);
      expect(found.sort((a, b) => a - b)).toEqual(
        [...range(rows)].filter((row) => Math.sqrt(squares[row]) < radii[row] + 0.1),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
