import { createRandom, kernels, train } from "@rbf/core";
import { checkTrainer } from "@rbf/core/testing";
import { franke, hermite } from "@rbf/datasets";
import { expect, test } from "vitest";
import { exact, plugin, regularized } from "./index.js";
import { rmse } from "./rmse.fixture.js";

test.each(plugin.trainers)("$name passes checkTrainer", (trainer) => {
  expect(() => checkTrainer(trainer)).not.toThrow();
});

const OPEN = { bounds: [null, null] };
const clean = franke({ samples: 80, noise: 0, seed: 1 });
const unseen = franke({ samples: 300, noise: 0, seed: 2 });

test.each(kernels)("exact passes through the data with $name, and is sound between", (kernel) => {
  const model = train(exact, clean, { kernel });
  expect(rmse(model, clean)).toBeLessThan(1e-6);
  expect(rmse(model, unseen)).toBeLessThan(0.06);
});

test("the tail reproduces polynomials of its degree", () => {
  const quadric = ([a, b]) => 3 - a + 2 * a * b - b * b;
  const model = train(exact, { x: clean.x, y: clean.x.map(quadric) }, { degree: 2 });
  expect(model.predictOne([7, -4])).toBeCloseTo(quadric([7, -4]), 6);
});

test("rows on a circle, which hide a quadratic term, still fit", () => {
  const x = Array.from({ length: 30 }, (_, i) => [Math.cos(i), Math.sin(i)]);
  const model = train(exact, { x, y: x.map(([a, b]) => a - b) }, { kernel: "quintic" });
  expect(model.predictOne([0.2, 0.1])).toBeCloseTo(0.1, 6);
});

test("leave-one-out errors are those of refitting without each row", () => {
  const { x, y } = franke({ samples: 25, noise: 0.1 });
  for (const kernel of ["thin-plate", "reflected-sigmoid"]) {
    const options = { kernel, width: 0.3, smoothing: 0.01 };
    const errors = x.map(
      (row, i) =>
        y[i] -
        train(exact, { x: x.toSpliced(i, 1), y: y.toSpliced(i, 1) }, options).predictOne(row),
    );
    expect(train(exact, { x, y }, options).report.heldOut.metrics.rmse).toBeCloseTo(
      Math.hypot(...errors) / 5,
      9,
    );
  }
});

test("a weight of 2 acts as a repeated row", () => {
  const { x, y } = franke({ samples: 20, noise: 0.1 });
  const options = { width: 0.4, smoothing: 0.1 };
  const weighted = train(
    regularized,
    { x, y, weights: y.map((_, i) => (i === 3 ? 2 : 1)) },
    options,
  );
  const repeated = train(regularized, { x: [...x, x[3]], y: [...y, y[3]] }, options);
  expect(weighted.predictOne(x[3])).toBeCloseTo(repeated.predictOne(x[3]), 10);
  expect(repeated.report.repairs).toMatchObject([{ kind: "merged-repeats", count: 1 }]);
});

test("a singular system gets the least smoothing that solves it, and says so", () => {
  const data = hermite({ noise: 0 });
  const model = train(exact, data, { kernel: "gaussian", width: 1 });
  expect(model.report.repairs.map(({ kind }) => kind)).toContain("raised-smoothing");
  expect(rmse(model, data)).toBeLessThan(1e-5);
});

test("every row having a conflicting twin does not hide the conflicts", () => {
  const x = [...clean.x, ...clean.x.map(([a, b]) => [a + 1e-5, b])];
  const y = [...clean.y.map((value) => value - 0.05), ...clean.y.map((value) => value + 0.05)];
  expect(rmse(train(exact, { x, y }), unseen)).toBeLessThan(
    1.1 * rmse(train(exact, clean), unseen),
  );
});

test("a finely sampled steep feature is not taken for conflict", () => {
  const x = [
    ...Array.from({ length: 200 }, (_, i) => i - 99.5),
    ...Array.from({ length: 21 }, (_, i) => (i - 10) / 500),
  ];
  const data = { x, y: x.map((value) => Math.tanh(200 * value)) };
  expect(rmse(train(exact, data), data)).toBeLessThan(1e-6);
});

test("one far outlier does not make the other rows look like a line", () => {
  const data = { x: [...clean.x, [3e3, 3e3]], y: [...clean.y, 0] };
  // The default scale draws the outlier in first.
  const [raw, drawnIn] = [train(exact, data, { scale: "none" }), train(exact, data, OPEN)];
  expect(raw.report.repairs).toEqual([]);
  expect(drawnIn.report.repairs.map(({ kind }) => kind)).toEqual(["far-values", "far-values"]);
  for (const model of [raw, drawnIn]) expect(rmse(model, unseen)).toBeLessThan(0.05);
});

test("a thin direction that the target follows is kept", () => {
  const random = createRandom(1);
  const sample = (length) => {
    const x = Array.from({ length }, () => random.uniform(0, 1e6)).map((start) => [
      start,
      start + random.uniform(0, 10),
    ]);
    return { x, y: x.map(([start, end]) => Math.sqrt(1 + end - start)) };
  };
  expect(rmse(train(exact, sample(100)), sample(100))).toBeLessThan(0.02);
});

test("regularized reaches the reference error on the Hermite exercise", () => {
  const truth = hermite({ samples: 400, noise: 0, seed: 99 });
  const errors = Array.from({ length: 30 }, (_, seed) =>
    rmse(train(regularized, hermite({ seed })), truth),
  );
  expect(errors.sort((a, b) => a - b)[15]).toBeLessThan(0.045);
});

test("a job too big for memory is refused with its size and another trainer", () => {
  const x = Float64Array.from({ length: 60_000 }, (_, i) => i);
  expect(() => train(exact, { x, y: x })).toThrow(/60,000 rows needs about 28.8 GB.*patches/);
});

test("a text column is no repair, and does not count among the directions that rows leave out", () => {
  const rows = clean.x.map(([a, b], i) => ({
    a,
    b,
    site: ["hill", "bay", "town"][i % 3],
    y: a * b,
  }));
  expect(train(exact, { rows, target: "y" }, OPEN).report.repairs).toEqual([]);

  const flat = rows.map((row) => ({ ...row, sum: row.a + row.b }));
  const [repair] = train(exact, { rows: flat, target: "y" }, OPEN).report.repairs;
  expect(repair).toMatchObject({ kind: "dropped-directions", count: 1 });
  expect(repair.message).toContain("only 4 of 5");
});
