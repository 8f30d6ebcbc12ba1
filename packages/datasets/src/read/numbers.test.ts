import { expect, test } from "vitest";
import { readNumber } from "./numbers.js";

test.each([
  ["1,234", 1234],
  ["-999,999", -999_999],
  ["+8,001", 8001],
  ["1,234.5", 1234.5],
  ["0,123", NaN],
  ["1234,567", NaN],
  ["1,23", NaN],
  ["1,234e3", NaN],
])("the other mark in %s is read only as a thousands separator", (text, value) => {
  const swapped = text.replaceAll(/[.,]/g, (mark) => (mark === "." ? "," : "."));
  expect([readNumber(text, "."), readNumber(swapped, ",")]).toEqual([value, value]);
});
