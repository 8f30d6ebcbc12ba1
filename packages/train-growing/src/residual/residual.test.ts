import { createRandom, describeUnits, evaluate, train } from "@rbf/core";
import { complete, createMatrix, median } from "@rbf/core/fitting";
import { withWorkspace } from "@rbf/core/internal";
import { checkTrainer } from "@rbf/core/testing";
import { hermite } from "@rbf/datasets";
import { expect, test } from "vitest";
import { Refiner } from "./refiner.js";
import { residual } from "./residual.js";

const grid = (count) => Array.from({ length: count }, (_, i) => -4 + (8 * i) / (count - 1));
const bump = (x, center, width) => Math.exp(-(((x - center) / width) ** 2));

test("it keeps the trainer's contract", () => {
  checkTrainer(residual, { options: { iterations: 8, patience: 2 } });
});

test("it recovers the units and the bias behind clean data", () => {
  const x = grid(100);
  const y = x.map((at) => 7 + 2 * bump(at, -1.5, 1) - bump(at, 1.5, 0.8));
  const model = train(residual, { x, y });
  const units = describeUnits(model).sort((a, b) => a.center[0] - b.center[0]);
  const found = units.flatMap(({ center, widths }) => [...center, ...widths]);
  expect(found).toEqual([-1.5, 1, 1.5, 0.8].map((value) => expect.closeTo(value, 3)));
  expect(model.predictOne([50])).toBeCloseTo(7, 3);
  expect(model.report.stopReason).toBe("exact fit");
});

// The curve fades to 0. A caller may say so; otherwise the bias is one more parameter to fit.
test.each([
  [{ degree: -1 }, 0.033],
  [{}, 0.037],
])(
  "with %j its median error on the noisy Hermite curve is at most %d, with at most 3 units",
  (options, bound) => {
    const x = grid(401);
    const truth = { x, y: x.map((at) => 1.1 * (1 - at + 2 * at * at) * Math.exp((-at * at) / 2)) };
    const models = Array.from({ length: 20 }, (_, i) =>
      train(residual, hermite({ seed: i + 1 }), { ...options, seed: i + 1 }),
    );
    expect(
      median(models.map((model) => evaluate(model, truth).targets[0].rmse)),
    ).toBeLessThanOrEqual(bound);
    expect(median(models.map((model) => model.report.units))).toBeLessThanOrEqual(3);
  },
);

test("far from the data it fades to its bias, or to 0 with degree -1", () => {
  const random = createRandom(1);
  const x = grid(200);
  const y = x.map((at) => 1 + 3 * bump(at, 0, 1) + 0.05 * random.normal());
  expect(train(residual, { x, y }).predictOne([100])).toBeCloseTo(1, 1);
  expect(train(residual, { x, y }, { degree: -1 }).predictOne([1e4])).toBeCloseTo(0, 12);
});

test("noise gets no units, even when every row is there five times", () => {
  const random = createRandom(2);
  const rows = grid(100).map((at) => [at, random.normal()]);
  const copies = Array.from({ length: 5 }, () => rows).flat();
  const model = train(residual, {
    x: copies.map(([at]) => at),
    y: copies.map(([, value]) => value),
  });
  expect(model.report.units).toBe(0);
});

test("on a few noisy rows it beats their mean, and never strays far between them", () => {
  const surface = ([a, b]) => Math.sin(4 * a) + b * b;
  const points = grid(15).flatMap((a) => grid(15).map((b) => [0.5 + a / 8, 0.5 + b / 8]));
  const truth = { x: points, y: points.map(surface) };
  const scores = Array.from({ length: 40 }, (_, seed) => {
    const random = createRandom(seed);
    const x = Array.from({ length: 16 + seed }, () => [random.uniform(), random.uniform()]);
    const y = x.map((row) => surface(row) + 0.3 * random.normal());
    return evaluate(train(residual, { x, y }), truth).r2;
  });
  expect(Math.min(...scores)).toBeGreaterThan(0);
  expect(median(scores)).toBeGreaterThan(0.7);
});

test("two rows get no spike: halfway between them it predicts their mean", () => {
  const model = train(residual, { x: [0, 1], y: [10, 20] });
  expect(model.predictOne([0.5])).toBeCloseTo(15, 0);
});

test("it ends within its unit limit", () => {
  const x = grid(200);
  const model = train(residual, { x, y: x.map((at) => Math.sin(3 * at)) }, { units: 4 });
  expect(model.report).toMatchObject({ units: 4, stopReason: "unit limit" });
});

test("it refuses a kernel that grows with distance", () => {
  expect(() => train(residual, hermite(), { kernel: "thin-plate" })).toThrow(
    expect.objectContaining({ code: "unsupported", option: "kernel" }),
  );
});

test("jitter is reported, once equations need more than the least", () => {
  withWorkspace((workspace) => {
    const rows = createMatrix(2, 1, Float64Array.of(-1, 1));
    const refiner = new Refiner({ workspace, smoothing: 0 }, { x: rows, y: rows });
    const repairsAfter = (product) => {
      const gram = createMatrix(2, 2, Float64Array.of(1, product, product, 1));
      complete(refiner.factor(gram, { network: { units: 2 }, error: 1 }));
      return refiner.repairs;
    };
    expect(repairsAfter(1)).toEqual([]);
    expect(repairsAfter(1 + 1e-9)).toMatchObject([{ kind: "added-jitter", count: 1 }]);
  });
});
