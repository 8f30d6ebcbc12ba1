import { describeUnits, train } from "@rbf/core";
import { checkTrainer } from "@rbf/core/testing";
import { hermite, mackeyGlass } from "@rbf/datasets";
import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { mran, ran } from "./trainers.js";

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rmse = (predicted, actual) => Math.sqrt(mean(actual.map((y, i) => (y - predicted[i]) ** 2)));
const deviation = (values) =>
  rmse(
    values.map(() => mean(values)),
    values,
  );
const inOrder = { passes: 1, shuffle: false };

test.each([
  ["ran", "kalman", ran],
  ["ran", "gradient", ran],
  ["mran", "kalman", mran],
  ["mran", "kalman-weights", mran],
])("%s passes the trainer checks with %s updates", (_, update, trainer) => {
  checkTrainer(trainer, { options: { update } });
});

test("a unit goes only to a sample that is both far away and badly predicted", () => {
  const data = { x: [0, 0.5, 4, 8, 12], y: [30, -30, 0, -10, 10] };
  const options = { update: "gradient", learningRate: 1e-12, scale: "none", errorThreshold: 5 };
  const model = train(ran, data, { ...inOrder, ...options, maxDistance: 2, decay: 1 });
  const { centers, widths } = model.network;
  // The second sample is too close, and the third is predicted well enough.
  [0, 8, 12].forEach((center, unit) => expect(centers[unit] + 4.9).toBeCloseTo(center, 6));
  [2, 4, 4].forEach((gap, unit) => expect(widths[unit]).toBeCloseTo(0.87 * gap, 6));
  expect(describeUnits(model)).toHaveLength(3);
  expect(model.predictOne(12)).toBeCloseTo(10, 6);
});

test("Kalman updates match a dense filter with derivatives by finite differences", () => {
  const x = Array.from({ length: 40 }, (_, i) => [Math.sin(1.7 * i), Math.cos(2.3 * i)]);
  const y = x.map(([a, b]) => [Math.exp(-a * a - b * b), a - b]);
  const weights = x.map((_, i) => (i === 0 ? 1 : i % 2 ? 0.5 : 29 / 19));
  const options = {
    units: 1,
    errorThreshold: 0,
    maxDistance: 2,
    measurementNoise: 20,
    processNoise: 0,
  };
  const model = train(ran, { x, y, weights }, { ...inOrder, ...options, scale: "standard" });

  const standardize = (rows, { offsets, spreads }) =>
    rows.map((row) => row.map((value, k) => (value - offsets[k]) / spreads[k]));
  const inputs = standardize(x, model.definition.inputTransforms[0]);
  const targets = standardize(y, model.definition.target.transforms[0]);
  const spread = model.report.details.radius / Math.SQRT2;
  const predict = ([b0, b1, w0, w1, c0, c1, width], [a, b]) => {
    const activation = Math.exp(-((a - c0) ** 2 + (b - c1) ** 2) / width ** 2);
    return [b0 + w0 * activation, b1 + w1 * activation];
  };
  let parameters = [0, 0, ...targets[0], ...inputs[0], 0.87 * 2];
  let covariance = Matrix.diag([1, 1, 1, 1, spread ** 2, spread ** 2, spread ** 2]);
  for (let i = 1; i < x.length; i++) {
    const nudged = (k, step) => predict(parameters.with(k, parameters[k] + step), inputs[i]);
    const slopes = new Matrix(
      parameters.map((_, k) =>
        [0, 1].map((o) => (nudged(k, 1e-6)[o] - nudged(k, -1e-6)[o]) / 2e-6),
      ),
    );
    const product = covariance.mmul(slopes);
    const [[p, q], [, r]] = slopes
      .transpose()
      .mmul(product)
      .add(Matrix.eye(2, 2, 20 / weights[i]))
      .to2DArray();
    const gain = product.mmul(
      new Matrix([
        [r, -q],
        [-q, p],
      ]).div(p * r - q * q),
    );
    const errors = Matrix.columnVector(
      predict(parameters, inputs[i]).map((value, o) => targets[i][o] - value),
    );
    parameters = gain
      .mmul(errors)
      .to1DArray()
      .map((move, k) => parameters[k] + move);
    covariance = covariance.sub(gain.mmul(product.transpose()));
  }
  const { network } = model;
  const learned = [...network.tail, ...network.weights, ...network.centers, ...network.widths];
  learned.forEach((value, k) => expect(value).toBeCloseTo(parameters[k], 6));
});

test("mran gives no unit to a lone outlier, where ran does", () => {
  const x = Array.from({ length: 100 }, (_, i) => i);
  const data = { x, y: x.map((i) => (i === 60 ? 1 : 0)) };
  const options = { ...inOrder, errorThreshold: 0.2 };
  expect(train(ran, data, options).report.units).toBeGreaterThan(0);
  expect(train(mran, data, { ...options, rmsThreshold: 0.2 }).report.units).toBe(0);
});

test("mran removes the units that idle for a whole window", () => {
  const x = Array.from({ length: 600 }, (_, i) => (i < 200 ? 0 : 20) + ((i * 0.618) % 1) * 6);
  const data = { x, y: x.map(Math.sin) };
  const onTheLeft = (pruneWindow) =>
    train(mran, data, {
      ...inOrder,
      pruneWindow,
      scale: "none",
      maxDistance: 1,
    }).network.centers.filter((center) => center < -5).length;
  expect(onTheLeft(1000)).toBeGreaterThan(1);
  expect(onTheLeft(100)).toBe(0);
});

test("kernels that do not fade, and filters too large to hold, are refused", () => {
  const data = hermite({ samples: 20 });
  expect(() => train(ran, data, { kernel: "thin-plate" })).toThrow(/does not fade/);
  expect(() => train(ran, data, { update: "kalman", units: 5000 })).toThrow(/limit is 4000/);
});

test("by default mran fits noisy Hermite data to 0.055 with at most 9 units", () => {
  const clean = hermite({ samples: 400, noise: 0, seed: 99 });
  const models = Array.from({ length: 21 }, (_, i) =>
    train(mran, hermite({ samples: 100, noise: 0.1, seed: i + 1 })),
  );
  expect(median(models.map((model) => rmse(model.predict(clean.x), clean.y)))).toBeLessThan(0.055);
  expect(median(models.map(({ report }) => report.units))).toBeLessThanOrEqual(9);
});

test("one pass of Kalman updates predicts Mackey-Glass better than gradient steps do", () => {
  const { x, y } = mackeyGlass({ samples: 5500, seed: 1 });
  const [kalman, gradient] = ["kalman", "gradient"].map((update) => {
    const model = train(ran, { x: x.slice(0, 5000), y: y.slice(0, 5000) }, { ...inOrder, update });
    return rmse(model.predict(x.slice(5000)), y.slice(5000)) / deviation(y.slice(5000));
  });
  expect(kalman).toBeLessThan(0.09);
  expect(gradient).toBeGreaterThan(kalman);
  expect(gradient).toBeLessThan(0.3);
});
