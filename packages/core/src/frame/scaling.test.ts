import fc from "fast-check";
import { expect, test } from "vitest";
import { sample, wave } from "../testing/samples.fixture.js";
import { spline } from "../testing/spline.fixture.js";
import { evaluate } from "../training/evaluation.js";
import { train } from "../training/train.js";

const stretched = ({ x, y }, units, shift = 0) => ({
  x: x.map((row) => row.map((value, j) => shift + value * units[j])),
  y,
});

test("a long, thin map keeps its shape", () => {
  const hills = ([a, b]) => Math.sin(30 * a) * Math.cos(2 * b);
  const data = stretched(sample(200, 2, hills), [15_000, 1000], 5e6);
  const model = train(spline, data);
  expect(model.report.scale).toBe("common");
  const standard = train(spline, data, { scale: "standard" });
  expect(model.report.heldOut.metrics.rmse).toBeLessThan(standard.report.heldOut.metrics.rmse / 2);
});

test.each([[[1, 30]], [[1e-3, 1e5]], [[1, 1e3, 1e-2, 5]]])(
  "inputs in units %j are standardized",
  (units) => {
    const data = stretched(sample(150, units.length, wave), units);
    expect(train(spline, data).report.scale).toBe("standard");
  },
);

test("a change of units for all inputs and the target changes no prediction", () => {
  const data = sample(30, 2, wave);
  const expected = train(spline, data).predict(data.x);
  const power = fc.integer({ min: -100, max: 100 });
  const property = fc.property(power, power, fc.nat(1000), (inputPower, targetPower, shift) => {
    const [unit, targetUnit] = [10 ** inputPower, 10 ** targetPower];
    const { x } = stretched(data, [unit, unit], shift * unit);
    const model = train(spline, { x, y: data.y.map((value) => (value + shift) * targetUnit) });
    model
      .predict(x)
      .forEach((value, i) => expect(value / targetUnit - shift).toBeCloseTo(expected[i], 7));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("a width given alone is in the user's units", () => {
  const options = { kernel: "gaussian", width: 10, degree: -1, ridge: 0 };
  const model = train(spline, { x: [0, 1000], y: [3, 0] }, options);
  expect(model.report.scale).toBe("none");
  expect(model.predictOne(10)).toBeCloseTo(3 / Math.E, 12);
});

test.each([30, 8765, -1e12])("one cell of %d does not spoil the fit to the other rows", (wild) => {
  const units = [1, 1e3, 1e-2];
  const [data, unseen] = [1, 2].map((seed) => stretched(sample(120, 3, wave, seed), units));
  const clean = evaluate(train(spline, data), unseen).rmse;
  const model = train(spline, { ...data, x: data.x.with(7, data.x[7].with(0, wild)) });
  expect(evaluate(model, unseen).rmse).toBeLessThan(1.5 * clean);
  expect(model.report.repairs).toMatchObject([{ kind: "far-values", count: 1, column: "x0" }]);
});

test("a far row whose target follows it is left where it is", () => {
  const x = sample(50, 2, wave).x.with(0, [1000, 0.5]);
  const model = train(spline, { x, y: x.map(([a, b]) => 2 * a + b) });
  expect(model.report.repairs).toEqual([]);
  expect(model.predictOne([500, 0])).toBeCloseTo(1000, 4);
});
