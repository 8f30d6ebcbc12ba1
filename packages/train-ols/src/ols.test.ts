import { createRandom, describeUnits, train } from "@rbf/core";
import { checkTrainer } from "@rbf/core/testing";
import { franke, hermite, mackeyGlass, spirals } from "@rbf/datasets";
import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { ols } from "./ols.js";

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rmse = (predicted, actual) => Math.sqrt(mean(actual.map((y, i) => (y - predicted[i]) ** 2)));
const gaussian = (a, b, width) =>
  Math.exp(-a.reduce((total, value, k) => total + (value - b[k]) ** 2, 0) / width ** 2);

/** Ridge regression on a bias and the units at `centers`, by a dense solve. */
function refit({ x, y, weights = x.map(() => 1) }, centers, width, smoothing) {
  const termsOf = (row) => [1, ...centers.map((center) => gaussian(row, center, width))];
  const penalties = centers.map((_, j) =>
    termsOf(x[0]).map((_, k) => (k === j + 1 ? Math.sqrt(smoothing) : 0)),
  );
  const rooted = (rows) =>
    rows.map((row, i) => [row].flat().map((value) => value * Math.sqrt(weights[i])));
  const terms = new Matrix([...rooted(x.map(termsOf)), ...penalties]);
  const targets = new Matrix([...rooted(y), ...centers.map(() => [y[0]].flat().fill(0))]);
  const solution = solve(terms, targets);
  return {
    cost: terms.mmul(solution).sub(targets).norm() ** 2,
    predict: (row) => Matrix.rowVector(termsOf(row)).mmul(solution).getRow(0),
  };
}

const noisy = hermite({ samples: 60, noise: 0.1, seed: 3 });

test("it passes the trainer checks, with either kind of regularization", () => {
  checkTrainer(ols);
  checkTrainer(ols, { options: { local: true } });
});

test("each unit is the one that an exhaustive refit would add, with that refit's weights", () => {
  const property = fc.property(fc.nat(1e6), fc.constantFrom(0, 0.3), (seed, smoothing) => {
    const random = createRandom(seed);
    const x = Array.from({ length: 15 }, () => [random.uniform(), random.uniform()]);
    const data = {
      x,
      y: x.map(() => random.normal()),
      weights: x.map(() => random.uniform(0.5, 2)),
    };
    const model = train(ols, data, { width: 0.4, smoothing, units: 4, stop: "units" });
    const chosen = [];
    while (chosen.length < 4) {
      const costs = x.map((row, i) =>
        chosen.includes(i)
          ? Infinity
          : refit(data, [...chosen.map((j) => x[j]), row], 0.4, smoothing).cost,
      );
      chosen.push(costs.indexOf(Math.min(...costs)));
    }
    expect(model.report.details.rows).toEqual(chosen);
    const expected = refit(
      data,
      chosen.map((row) => x[row]),
      0.4,
      smoothing,
    ).predict([0.3, 0.6]);
    expect(model.predictOne([0.3, 0.6])).toBeCloseTo(expected[0], 8);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test("the leave-one-out errors reported are those of refitting without each row", () => {
  const { report } = train(ols, noisy, { width: 1.2, smoothing: 0.01 });
  const centers = report.details.rows.map((row) => noisy.x[row]);
  const predictions = noisy.x.map((row, i) => {
    const rest = { x: noisy.x.toSpliced(i, 1), y: noisy.y.toSpliced(i, 1) };
    return refit(rest, centers, 1.2, 0.01).predict(row)[0];
  });
  const spread = rmse(
    noisy.y.map(() => mean(noisy.y)),
    noisy.y,
  );
  expect(report.details.leaveOneOutLoss).toBeCloseTo((rmse(predictions, noisy.y) / spread) ** 2, 8);
});

test("the ratios add up to the share of variance explained", () => {
  const { report } = train(ols, noisy, { smoothing: 0 });
  expect(mean(report.details.ratios) * report.units).toBeCloseTo(report.training.r2, 9);
});

test("chosen rows are numbered as in the user's data, past repeats and rows left out", () => {
  const x = [[9], [9], ...noisy.x.slice(0, 5), ...noisy.x];
  const y = [0, 0, ...noisy.y.slice(0, 5), ...noisy.y];
  const model = train(ols, { x, y, weights: x.map((_, i) => (i < 2 ? 0 : 1)) });
  const centers = describeUnits(model).map(({ center }) => Object.values(center)[0]);
  expect(centers.length).toBeGreaterThan(2);
  model.report.details.rows.forEach((row, unit) => expect(x[row][0]).toBeCloseTo(centers[unit], 9));
});

test.each([
  ["goal", 400, ({ rmse: error }) => error ** 2],
  ["tolerance", 0.05, ({ r2 }) => 1 - r2],
])("a %s stops at the first unit that meets it, repeated rows counted", (name, limit, measure) => {
  const data = {
    x: [...noisy.x, ...noisy.x],
    y: [...noisy.y.map((y) => 100 * y), ...noisy.y.map((y) => 100 * y + 20)],
  };
  const { report } = train(ols, data, { [name]: limit, width: 1 });
  expect(report.stopReason).toBe(`${name} met`);
  expect(measure(report.training)).toBeLessThanOrEqual(limit);
  const fewer = train(ols, data, { [name]: limit, width: 1, units: report.units - 1 }).report;
  expect(fewer.stopReason).toBe("unit cap");
  expect(measure(fewer.training)).toBeGreaterThan(limit);
});

test.each([
  ["gcv", (squares, rows, size) => squares / (rows - size) ** 2],
  ["bic", (squares, rows, size) => rows * Math.log(squares / rows) + size * Math.log(rows)],
])("%s stops where its formula is least", (stop, formula) => {
  const { report } = train(ols, noisy, { stop, width: 1, smoothing: 0 });
  const values = Array.from({ length: report.units + 3 }, (_, k) => {
    const { training } = train(ols, noisy, {
      stop: "units",
      units: k + 1,
      width: 1,
      smoothing: 0,
    }).report;
    return formula(60 * training.rmse ** 2, 60, k + 2);
  });
  expect(report.units).toBe(1 + values.indexOf(Math.min(...values)));
});

test("local regularization drops units that a cap alone would keep", () => {
  const options = { width: 1, smoothing: 1e-3, stop: "units", units: 25 };
  const [shared, local] = [false, true].map((each) =>
    train(ols, noisy, { ...options, local: each }),
  );
  const clean = hermite({ samples: 200, noise: 0, seed: 4 });
  expect(local.report.units).toBeLessThan(shared.report.units / 2);
  expect(rmse(local.predict(clean.x), clean.y)).toBeLessThan(0.08);
});

test("snapshots show the centers arriving one by one", () => {
  const shown = [];
  const onProgress = ({ snapshot }) => snapshot && shown.push([...snapshot().network.centers]);
  const { network } = train(ols, noisy, { onProgress });
  expect(shown).toEqual(shown.map((_, k) => [...network.centers.subarray(0, k)]));
  expect(shown).toHaveLength(network.units + 1);
});

test("a few rows are fitted rather than validated", () => {
  const x = [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ];
  expect(rmse(train(ols, { x, y: [0, 1, 1, 0] }).predict(x), [0, 1, 1, 0])).toBeLessThan(1e-9);
});

test("it separates spirals, and fits a surface with a spline kernel on a subset of rows", () => {
  const [seen, unseen] = [1, 2].map((seed) => spirals({ samples: 200, seed }));
  const labels = train(ols, seen, { task: "classification" }).predict(unseen.x);
  expect(mean(labels.map((label, i) => Number(label === unseen.y[i])))).toBeGreaterThan(0.95);

  const [surface, check] = [1, 2].map((seed) => franke({ samples: 1500, noise: 0, seed }));
  const models = [1, 2, 3, 4, 5].map((seed) =>
    train(ols, surface, { kernel: "thin-plate", candidates: 150, seed }),
  );
  expect(models[0].report.details.candidates).toBe(150);
  expect(median(models.map((model) => rmse(model.predict(check.x), check.y)))).toBeLessThan(0.004);
});

test("a selection too large for memory is refused at once", () => {
  const data = franke({ samples: 30_000, seed: 1 });
  expect(() => train(ols, data, { candidates: 30_000, width: 1, smoothing: 0 })).toThrow(/kmeans/);
});

test("by default it fits noisy Hermite data to 0.04 with at most 7 units", () => {
  const clean = hermite({ samples: 400, noise: 0, seed: 99 });
  const models = Array.from({ length: 21 }, (_, i) =>
    train(ols, hermite({ samples: 100, noise: 0.1, seed: i + 1 })),
  );
  expect(median(models.map((model) => rmse(model.predict(clean.x), clean.y)))).toBeLessThan(0.04);
  expect(median(models.map(({ report }) => report.units))).toBeLessThanOrEqual(7);
});

test("its held-out error on a chaotic series is not far below the error on what follows", () => {
  const { x, y } = mackeyGlass({ samples: 1000, seed: 1 });
  const model = train(
    ols,
    { x: x.slice(0, 500), y: y.slice(0, 500) },
    { width: 0.14, smoothing: 1e-8, series: true },
  );
  const error = rmse(model.predict(x.slice(500)), y.slice(500));
  expect(error).toBeLessThan(0.03);
  expect(model.report.heldOut.metrics.rmse).toBeGreaterThan(error / 2);
});
