import { describeUnits, evaluate, loadModel, train } from "@rbf/core";
import { franke, hermite, moons } from "@rbf/datasets";
import { exact, grnn, patches, regularized } from "@rbf/train-exact";
import { gradient } from "@rbf/train-gradient";
import { describe, expect, test } from "vitest";
import { pruneModel } from "./prune-model.js";
import { findRedundantUnits } from "./redundant-units.js";

const x = Array.from({ length: 100 }, (_, i) => -4 + (8 * i) / 99);
const y = x.map((at) => 2 * Math.exp(-((at + 1.5) ** 2)) + Math.exp(-(((at - 1.5) / 0.8) ** 2)));
const data = { x, y };
const rmse = (model, rows) => evaluate(model, rows).targets[0].rmse;
const unsupported = expect.objectContaining({ code: "unsupported" });

/** The two true units and any spares, after classical descent. */
function descend(spares, epochs = 5000) {
  const units = [[2, -1.5, 1], [1, 1.5, 0.8], ...spares];
  const [startWeights, centers, widths] = [0, 1, 2].map((k) => units.map((unit) => unit[k]));
  const rule = { method: "batch", steps: "width", learningRate: 0.005, epochs, degree: -1 };
  return train(gradient, data, { ...rule, startWeights, centers, widths });
}

describe.each([
  { fate: "moved-out", spare: [1, 4, 0.5], ends: { center: 4.38, width: 0.15 } },
  { fate: "shrank", spare: [1, 0, 0.1], ends: { width: 0.003, weight: 0.99 } },
  { fate: "decayed", spare: [0.3, 0, 0.5], ends: { weight: 0 } },
  { fate: "merged", spare: [0.5, -1.4, 0.9], ends: { weight: 0.25 }, partner: 0 },
])("a spare unit that starts at $spare", ({ fate, spare, ends, partner }) => {
  const model = descend([spare]);

  test(`ends as ${fate}`, () => {
    const { center, widths, weights } = describeUnits(model)[2];
    const weight = weights[0] * model.definition.target.transforms[0].spreads[0];
    const found = { center: center[0], width: widths[0], weight };
    for (const name in ends) expect(found[name]).toBeCloseTo(ends[name], 2);
    expect(findRedundantUnits(model, data)).toEqual([{ unit: 2, fate, partner }]);
  });

  test("is pruned, which leaves the true units", () => {
    const pruned = pruneModel(model, data);
    const centers = describeUnits(pruned).map(({ center }) => center[0]);
    expect(centers.sort((a, b) => a - b)).toEqual([
      expect.closeTo(-1.5, 4),
      expect.closeTo(1.5, 4),
    ]);
    expect(rmse(pruned, data)).toBeLessThan(1e-5);
  });
});

test("a network that needs every unit has none that is redundant, and is not pruned", () => {
  const model = descend([], 0);
  expect(findRedundantUnits(model, data)).toEqual([]);
  expect(pruneModel(model, data)).toBe(model);
});

test("two wide units whose difference does the fitting are not merged", () => {
  const bump = (at, center) => Math.exp(-(((at - center) / 3) ** 2));
  const slope = { x, y: x.map((at) => 10 * bump(at, 0.1) - 10 * bump(at, -0.1)) };
  const start = { centers: [0.1, -0.1], width: 3, startWeights: [10, -10], degree: -1 };
  expect(findRedundantUnits(train(gradient, slope, { ...start, epochs: 0 }), slope)).toEqual([]);
});

test("a unit for each noisy row is pruned to a few that fit the curve as well", () => {
  const [noisy, clean] = [hermite(), hermite({ noise: 0, seed: 9 })];
  const model = train(regularized, noisy);
  const pruned = loadModel(JSON.stringify(pruneModel(model, noisy)));
  expect(pruned.report.units).toBeLessThanOrEqual(5);
  expect(pruned.report.details.removedUnits).toBe(model.report.units - pruned.report.units);
  expect(rmse(pruned, clean)).toBeLessThan(0.05);
});

test("a spline with a polynomial tail is pruned to the size asked for", () => {
  const surface = franke({ samples: 150, noise: 0 });
  const pruned = pruneModel(train(exact, surface), surface, { units: 15 });
  expect(pruned.report.units).toBeLessThanOrEqual(15);
  expect(rmse(pruned, franke({ noise: 0, seed: 9 }))).toBeLessThan(0.03);
});

test("a classifier is pruned on a table whose target is not named", () => {
  const { x: points, y: labels } = moons({ samples: 200 });
  const rows = points.map(([a, b], i) => ({ a, b, side: labels[i] }));
  const model = train(gradient, { rows, target: "side" }, { units: 20 });
  const pruned = pruneModel(model, { rows }, { units: 6 });
  expect(pruned.report.units).toBeLessThanOrEqual(6);
  expect(evaluate(pruned, { rows }).accuracy).toBeGreaterThan(0.95);
});

test("models whose units cannot be judged one by one are refused", () => {
  for (const trainer of [grnn, patches]) {
    const model = train(trainer, data);
    expect(() => pruneModel(model, data)).toThrow(unsupported);
    expect(() => findRedundantUnits(model, data)).toThrow(unsupported);
  }
  const spline = train(exact, data, { kernel: "cubic" });
  expect(() => findRedundantUnits(spline, data)).toThrow(unsupported);
});
