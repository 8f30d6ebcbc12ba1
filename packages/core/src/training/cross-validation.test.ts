import { expect, test } from "vitest";
import { refusal, sample, wave } from "../testing/samples.fixture.js";
import { spline } from "../testing/spline.fixture.js";
import { crossValidate, crossValidateAsync } from "./cross-validation.js";
import { train } from "./train.js";

const noise = (_, random) => random.normal();

test("each row is predicted by a model trained afresh without it, fills and scaling included", () => {
  const rows = sample(12, 2, wave).x.map(([a, b], i) => ({
    a: i % 4 ? a : null,
    b,
    y: i === 2 ? null : wave([a, b]),
  }));
  const result = crossValidate(spline, { rows, target: "y" }, { folds: 99 });
  expect([...result.rows].sort((a, b) => a - b)).toEqual([0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  result.rows.forEach((row, i) => {
    const without = train(spline, { rows: rows.toSpliced(row, 1), target: "y" });
    expect(result.predicted.data[i]).toBeCloseTo(without.predictOne(rows[row]), 9);
    expect(result.actual.data[i]).toBe(rows[row].y);
  });
});

test("copies of a row are never on both sides, so noise stays unpredictable", () => {
  const { x, y } = sample(60, 2, noise);
  const { metrics } = crossValidate(spline, { x: [...x, ...x, ...x], y: [...y, ...y, ...y] });
  expect(metrics.rows).toBe(180);
  expect(metrics.r2).toBeLessThan(0);
});

test("a fold does not take a row counter for an input", () => {
  const rows = sample(40, 1, noise).x.map(([a], id) => ({ id, a, y: id }));
  expect(crossValidate(spline, { rows, target: "y" }).metrics.r2).toBeLessThan(0.5);
});

test("classes are spread evenly over the folds", () => {
  const x = Array.from({ length: 50 }, (_, i) => i);
  const { folds, predicted, actual, metrics } = crossValidate(spline, {
    x,
    y: x.map((i) => (i < 5 ? "rare" : "usual")),
  });
  for (const fold of folds) expect(fold.metrics.confusion.map(([a, b]) => a + b)).toEqual([1, 9]);
  expect(metrics.accuracy).toBeCloseTo(
    actual.filter((label, i) => label === predicted[i]).length / 50,
    12,
  );
});

test("the seed deals the folds, and one tested fold is a hold-out", async () => {
  const data = sample(40, 1, wave);
  const first = crossValidate(spline, data, { testedFolds: 1 });
  expect(first.metrics.rows).toBe(8);
  expect(await crossValidateAsync(spline, data, { testedFolds: 1 })).toEqual(first);
  expect(crossValidate(spline, data, { testedFolds: 1, seed: 2 }).rows).not.toEqual(first.rows);
});

test("too few folds or rows, and a missing trainer, are refused", () => {
  const data = sample(9, 1, wave);
  expect(refusal(() => crossValidate(spline, data, { folds: 1 })).option).toBe("folds");
  expect(refusal(() => crossValidate(spline, { x: [1, 1], y: [1, 2] })).code).toBe("bad-data");
  expect(refusal(() => crossValidate(undefined, data)).code).toBe("bad-plugin");
});

test("a group's rows share a fold, so an offset of its own stays unpredictable", () => {
  const subjects = sample(30, 1, noise);
  const groups = Array.from({ length: 120 }, (_, i) => i % 30);
  const data = {
    x: groups.map((group, i) => group + i / 130),
    y: groups.map((group) => subjects.y[group]),
  };
  expect(crossValidate(spline, data).metrics.r2).toBeGreaterThan(0.3);
  const { metrics, method } = crossValidate(spline, { ...data, groups });
  expect(metrics.r2).toBeLessThan(0);
  expect(method).toBe("5-fold cross-validation of 30 groups of rows");
});

test("in order, each stretch is predicted from the rows before it and no others", () => {
  const { x, y } = sample(30, 2, wave);
  const { rows, predicted } = crossValidate(spline, { x, y }, { folds: 2, inOrder: true });
  expect(rows).toHaveLength(20);
  rows.forEach((row, i) => {
    const before = row - (row % 10);
    const model = train(spline, { x: x.slice(0, before), y: y.slice(0, before) });
    expect(predicted.data[i]).toBeCloseTo(model.predictOne(x[row]), 9);
  });
  const tooMany = () => crossValidate(spline, { x, y }, { folds: 30, inOrder: true });
  expect(refusal(tooMany).option).toBe("folds");
});
