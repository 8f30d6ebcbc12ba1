import { createRandom, loadModel, setThreads, train } from "@rbf/core";
import { afterEach, expect, test } from "vitest";
import { exact, patches } from "./index.js";
import { rmse } from "./rmse.fixture.js";

const surface = (row) =>
  row.reduce((sum, value, k) => sum + Math.sin(3 * value + k), row[0] * row.at(-1));
const sampled = (x) => ({ x, y: x.map(surface) });
function uniform(length, inputs = 2, seed = 1) {
  const random = createRandom(seed);
  return Array.from({ length }, () => Array.from({ length: inputs }, () => random.uniform()));
}
const unseen = sampled(uniform(1000, 2, 9));

afterEach(() => setThreads());

test.each([
  [1, 1e-5],
  [2, 2e-4],
  [3, 5e-3],
  [4, 3e-2],
])("patches interpolate in %i inputs", (inputs, limit) => {
  const data = sampled(uniform(3000, inputs));
  const model = train(patches, data);
  expect(model.report.details.patches.length).toBeGreaterThan(0);
  expect(rmse(model, data)).toBeLessThan(1e-7);
  expect(rmse(model, sampled(uniform(500, inputs, 2)))).toBeLessThan(limit);
});

const layouts = {
  "survey lines": uniform(4000).map(([a], i) => [a, (i % 11) / 10]),
  "a hole": uniform(4000).filter(([a, b]) => Math.hypot(a - 0.5, b - 0.5) > 0.2),
  clusters: uniform(3000).map(([a, b], i) => (i % 10 ? [0.3 + a / 50, 0.6 + b / 50] : [a, b])),
  repeats: [...uniform(1500), ...uniform(1500)],
};

test.each(Object.entries(layouts))(
  "patches cope with %s about as well as one global spline",
  (_, x) => {
    const model = train(patches, sampled(x));
    expect(rmse(model, sampled(x))).toBeLessThan(1e-6);
    expect(rmse(model, unseen)).toBeLessThan(3 * rmse(train(exact, sampled(x)), unseen));
  },
);

test("the surface is smooth across balls, a hole and the edge of the data", () => {
  const model = train(patches, sampled(layouts["a hole"]));
  const path = Array.from({ length: 40_000 }, (_, i) => [-0.5 + i * 5e-5, 0.47]);
  const [values, slopes] = [model.predict(path), model.gradient(path)];
  const misses = path
    .slice(1)
    .map((_, i) =>
      Math.abs((values[i + 1] - values[i]) / 5e-5 - (slopes[i][0] + slopes[i + 1][0]) / 2),
    );
  expect(Math.max(...misses)).toBeLessThan(1e-3);
});

test("automatic smoothing removes most of the noise", () => {
  const random = createRandom(3);
  const { x, y } = sampled(uniform(4000));
  const model = train(
    patches,
    { x, y: y.map((value) => value + 0.1 * random.normal()) },
    { smoothing: "auto" },
  );
  expect(rmse(model, unseen)).toBeLessThan(0.03);
});

test("saving, one-point prediction and the thread count change no bit", () => {
  const x = uniform(20_000);
  const data = { x, y: x.map((row) => [surface(row), row[0]]) };
  const [alone, shared] = [1, 3].map((threads) => {
    setThreads(threads);
    return train(patches, data);
  });
  const expected = alone.predict(unseen.x);
  expect(loadModel(shared.toBytes()).predict(unseen.x)).toEqual(expected);
  expect(loadModel(JSON.stringify(shared)).predictOne(unseen.x[5])).toEqual(expected[5]);
});

test("more than four inputs are refused, with a trainer that takes them", () => {
  expect(() => train(patches, sampled(uniform(50, 5)))).toThrow(/at most 4 inputs.*auto/);
});
