import { expect, test } from "vitest";
import { randomMatrix } from "../linalg/random.fixture.js";
import { range, sliceRows, squaredDistance } from "../base/matrix.js";
import { complete } from "../base/steps.js";
import { withWorkspace } from "../engine/lending.js";
import { visitNeighbors } from "./neighbors.js";

test.each([
  ["tiles", 300, 7],
  ["a tree", 2500, 2],
])("the neighbors found by %s are those of a full sort", (_, rows, inputs) => {
  const x = randomMatrix(rows, inputs, 1);
  const search = { count: 4, admits: (query, point) => query % 3 !== point % 3 };
  const found = [];
  withWorkspace((workspace) =>
    complete(
      visitNeighbors(
        workspace,
        sliceRows(x, 0, 101),
        x,
        search,
        (query, near) => (found[query] = near.rows),
      ),
    ),
  );
  const sorted = (query) =>
    [...range(rows)]
      .filter((point) => search.admits(query, point))
      .sort((a, b) => squaredDistance(x, query, x, a) - squaredDistance(x, query, x, b));
  expect(found).toEqual(Array.from(range(101), (query) => sorted(query).slice(0, 4)));
});
