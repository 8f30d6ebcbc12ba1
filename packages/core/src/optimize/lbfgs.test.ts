import { expect, test } from "vitest";
import { complete } from "../base/steps.js";
import { minimizeLbfgs } from "./lbfgs.js";

function rosenbrock([x, y], gradient) {
  gradient.set([-2 * (1 - x) - 400 * x * (y - x * x), 200 * (y - x * x)]);
  return (1 - x) ** 2 + 100 * (y - x * x) ** 2;
}

test("it finds the bottom of Rosenbrock's valley in a few dozen steps", () => {
  const start = Float64Array.of(-1.2, 1);
  const { point } = complete(minimizeLbfgs(rosenbrock, start, { iterations: 60 }));
  expect(point[0]).toBeCloseTo(1, 6);
  expect(point[1]).toBeCloseTo(1, 6);
  expect([...start]).toEqual([-1.2, 1]);
});

test("it backs away from where the objective is not a number", () => {
  function* barrier([x], gradient) {
    yield;
    gradient[0] = 100 - 1 / x;
    return 100 * x - Math.log(x);
  }
  const { point } = complete(minimizeLbfgs(barrier, Float64Array.of(0.5), { largestMove: 50 }));
  expect(point[0]).toBeCloseTo(0.01, 6);
});

test("a start that is not finite, or already lowest, comes back as it is", () => {
  expect(complete(minimizeLbfgs(() => NaN, Float64Array.of(3)))).toEqual({
    point: Float64Array.of(3),
    value: Infinity,
    iterations: 0,
  });
  expect(complete(minimizeLbfgs(rosenbrock, Float64Array.of(1, 1))).iterations).toBe(0);
});
