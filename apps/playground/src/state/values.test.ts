import { expect, test } from "vitest";
import { nudge } from "./values.js";

test.each([
  [0.1, 1, { type: "number" }, 0.15],
  [0.1, -1, { type: "number" }, 0.07],
  [0, -1, { type: "number", minimum: 0 }, 0],
  [0.7, 1, { type: "number", exclusiveMaximum: 1 }, 0.7],
  [0, -1, { type: "integer", minimum: -1 }, -1],
  [20, 1, { type: "integer" }, 30],
  [30, -1, { type: "integer" }, 20],
])("%d nudged by %d within %j is %d", (value, direction, schema, next) => {
  expect(nudge(value, direction, schema)).toBe(next);
});
