import { expect, test } from "vitest";
import { moments } from "./statistics.js";

test.each([Number.MAX_VALUE, 1e200, 3, 1e-300])("the moments of ±%d do not overflow", (size) => {
  const { mean, deviation } = moments([-size, size]);
  expect([mean, deviation / size]).toEqual([0, expect.closeTo(1, 14)]);
});
