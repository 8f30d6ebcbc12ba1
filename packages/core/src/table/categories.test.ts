import { expect, test } from "vitest";
import { classificationMetrics } from "../model/metrics.js";
import { levelMatcher } from "./categories.js";

const LEVELS = ["AA", "Aa", "C3", "New York", "007", "1.1", "1.10", "2", "9007199254740993001"];

test.each([
  ["Aa", "Aa"],
  ["aa", undefined],
  ["Ｃ３", "C3"],
  [" new\u00a0 york", "New York"],
  [7, "007"],
  ["2.0", "2"],
  ["02", undefined],
  ["1.10", "1.10"],
  [1.1, "1.1"],
  ["9007199254740993002", undefined],
])("%j is the category %j", (cell, level) => {
  expect(LEVELS[levelMatcher(LEVELS)(cell)]).toBe(level);
});

test("classes are matched by the same rule", () => {
  const { accuracy } = classificationMetrics(
    ["AA", "Aa", "bb"],
    ["Aa", "Aa", "BB"],
    ["AA", "Aa", "BB"],
  );
  expect(accuracy).toBeCloseTo(2 / 3);
});
