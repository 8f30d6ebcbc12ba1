// What models give away of their training rows.
import { readFileSync } from "node:fs";
import {
  createLearner,
  createRandom,
  describeUnits,
  evaluate,
  loadModel,
  train,
} from "../packages/core/dist/index.js";
import { auto } from "../packages/train-auto/dist/index.js";
import { exact, grnn, patches, regularized } from "../packages/train-exact/dist/index.js";
import { gradient } from "../packages/train-gradient/dist/index.js";
import { ran } from "../packages/train-growing/dist/index.js";
import { kmeans, sampled } from "../packages/train-kmeans/dist/index.js";
import { ols } from "../packages/train-ols/dist/index.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

function staff(count, seed = 1) {
  const random = createRandom(seed);
  const rows = Array.from({ length: count }, () => {
    const [age, years, score] = [random.uniform(20, 65), random.uniform(0, 30), random.normal()];
    const salary = 3e4 * Math.exp(age / 60 + years / 40 + 0.1 * random.normal());
    return { age, years, score, salary };
  });
  return { rows, target: "salary" };
}

const data = staff(100);

test.each([exact, regularized, patches, grnn, sampled, ols])(
  "$name says that it holds rows",
  (trainer) => expect(train(trainer, data).report.holdsRows).toBe(true),
);

test("ran holds the rows that its units began on, until they have moved off them", () => {
  for (const options of [{ passes: 1 }, { update: "kalman-weights" }])
    expect(train(ran, data, options).report.holdsRows).toBe(true);
});

test("kmeans holds a row only if a cluster has no other, however often that row is given", () => {
  const options = { units: 6, scale: "standard" };
  const model = train(kmeans, data, options);
  expect(loadModel(model.toBytes()).report.holdsRows).toBe(false);
  const loner = { age: 400, years: 300, score: 0, salary: 5e4 };
  for (const more of [[loner], [loner, loner, loner]]) {
    const rows = [...data.rows, ...more];
    expect(train(kmeans, { ...data, rows }, options).report.holdsRows).toBe(true);
  }
});

test("a center on the mean of a row's near copies holds that row", () => {
  const copies = data.rows.map((row) => ({ ...row, age: row.age + 1e-4 }));
  const rows = [...data.rows, ...copies];
  expect(train(kmeans, { ...data, rows }, { units: 70 }).report.holdsRows).toBe(true);
});

test("a model that goes on training from another still holds that one's rows", () => {
  const from = train(sampled, data, { units: 8 });
  const model = train(gradient, staff(100, 2), { from, freeze: ["centers"] });
  expect(model.report.holdsRows).toBe(true);
});

test("where the rows are no longer there to check, a model says that it holds them", () => {
  const path = "../packages/core/src/model/file/fixtures/version-1-table.json";
  const { model } = JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
  expect(loadModel(model).report.holdsRows).toBe(true);
  const learner = createLearner(ran);
  for (const { salary, ...row } of data.rows) learner.update(row, salary);
  expect(learner.model().report.holdsRows).toBe(true);
});

function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [];
}

describe.each([auto, kmeans])("$name with hideRows", (trainer) => {
  const hidden = (given, options) => train(trainer, given, { hideRows: true, ...options });

  test("keeps no row's value, in the data's units or the network's, and still predicts", () => {
    const rows = [...data.rows, { ...data.rows[0], score: 4321.123 }];
    const model = hidden({ ...data, rows });
    const { report, definition } = model;
    expect(report.holdsRows).toBe(false);
    expect(report.units).toBeLessThanOrEqual(rows.length / 5);
    expect(report.history).toEqual([]);
    const salaries = rows.map(({ salary }) => salary);
    const { offsets, spreads } = definition.target.transforms[0];
    const warps = definition.target.transforms.slice(1);
    const found = [
      ...numbersIn([definition.ranges, definition.columns, report]),
      ...describeUnits(model).flatMap(({ center }) => center),
      ...warps.map((warp) => offsets[0] + spreads[0] * (warp.offsets[0] + warp.spreads[0])),
      ...model.predict(rows),
    ];
    const secrets = [...salaries, ...numbersIn(rows)];
    const isSecret = (value) => secrets.some((secret) => Math.abs(value / secret - 1) < 1e-9);
    expect(found.filter(isSecret)).toEqual([]);
    expect(evaluate(model, staff(200, 3)).r2).toBeGreaterThan(0.75);
  });

  test("a far row cannot be had from the means with and without it", () => {
    const far = { age: 33.3, years: 12.3, score: 4321.123, salary: 6e4 };
    const { columns, inputTransforms } = hidden({ ...data, rows: [...data.rows, far] }).definition;
    const guess = 101 * columns[0].fill - 100 * inputTransforms[0].offsets[0];
    expect(inputTransforms[0].kind).toBe("warp");
    expect(Math.abs(guess - far.age)).toBeGreaterThan(1);
  });

  test("forgets a rare label and a lone value, and refuses a rare class", () => {
    const rows = data.rows.map((row, i) => ({
      ...row,
      role: i < 2 ? "director" : ["clerk", "cook"][i % 2],
      bonus: i === 7 ? 98765 : 0,
      shares: i === 9 ? 54321 : null,
    }));
    const saved = JSON.stringify(hidden({ ...data, rows }));
    expect(saved).toContain("clerk");
    expect(saved).not.toMatch(/director|[^\d.](98765|987\.65|54321)\b/);
    expect(() => hidden({ rows, target: "role" })).toThrow(/"director" has 2 rows.*needs 5/);
  });

  test("puts no center on a row of a lattice, whatever its size or its repeats", () => {
    const sizes = fc.integer({ min: 5, max: 60 });
    const property = fc.property(sizes, fc.integer({ min: 1, max: 3 }), (size, copies) => {
      const x = Array.from({ length: size * copies }, (_, i) => i % size);
      const model = hidden({ x, y: x.map((value) => Math.sin(value / 4)) });
      expect(model.report.units).toBeLessThanOrEqual(size / 5);
      for (const { center } of describeUnits(model))
        expect(Math.abs(center[0] - Math.round(center[0]))).toBeGreaterThan(0.1);
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
    expect(() => hidden({ x: [1, 2, 3, 4, 4], y: [1, 2, 3, 4, 5] })).toThrow(/4 rows.*needs 5/);
  });
});

test("a trainer that cannot hide rows names those that can, and one that only says so is caught", () => {
  expect(() => train(ols, data, { hideRows: true })).toThrow(/"ols" cannot.*auto or kmeans/);
  expect(() => createLearner(ran, { hideRows: true })).toThrow(/kmeans/);
  const boaster = { ...exact, canHideRows: true };
  expect(() => train(boaster, data, { hideRows: true })).toThrow("left a center on a row");
});
