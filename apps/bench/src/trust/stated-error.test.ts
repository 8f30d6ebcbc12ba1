// The error that a model states must be the one that it makes, however its rows came about.
import { createRandom, crossValidate, evaluate, train } from "@rbf/core";
import { auto } from "@rbf/train-auto";
import { exact, regularized } from "@rbf/train-exact";
import { residual } from "@rbf/train-growing";
import { kmeans } from "@rbf/train-kmeans";
import { expect, test } from "vitest";
import { drawDesign } from "./designs.js";

const TRAINERS = { auto, exact, regularized, kmeans };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test.each(["lined", "drilled", "grouped", "twinned"])(
  "on %s rows it is the true error",
  (design) => {
    const trainers = Object.values(TRAINERS);
    const logRatios = [...trainers, ...trainers, ...trainers].map((trainer, i) => {
      const { training, test: fresh } = drawDesign(design, i + 1);
      const model = train(trainer, training);
      return Math.log(evaluate(model, fresh).rmse / model.report.heldOut.metrics.rmse);
    });
    expect(Math.abs(median(logRatios))).toBeLessThan(Math.log(1.5));
    expect(Math.max(...logRatios.map(Math.abs))).toBeLessThan(Math.log(3));
  },
);

test.each(Object.keys(TRAINERS))("%s finds no skill in the noise of repeated visits", (name) => {
  const random = createRandom(1);
  const rows = Array.from({ length: 50 }, (_, patient) => {
    const [traits, y] = [Array.from({ length: 5 }, () => random.normal()), random.normal()];
    return Array.from({ length: 6 }, () => ({
      ...Object.fromEntries(traits.map((trait, j) => [j, trait + 0.05 * random.normal()])),
      patient: `p${patient}`,
      y: y + 0.1 * random.normal(),
    }));
  }).flat();
  for (const roles of [{ ignore: ["patient"] }, { groups: "patient" }]) {
    const data = { rows, target: "y", ...roles };
    expect(train(TRAINERS[name], data).report.heldOut.metrics.r2).toBeLessThan(0.25);
    expect(crossValidate(TRAINERS[name], data).metrics.r2).toBeLessThan(0.25);
  }
});

test.each(Object.keys(TRAINERS))(
  "%s makes of rows given twice what it makes of them once",
  (name) => {
    const { training, test: fresh } = drawDesign("even", 3);
    const random = createRandom(1);
    const x = [...training.x, ...training.x].map((row) =>
      row.map((v) => v + 1e-5 * random.normal()),
    );
    const [once, twice] = [training, { x, y: [...training.y, ...training.y] }].map((data) => {
      const model = train(TRAINERS[name], data);
      return [model.report.heldOut.metrics.rmse, evaluate(model, fresh).rmse];
    });
    for (const k of [0, 1]) expect(Math.abs(Math.log(twice[k] / once[k]))).toBeLessThan(0.25);
  },
);

test("residual takes near copies for no more evidence than the rows once", () => {
  const random = createRandom(1);
  const x = Array.from({ length: 60 }, () => [random.uniform(), random.uniform()]);
  const y = x.map(([a]) => Math.sin(4 * a) + 0.3 * random.normal());
  const copies = [x, x, x].flat().map((row) => row.map((v) => v + 1e-5 * random.normal()));
  const { units } = train(residual, { x: copies, y: [y, y, y].flat() }).report;
  expect(units).toBeLessThanOrEqual(train(residual, { x, y }).report.units + 1);
});
