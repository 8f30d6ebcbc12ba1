// Deviations and intervals of real trainers' models, and what their uncertainty data gives away.
import { describe, expect, test } from "vitest";
import { drawDesign } from "../apps/bench/src/trust/designs.js";
import { createRandom, loadModel, train } from "../packages/core/dist/index.js";
import { median } from "../packages/core/dist/fitting.js";
import { applyTransforms, quantile } from "../packages/core/dist/internal.js";
import { registry } from "../scripts/generated-sections.js";

const fit = (name, data, options) =>
  train(registry.trainer(name), data, { uncertainty: true, ...options });
const list = (length, item) => Array.from({ length }, (_, i) => item(i));
const mean = (values) => values.reduce((total, value) => total + value) / values.length;
const truth = ([a, b]) => 40 * Math.sin(5 * a) * Math.cos(3 * b);
const square = (count, random) => list(count, () => [random.uniform(), random.uniform()]);

function coverage(model, { x, y }) {
  const { lower, upper } = model.predictInterval(x);
  return mean(y.map((value, i) => Number(lower[i] <= value && value <= upper[i])));
}

/** Nine in ten normal errors are within 1.645 deviations. One fit's may be off by a factor of 2. */
function expectToMeasure(deviations, errors) {
  const ratio =
    quantile(
      errors.map((error, i) => Math.abs(error) / deviations[i]),
      0.9,
    ) / 1.645;
  expect(ratio).toBeGreaterThan(0.5);
  expect(ratio).toBeLessThan(2);
}

describe("the deviation", () => {
  const random = createRandom(1);
  const [x, fresh] = [square(60, random), square(300, random)];
  const data = { x, y: x.map(truth) };
  const quick = {
    gradient: { epochs: 10 },
    ran: { passes: 2 },
    mran: { passes: 2 },
    residual: { units: 3, iterations: 10 },
  };

  test.each(
    registry.trainers.filter(({ task }) => task !== "classification").map(({ name }) => name),
  )("of %s grows away from the rows, and is saved", (name) => {
    const model = fit(name, data, quick[name]);
    const away = [1.2, 1.6, 4].map((a) => [a, 0.5]);
    const deviations = [mean(model.predictDeviation(x)), ...model.predictDeviation(away)];
    expect(deviations).toEqual(deviations.toSorted((a, b) => a - b));
    expect(deviations[3]).toBeGreaterThan(3 * deviations[0]);
    expect(loadModel(model.toBytes()).predictDeviation(fresh)).toEqual(
      model.predictDeviation(fresh),
    );
  });

  test.each(["exact", "patches", "auto"])(
    "of %s is near 0 at noiseless rows, and like its error between them",
    (name) => {
      const model = fit(name, data);
      const between = model.predictDeviation(fresh);
      expect(median(model.predictDeviation(x))).toBeLessThan(0.1 * median(between));
      expectToMeasure(
        between,
        model.predict(fresh).map((value, i) => value - truth(fresh[i])),
      );
    },
  );

  test.each(["regularized", "kmeans"])("of %s leaves out the noise, target by target", (name) => {
    const rows = square(400, createRandom(2));
    const noise = createRandom(3);
    const y = rows.map((row) => [
      truth(row) + 5 * noise.normal(),
      (truth(row) + 5 * noise.normal()) / 1e3,
    ]);
    const model = fit(name, { x: rows, y });
    const [predictions, deviations] = [model.predict(fresh), model.predictDeviation(fresh)];
    [1, 1e-3].forEach((unit, o) => {
      const own = deviations.map((row) => row[o]);
      expect(median(own)).toBeLessThan(2.5 * unit);
      expectToMeasure(
        own,
        predictions.map((row, i) => row[o] - unit * truth(fresh[i])),
      );
    });
  });
});

test.each(["clustered", "lined", "drilled", "grouped", "twinned"])(
  "90%% intervals hold in the gaps of %s rows, and beside them",
  (design) => {
    const runs = [1, 2, 3, 4].map((seed) => {
      const { training, test: fresh, beside = fresh } = drawDesign(design, seed);
      const model = fit("regularized", training);
      return [coverage(model, fresh), coverage(model, beside)];
    });
    // Four surveys measure a mean coverage only to within about three points.
    for (const where of [0, 1]) {
      expect(mean(runs.map((run) => run[where]))).toBeGreaterThan(0.82);
      expect(mean(runs.map((run) => run[where]))).toBeLessThan(0.97);
    }
  },
);

test.each([false, true])(
  "intervals from a few doses are as wide as the noise (in batches: %s)",
  (isBatched) => {
    const random = createRandom(5);
    const x = list(300, (i) => (isBatched ? 4 * random.uniform() : i % 5));
    const data = { x, y: x.map((dose) => 2 * dose + random.normal()) };
    const groups = isBatched ? x.map((_, i) => i % 3) : undefined;
    const { lower, upper } = fit("auto", { ...data, groups }).predictInterval([2]);
    expect((upper[0] - lower[0]) / (2 * 1.645)).toBeGreaterThan(0.8);
    expect((upper[0] - lower[0]) / (2 * 1.645)).toBeLessThan(1.5);
  },
);

test.each([1, 3])(
  "no salary can be read from a kmeans model of people listed %i times",
  (copies) => {
    const random = createRandom(4);
    const people = list(100, () => [
      20 + random.integer(45),
      random.uniform(0, 30),
      random.uniform(20, 60),
    ]);
    const pay = people.map(
      ([age, years, hours]) => 300 * age + 900 * years + 500 * hours + 4000 * random.normal(),
    );
    const x = list(copies, () =>
      people.map((row) => row.map((value) => value + 1e-6 * random.normal())),
    ).flat();
    const model = loadModel(
      JSON.stringify(fit("kmeans", { x, y: list(copies, () => pay).flat() })),
    );
    const { inputTransforms, uncertainty } = model.definition;
    const { anchors, rows, intervals } = uncertainty;
    expect(Math.max(rows, intervals.rootErrors.length)).toBeLessThanOrEqual(people.length / 5);

    // Someone is singled out by an anchor that is much nearer to them than to anyone else.
    const matrix = { data: Float64Array.from(people.flat()), rows: 100, columns: 3 };
    const { data } = applyTransforms(inputTransforms, matrix);
    const ratios = list(rows, (anchor) => {
      const gaps = people.map((_, i) =>
        Math.hypot(...list(3, (j) => data[3 * i + j] - anchors[3 * anchor + j])),
      );
      const [nearest, next] = gaps.sort((a, b) => a - b);
      return nearest / next;
    });
    expect(Math.min(...ratios)).toBeGreaterThan(0.15);
    expect(mean(ratios)).toBeGreaterThan(0.5);
  },
);
