import { createRandom, evaluate, loadModel, train } from "@rbf/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { auto } from "./index.js";

/** Noisy samples of `truth` on the unit cube, and a way to score a model on fresh points. */
function sample(rows, inputs, truth, noise = 0) {
  const random = createRandom(7);
  const points = (count) =>
    Array.from({ length: count }, () => Array.from({ length: inputs }, () => random.uniform()));
  const [x, fresh] = [points(rows), points(400)];
  const y = x.map((row) => (noise ? truth(row) + noise * random.normal() : truth(row)));
  const errorOf = (model) =>
    Math.hypot(...model.predict(fresh).map((value, i) => value - truth(fresh[i]))) / 20;
  return { data: { x, y }, fresh, errorOf };
}

const wave = ([a, b]) => Math.sin(5 * a) * Math.cos(3 * b);

test("it names the columns that matter, with the levels of a category as one", () => {
  const { data } = sample(120, 3, ([a]) => 2 * a, 0.05);
  const rows = data.x.map(([dose, weather, pick], i) => {
    const soil = ["clay", "loam", "sand"][Math.floor(3 * pick)];
    return { weather, dose, soil, growth: data.y[i] + (soil === "loam" ? 0.6 : 0) };
  });
  const { importance } = train(auto, { rows, target: "growth" }).report.details;
  expect(importance.map(({ input }) => input)).toEqual(["dose", "soil", "weather"]);
  // The variances are 4/12 for the dose and 0.36 × 2/9 for the soil.
  expect(importance[0].share).toBeCloseTo(0.81, 1);
  expect(importance[2].share).toBeLessThan(0.005);
});

test("it chooses the Gaussian for a sine, and the roughest kernel for a random walk", () => {
  const random = createRandom(1);
  const x = Array.from({ length: 100 }, (_, i) => i);
  let position = 0;
  const walk = x.map(() => (position += random.normal()));
  const sine = x.map((time) => Math.sin(time / 9) + 0.001 * random.normal());
  expect(train(auto, { x, y: sine }).report.kernel).toBe("gaussian");
  expect(train(auto, { x, y: walk }).report.kernel).toBe("matern12");
});

test("it finds fine detail that wide units would take for noise", () => {
  const { data, errorOf } = sample(200, 1, ([a]) => Math.sin(100 * a), 0.05);
  expect(errorOf(train(auto, data))).toBeLessThan(0.1);
});

test("it mixes inputs to follow a slanted ridge, and the model survives saving", () => {
  const { data, fresh, errorOf } = sample(
    150,
    4,
    ([a, b, c, d]) => Math.sin(3 * (a - b + c - d)),
    0.05,
  );
  const model = train(auto, data);
  expect(model.report.details.mixedInputs).toBe(true);
  expect(errorOf(model)).toBeLessThan(0.06);
  expect(loadModel(JSON.stringify(model)).predict(fresh)).toEqual(model.predict(fresh));
});

test("it warps an input that acts through its logarithm", () => {
  const { data } = sample(120, 1, ([a]) => Math.sin(9 * a), 0.05);
  const model = train(auto, { x: data.x.map(([a]) => Math.exp(7 * a)), y: data.y });
  expect(model.report.details.warpedInputs).toHaveLength(1);
  for (const a of [0.1, 0.3, 0.8])
    expect(Math.abs(model.predictOne([Math.exp(7 * a)]) - Math.sin(9 * a))).toBeLessThan(0.07);
});

test("it warps a target that grows by factors", () => {
  const { data, errorOf } = sample(80, 3, ([a, b, c]) => Math.exp(3 * a + 2 * b - 2 * c));
  const model = train(auto, data);
  expect(model.report.details.warpedTarget).toBe(true);
  expect(errorOf(model)).toBeLessThan(0.3);
});

test("beyond its data, a warped target grows along its tangent and not by factors", () => {
  const x = Array.from({ length: 60 }, (_, i) => i / 10);
  const random = createRandom(3);
  const y = x.map((value) => Math.exp(value + 0.02 * random.normal()));
  const model = loadModel(JSON.stringify(train(auto, { x, y })));
  expect(model.report.details.warpedTarget).toBe(true);
  const [edge, near, far] = model.predict([5.9, 6, 9.9]);
  expect(near / Math.exp(6)).toBeCloseTo(1, 1);
  // The exponential would be 55 times the edge's value there, and the tangent under 6 times.
  expect(far).toBeGreaterThan(edge);
  expect(far).toBeLessThan(6 * edge);
});

test("a far outlier in an input does not hide the rest", () => {
  const { data, errorOf } = sample(100, 2, wave, 0.02);
  data.x[0][0] = 1e6;
  expect(errorOf(train(auto, data))).toBeLessThan(0.06);
});

test("it finds the two inputs that decide a class among ten", () => {
  const label = ([a, b]) => (a > 0.5 === b > 0.5 ? "same" : "different");
  const { data, fresh } = sample(200, 10, label);
  const wrong = train(auto, data)
    .predict(fresh)
    .filter((guess, i) => guess !== label(fresh[i]));
  expect(wrong.length / fresh.length).toBeLessThan(0.1);
});

test("with a few levels repeated often, it fits their means and holds out single rows", () => {
  const random = createRandom(2);
  const x = Array.from({ length: 2000 }, (_, i) => i % 5);
  const y = x.map((level) => 3 * (level % 2) + random.normal());
  const model = train(auto, { x, y });
  model
    .predict([0, 1, 2, 3, 4])
    .forEach((value, level) => expect(Math.abs(value - 3 * (level % 2))).toBeLessThan(0.2));
  expect(model.report.heldOut.metrics.rmse).toBeCloseTo(1, 1);
});

test("copying every row does not flatter the held-out error", () => {
  const { x, y } = sample(80, 2, wave, 0.1).data;
  const { rmse } = train(auto, { x: [...x, ...x], y: [...y, ...y] }).report.heldOut.metrics;
  expect(rmse).toBeGreaterThan(0.09);
});

test("units caps the size, and the widths adapt to it", () => {
  const { data, errorOf } = sample(150, 2, wave, 0.05);
  const model = train(auto, data, { units: 15 });
  expect(model.report.units).toBe(15);
  expect(errorOf(model)).toBeLessThan(0.05);
});

test.each(["matern52", "thin-plate", "reflected-sigmoid"])(
  "it keeps the given kernel %s",
  (kernel) => {
    const { data, errorOf } = sample(100, 2, wave, 0.05);
    const model = train(auto, data, { kernel });
    expect(model.report.kernel).toBe(kernel);
    expect(errorOf(model)).toBeLessThan(0.06);
  },
);

test("with no smoothing it passes through every row", () => {
  const { data } = sample(60, 2, wave, 0.1);
  train(auto, data, { smoothing: 0 })
    .predict(data.x)
    .forEach((value, i) => expect(value).toBeCloseTo(data.y[i], 4));
});

test.each([
  [3500, 2, "direct"],
  [7000, 2, "patches"],
])("with no smoothing it passes through %i noisy rows of %i inputs, by %s", (rows, inputs, how) => {
  const { data } = sample(rows, inputs, wave, 0.3);
  const model = train(auto, data, { smoothing: 0, effort: 0.1 });
  expect(model.report.details.method).toBe(how);
  expect(evaluate(model, data).maxError).toBeLessThan(1e-4);
});

test("where no network can pass through every row, no smoothing is refused with the remedy", () => {
  const { data } = sample(60, 1, ([a]) => a, 0.1);
  const refusal = (given, options) => () => train(auto, given, { smoothing: 0, ...options });
  expect(refusal(data, { units: 10 })).toThrow(/"units" forbids. Leave out one/);
  expect(refusal(data, { hideRows: true })).toThrow(/"hideRows" forbids/);
  const close = { x: [...data.x, [data.x[0][0] + 1e-12]], y: [...data.y, 5] };
  expect(refusal(close, { kernel: "gaussian" })).toThrow(/too close.*Leave out the smoothing/);
});

test("it keeps a unit on each row only where that pays, and states the error of what it keeps", () => {
  const { data, errorOf } = sample(500, 2, wave, 0.2);
  const model = train(auto, data);
  expect(model.report).toMatchObject({ holdsRows: false, details: { method: "reduced" } });
  expect(model.report.units).toBeLessThanOrEqual(100);
  expect(model.report.heldOut.metrics.rmse / Math.hypot(0.2, errorOf(model))).toBeCloseTo(1, 1);

  const detailed = sample(200, 2, ([a, b]) => Math.sin(20 * a) * Math.cos(15 * b), 0.02);
  const noiseless = sample(200, 1, ([a]) => a * a);
  for (const kept of [detailed, noiseless])
    expect(train(auto, kept.data).report).toMatchObject({ holdsRows: true, units: 200 });
});

test("a noisy target is smoothed, and sees its own input, beside a noiseless one", () => {
  const [quiet, noisy] = [([a]) => Math.sin(9 * a), ([a, b]) => b * b + 0.2 * a];
  const { data, fresh, errorOf } = sample(80, 2, noisy, 0.2);
  const both = { x: data.x, y: data.x.map((row, i) => [quiet(row), data.y[i]]) };
  const truth = { x: fresh, y: fresh.map((row) => [quiet(row), noisy(row)]) };
  const model = loadModel(train(auto, both).toBytes());
  const [first, second] = evaluate(model, truth).targets;
  expect(first.rmse).toBeLessThan(1e-3);
  expect(second.rmse).toBeLessThan(1.1 * errorOf(train(auto, data)));
  expect(model.report.heldOut.metrics.targets[1].rmse).toBeCloseTo(0.2, 1);
  expect(train(auto, both, { units: 30 }).report.units).toBeLessThanOrEqual(30);
});

test("any small table gives finite predictions and shares that sum to 1 or 0", () => {
  const row = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(row, { minLength: 2, maxLength: 12 }), (rows) => {
    const model = train(auto, {
      x: rows.map(([a, b]) => [a, 1e4 * b]),
      y: rows.map((cells) => cells[2]),
    });
    expect(Number.isFinite(model.predictOne([0.5, 0.5]))).toBe(true);
    const total = (model.report.details.importance ?? []).reduce(
      (sum, { share }) => sum + share,
      0,
    );
    expect(Math.min(total, Math.abs(total - 1))).toBeLessThan(1e-9);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
