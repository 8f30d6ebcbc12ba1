// What models give away of their training rows.
import { readFileSync } from "node:fs";
import { createLearner, createRandom, loadModel, train } from "../packages/core/dist/index.js";
import { exact, grnn, patches, regularized } from "../packages/train-exact/dist/index.js";
import { gradient } from "../packages/train-gradient/dist/index.js";
import { ran } from "../packages/train-growing/dist/index.js";
import { kmeans, sampled } from "../packages/train-kmeans/dist/index.js";
import { ols } from "../packages/train-ols/dist/index.js";
import { expect, test } from "vitest";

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
  expect(train(ran, data, { passes: 1 }).report.holdsRows).toBe(true);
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
