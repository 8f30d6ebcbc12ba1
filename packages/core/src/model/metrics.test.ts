import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatrix } from "../base/matrix.js";
import { refusal } from "../testing/samples.fixture.js";
import { classificationMetrics, errorOf, regressionMetrics } from "./metrics.js";

const column = (values, columns = 1) =>
  createMatrix(values.length / columns, columns, Float64Array.from(values));
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 9)]));

test("regression errors match their definitions, for each target and for all", () => {
  const metrics = regressionMetrics(
    column([1, 10, 2, 20, 3, 30], 2),
    column([1, 10, 2, 20, 6, 30], 2),
  );
  expect(metrics.targets).toEqual([
    near({ rmse: Math.sqrt(3), mae: 1, maxError: 3, r2: 1 - 9 / 2 }),
    { rmse: 0, mae: 0, maxError: 0, r2: 1 },
  ]);
  expect(metrics).toMatchObject(near({ rmse: Math.sqrt(1.5), mae: 0.5, maxError: 3, rows: 3 }));
  expect(errorOf(metrics)).toBe(metrics.rmse);
});

test("a whole weight counts as that many rows", () => {
  const value = fc.integer({ min: -9, max: 9 });
  const rows = fc.array(fc.tuple(value, value, fc.integer({ min: 1, max: 4 })), { minLength: 1 });
  const property = fc.property(rows, (given) => {
    const [actual, predicted, weights] = [0, 1, 2].map((j) => given.map((row) => row[j]));
    const repeat = (values) => values.flatMap((each, i) => Array(weights[i]).fill(each));
    const [expected] = regressionMetrics(column(repeat(actual)), column(repeat(predicted))).targets;
    expect(regressionMetrics(column(actual), column(predicted), weights)).toMatchObject(
      near(expected),
    );
    expect(classificationMetrics(actual, predicted, [], weights).errorRate).toBeCloseTo(
      classificationMetrics(repeat(actual), repeat(predicted)).errorRate,
      12,
    );
  });
  fc.assert(property, { seed: 1 });
});

test("huge errors do not overflow", () => {
  expect(regressionMetrics(column([1e200, -1e200]), column([0, 0])).rmse).toBe(1e200);
});

test("the confusion table has actual classes as rows, and room for new ones", () => {
  expect(
    classificationMetrics(["a", "A ", "b", "c"], ["a", "b", "b", "a"], ["a", "b"]),
  ).toMatchObject({
    accuracy: 0.5,
    classes: ["a", "b", "c"],
    confusion: [
      [1, 1, 0],
      [0, 1, 0],
      [1, 0, 0],
    ],
  });
});

test("lists that do not match, and labels past counting, are refused", () => {
  expect(refusal(() => regressionMetrics(column([1, 2]), column([1]))).code).toBe("bad-shape");
  expect(refusal(() => classificationMetrics([], [])).code).toBe("bad-shape");
  const labels = Array.from({ length: 5000 }, (_, i) => i);
  expect(refusal(() => classificationMetrics(labels, labels)).code).toBe("too-large");
});
