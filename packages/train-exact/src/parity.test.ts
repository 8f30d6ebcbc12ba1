import { train } from "@rbf/core";
import { expect, test } from "vitest";
import parity from "./fixtures/scipy-parity.json";
import { exact } from "./index.js";

const { X: x, y, Q: query, cases } = parity;

test.each(cases)(
  "exact matches SciPy with $kernel, case %#",
  ({ kernel, epsilon, smoothing, degree, expected }) => {
    const name = kernel.replace("_spline", "").replaceAll("_", "-");
    const model = train(
      exact,
      { x, y },
      { kernel: name, width: 1 / epsilon, smoothing, degree, scale: "none" },
    );
    model
      .predict(query)
      .forEach((value, i) => expect(Math.abs(value - expected[i])).toBeLessThan(1e-8));
  },
);
