import { describeUnits, evaluate, train } from "@rbf/core";
import { hermite } from "@rbf/datasets";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gradient } from "./gradient.js";

const data = hermite();

/** Each unit's weight, center and sigma, in the data's units. */
function unitsOf(model) {
  const [spread] = model.definition.target.transforms[0].spreads;
  return describeUnits(model).map(({ weights, center, widths }) => ({
    w: weights[0] * spread,
    c: center[0],
    sigma: widths[0] / Math.SQRT2,
  }));
}

/** One epoch of the textbook's rule, and half the squared error before it. */
function textbookEpoch(units, { x, y }, rate, forgetting = 1) {
  const activation = ({ c, sigma }, at) => Math.exp(-((at - c) ** 2) / (2 * sigma ** 2));
  const errors = x.map(
    ([at], i) => y[i] - units.reduce((sum, unit) => sum + unit.w * activation(unit, at), 0),
  );
  const moved = units.map((unit) => {
    const { w, c, sigma } = unit;
    const moment = (power) =>
      x.reduce(
        (sum, [at], i) =>
          sum +
          forgetting ** (x.length - 1 - i) * errors[i] * activation(unit, at) * (at - c) ** power,
        0,
      );
    return {
      w: w + rate * moment(0),
      c: c + ((rate * w) / sigma ** 2) * moment(1),
      sigma: sigma + ((rate * w) / sigma ** 3) * moment(2),
    };
  });
  return { moved, error: errors.reduce((sum, error) => sum + error ** 2 / 2, 0) };
}

const textbook = {
  units: 10,
  degree: -1,
  method: "batch",
  steps: "sigma",
  learningRate: 0.001,
  weightRange: [-0.1, 0.1],
  centerRange: [-4, 4],
  widthRange: [0.1 * Math.SQRT2, 0.3 * Math.SQRT2],
};

function expectSameUnits(model, expected) {
  unitsOf(model).forEach((unit, j) => {
    for (const name in unit) expect(unit[name]).toBeCloseTo(expected[j][name], 8);
  });
}

test("batch descent in sigma follows the textbook's rule, and stops at the same epoch", () => {
  let units = unitsOf(train(gradient, data, { ...textbook, epochs: 0 }));
  expect(
    units.every(
      ({ w, c, sigma }) => Math.abs(w) <= 0.1 && Math.abs(c) <= 4 && Math.abs(sigma - 0.2) <= 0.1,
    ),
  ).toBe(true);
  let epochs = 0;
  for (let step; (step = textbookEpoch(units, data, 0.001)).error > 0.9 && epochs < 5000; epochs++)
    units = step.moved;
  const model = train(gradient, data, { ...textbook, targetError: 0.9, epochs: 5000 });
  expect(model.report).toMatchObject({ stopReason: "target error reached", details: { epochs } });
  expectSameUnits(model, units);
});

test("a forgetting factor weighs the rows as the textbook does", () => {
  fc.assert(
    fc.property(fc.double({ min: 0.8, max: 1, noNaN: true }), fc.nat(1000), (forgetting, seed) => {
      const options = { ...textbook, forgetting, seed };
      const start = unitsOf(train(gradient, data, { ...options, epochs: 0 }));
      expectSameUnits(
        train(gradient, data, { ...options, epochs: 1 }),
        textbookEpoch(start, data, 0.001, forgetting).moved,
      );
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("per-sample descent takes the textbook's step for one row after the other", () => {
  const rows = [
    { x: [[-0.5]], y: [1] },
    { x: [[0.5]], y: [3] },
  ];
  const both = { x: rows.flatMap(({ x }) => x), y: rows.flatMap(({ y }) => y) };
  const start = { centers: [0.2], width: Math.SQRT2, startWeights: [0.5], degree: -1 };
  const model = train(gradient, both, {
    ...start,
    method: "sample",
    steps: "sigma",
    learningRate: 0.1,
    epochs: 1,
  });
  const ends = [rows, rows.toReversed()].map((order) =>
    order.reduce(
      (units, row) => textbookEpoch(units, row, 0.1).moved,
      [{ w: 0.5, c: 0.2, sigma: 1 }],
    ),
  );
  expectSameUnits(
    model,
    ends.find(([{ w }]) => Math.abs(w - unitsOf(model)[0].w) < 1e-6),
  );
});

test.each(["batch", "sample", "adam"])(
  "%s recovers from a wild learning rate, and says so",
  (method) => {
    const model = train(gradient, data, { method, learningRate: 1e6, units: 10, epochs: 30 });
    const start = train(gradient, data, { method, units: 10, epochs: 0 });
    expect(model.report.repairs.map(({ kind }) => kind)).toEqual(["lowered-rate"]);
    expect(evaluate(model, data).targets[0].rmse).toBeLessThanOrEqual(
      evaluate(start, data).targets[0].rmse,
    );
  },
);
