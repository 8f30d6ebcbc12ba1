import { createRandom, errorOf, evaluate, train } from "@rbf/core";
import { median, moments } from "@rbf/core/fitting";
import { expect, test } from "vitest";
import { auto } from "../index.js";

const list = (length, item) => Array.from({ length }, (_, i) => item(i));
const uniform = (random, rows, inputs) => list(rows, () => list(inputs, () => random.uniform()));
const observe = (x, truth) => ({ x, y: x.map(truth) });
const dot = (a, b) => a.reduce((total, value, j) => total + value * b[j], 0);
const square = (side) =>
  list(side * side, (i) => [i % side, Math.floor(i / side)].map((k) => k / (side - 1)));

/** Trains on each seed's rows, and compares what the model states with what fresh rows show. */
function trials(seeds, draw) {
  const runs = list(seeds, (seed) => {
    const [training, fresh] = draw(createRandom(seed + 1));
    const model = train(auto, training);
    const { rmse, r2 } = model.report.heldOut.metrics;
    const { lower, upper } = model.predictInterval(fresh.x);
    const inside = fresh.y.filter((value, i) => lower[i] <= value && value <= upper[i]);
    const error = evaluate(model, fresh).rmse;
    return { r2, error, ratio: error / rmse, coverage: inside.length / fresh.y.length };
  });
  return (key) => runs.map((run) => run[key]);
}

test("noise in a wide table is stated to be noise", () => {
  const all = trials(6, (random) =>
    [40, 200].map((rows) => observe(uniform(random, rows, 100), () => random.normal())),
  );
  expect(Math.max(...all("r2"))).toBeLessThan(0.2);
  expect(Math.abs(median(all("r2")))).toBeLessThan(0.1);
  expect(moments(all("coverage")).mean).toBeGreaterThan(0.85);
});

test("the few inputs that matter in a wide table are still found", () => {
  const all = trials(3, (random) =>
    [60, 200].map((rows) =>
      observe(uniform(random, rows, 100), ([a, b, c]) => a + b - c + 0.1 * random.normal()),
    ),
  );
  expect(median(all("error"))).toBeLessThan(0.13);
  expect(median(all("ratio"))).toBeLessThan(1.25);
});

test("the error stated for a few runs of a simulator includes the cost of the search", () => {
  const simulate = ([a, b, c, d, e, f, g]) =>
    ((0.5 + a) ** 2 * (3 + b - c) * (5 + d)) / (3 + e + 0.1 * f * g);
  const all = trials(15, (random) =>
    [30 + random.integer(51), 300].map((rows) => observe(uniform(random, rows, 8), simulate)),
  );
  expect(median(all("ratio"))).toBeLessThan(1.25);
  expect(median(all("ratio"))).toBeGreaterThan(1 / 1.25);
  expect(moments(all("coverage")).mean).toBeGreaterThan(0.85);
});

const lines = list(6 * 40, (i) => [Math.floor(i / 40) / 5, (i % 40) / 39]);
const holes = uniform(createRandom(1), 14, 2).flatMap((collar) =>
  list(24, (i) => [...collar, i / 23]),
);

test.each([
  ["survey lines", [0.7, 0.7], lines],
  ["survey lines", [-0.8, 0.6], lines],
  ["survey lines", [0.5, 0.87], lines],
  ["drill holes", [0.5, -0.4, 0.77], holes],
])("it follows layers between %s, across the direction %j", (_, normal, x) => {
  const random = createRandom(1);
  const waves = list(12, () => [random.uniform(5, 28), random.uniform(0, 7)]);
  const layers = (point) =>
    waves.reduce((total, [rate, phase]) => total + Math.cos(rate * dot(point, normal) + phase), 0);
  const model = train(
    auto,
    observe(x, (point) => layers(point) + 0.02 * random.normal()),
  );
  const fresh = observe(uniform(random, 200, normal.length), layers);
  expect(evaluate(model, fresh).r2).toBeGreaterThan(0.99);
});

test.each(["auto", 0])("it follows curves over decades, with smoothing %s", (smoothing) => {
  const decades = (first) => list(18, (i) => 10 ** (first + i / 3));
  const between = decades(-2 + 1 / 6).slice(0, -1);
  for (const curve of [(x) => 30 / x + 2 / x ** 0.3, (x) => 1 + 9 / (1 + (5 / x) ** 0.8)]) {
    const model = train(auto, observe(decades(-2), curve), { smoothing });
    model
      .predict(between)
      .forEach((value, i) => expect(Math.abs(value / curve(between[i]) - 1)).toBeLessThan(0.05));
  }
});

test("a noisy, skewed survey that rises toward its edge is not carried far past its greatest value", () => {
  for (let seed = 1; seed <= 6; seed++) {
    const random = createRandom(seed);
    const bank = uniform(random, 200, 2).filter(([a, b]) => a + b < 1.2);
    const data = observe(bank, ([a, b]) =>
      Math.exp((3 * (a + b) ** 2) / 1.44 + 0.35 * random.normal()),
    );
    const mapped = train(auto, data).predict(square(20));
    expect(Math.max(...mapped)).toBeLessThan(1.25 * Math.max(...data.y));
  }
});

test("a map from a few sensors holds still under fresh noise", () => {
  const field = ([a, b]) => 22 + 2 * Math.sin(4 * a + 1) * Math.cos(3 * b);
  for (let seed = 1; seed <= 8; seed++) {
    const random = createRandom(seed);
    const sensors = uniform(random, 15, 2);
    const frames = list(6, () => {
      const data = observe(sensors, (point) => field(point) + random.uniform(-0.05, 0.05));
      return train(auto, data, { uncertainty: false }).predict(square(10));
    });
    const jumps = frames.slice(1).flatMap((map, k) => [...map].map((z, i) => z - frames[k][i]));
    expect(Math.max(...jumps.map(Math.abs))).toBeLessThan(1);
  }
});

test("rows given twice, a hair apart, are mapped as when given once", () => {
  const random = createRandom(1);
  const field = ([a, b]) => Math.sin(5 * a) * Math.cos(3 * b);
  const once = observe(uniform(random, 100, 2), (point) => field(point) + 0.2 * random.normal());
  const x = [...once.x, ...once.x].map((point) => point.map((v) => v + 3e-4 * random.normal()));
  const fresh = observe(square(15), field);
  const [single, double] = [once, { x, y: [...once.y, ...once.y] }].map(
    (data) => evaluate(train(auto, data), fresh).rmse,
  );
  expect(double / single).toBeCloseTo(1, 1);
});

test("among subjects seen many times, it learns what tells a new subject's class", () => {
  const errors = list(4, (seed) => {
    const random = createRandom(seed + 1);
    const label = ([a]) => (a + 0.1 * random.normal() > 0.5 ? "ill" : "well");
    const visits = uniform(random, 40, 8).flatMap((subject, group) => {
      const own = label(subject);
      return list(4, () => ({ x: subject.map((v) => v + 0.02 * random.normal()), own, group }));
    });
    const [x, y, groups] = ["x", "own", "group"].map((key) => visits.map((visit) => visit[key]));
    const fresh = observe(uniform(random, 300, 8), label);
    return errorOf(evaluate(train(auto, { x, y, groups }), fresh));
  });
  // The noise alone makes 8% of the labels wrong.
  expect(moments(errors).mean).toBeLessThan(0.17);
});

test("what sets each subject apart is not taken for a trend among them", () => {
  const stated = list(4, (seed) => {
    const random = createRandom(seed + 1);
    const visits = uniform(random, 30, 5).flatMap((subject) => {
      const own = random.normal();
      return list(6, () => [
        subject.map((v) => v + 0.03 * random.normal()),
        own + 0.1 * random.normal(),
      ]);
    });
    const [x, y] = [0, 1].map((part) => visits.map((visit) => visit[part]));
    return train(auto, { x, y, groups: x.map((_, row) => Math.floor(row / 6)) }).report.heldOut
      .metrics.r2;
  });
  expect(Math.abs(moments(stated).mean)).toBeLessThan(0.15);
});
