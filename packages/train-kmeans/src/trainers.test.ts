import { createRandom, describeUnits, evaluate, kernels, train } from "@rbf/core";
import { median } from "@rbf/core/fitting";
import { checkTrainer } from "@rbf/core/testing";
import { franke, hermite, spirals } from "@rbf/datasets";
import { describe, expect, test } from "vitest";
import { kmeans, plugin, sampled, sofm } from "./index.js";

const grid = Array.from({ length: 401 }, (_, i) => -4 + i / 50);
const clean = { x: grid, y: grid.map((x) => 1.1 * (1 - x + 2 * x * x) * Math.exp((-x * x) / 2)) };
const hermiteError = (trainer, options, seed = 1) =>
  evaluate(train(trainer, hermite({ seed }), { ...options, seed }), clean).rmse;
const closeTo = (values, digits) => values.map((value) => expect.closeTo(value, digits));

describe.each(plugin.trainers)("$name", (trainer) => {
  test("keeps the trainer contract", () => checkTrainer(trainer));

  test("reaches an error of 0.045 on the Hermite curve with 10 units", () => {
    const errors = Array.from({ length: 30 }, (_, i) =>
      hermiteError(trainer, { units: 10 }, i + 1),
    );
    expect(median(errors)).toBeLessThan(0.045);
  });

  test("learns the four rows of XOR", () => {
    const x = [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ];
    expect([...train(trainer, { x, y: [0, 1, 1, 0] }).predict(x)]).toEqual(
      closeTo([0, 1, 1, 0], 3),
    );
  });

  test("joins two points symmetrically", () => {
    const model = train(trainer, { x: [1, 2], y: [3, 5] });
    expect([...model.predict([1, 1.5, 2])]).toEqual(closeTo([3, 4, 5], 4));
  });

  test("refuses more units than memory holds before placing any", () => {
    const x = Array.from({ length: 20_000 }, (_, i) => i);
    const options = { units: x.length, onProgress: () => expect.unreachable() };
    expect(() => train(trainer, { x, y: x }, options)).toThrow(/needs about 16 GB/);
  });

  test("gives the same model when its snapshots are taken", () => {
    const units = [];
    const onProgress = ({ snapshot }) => units.push(snapshot().report.units);
    const watched = train(trainer, hermite(), { units: 6, onProgress });
    expect(watched.predict(grid)).toEqual(train(trainer, hermite(), { units: 6 }).predict(grid));
    expect(new Set(units)).toEqual(new Set([6]));
  });
});

describe("centers and widths", () => {
  const data = { x: [1000, 1002, 1010, 1012, 1040, 1042], y: [1, 2, 3, 2, 1, 0] };
  const layerOf = (model) => {
    const units = describeUnits(model);
    return {
      centers: units.map(({ center }) => center[0]),
      widths: units.map(({ widths }) => widths[0]),
    };
  };

  test("kmeans moves centers given in the user's units, and widths follow the nearest", () => {
    const model = train(kmeans, data, { centers: [1000, 1012, 1030], overlap: 3 });
    expect(layerOf(model)).toEqual({
      centers: closeTo([1001, 1011, 1041], 8),
      widths: closeTo([30, 30, 90], 8),
    });
  });

  test("even widths are the geometric mean", () => {
    const model = train(kmeans, data, { units: 3, overlap: 1, evenWidths: true });
    expect(layerOf(model).widths).toEqual(closeTo(Array(3).fill(Math.cbrt(10 * 10 * 30)), 8));
  });

  test("sampled puts centers on rows, with a spread of d_max / √(2M)", () => {
    const { centers, widths } = layerOf(train(sampled, data, { units: 4, overlap: 1 }));
    const spread = (Math.max(...centers) - Math.min(...centers)) / Math.sqrt(2 * 4);
    expect(data.x).toEqual(expect.arrayContaining(closeTo(centers, 8)));
    expect(widths).toEqual(closeTo(Array(4).fill(Math.SQRT2 * spread), 8));
  });

  test("sofm lays its chain in order along a line", () => {
    const { centers } = layerOf(train(sofm, hermite(), { units: 8, overlap: 2 }));
    const ascending = centers.toSorted((a, b) => a - b);
    expect([ascending, ascending.toReversed()]).toContainEqual(centers);
  });

  test("a width is in the user's units", () => {
    expect(layerOf(train(kmeans, data, { units: 2, width: 7 })).widths).toEqual([7, 7]);
  });

  test("more units than different rows are cut down, and the report says so", () => {
    const { report } = train(kmeans, data, { units: 50 });
    expect(report.units).toBe(6);
    expect(report.repairs.at(-1)).toMatchObject({ kind: "fewer-units", count: 44 });
  });
});

describe("choices from the data", () => {
  test("a clean surface is fitted closely, and two spirals are told apart", () => {
    const surfaces = [1, 2, 3, 4, 5].map((seed) =>
      train(kmeans, franke({ samples: 300, noise: 0 }), { seed }),
    );
    const errors = surfaces.map((surface) => evaluate(surface, franke({ noise: 0, seed: 2 })).rmse);
    expect(median(errors)).toBeLessThan(0.005);
    const classes = train(kmeans, spirals({ samples: 200 }));
    expect(evaluate(classes, spirals({ seed: 2 })).accuracy).toBeGreaterThan(0.97);
  });

  test("the report's details, given as options, repeat the fit", () => {
    const first = train(kmeans, hermite(), { units: 12 });
    const again = train(kmeans, hermite(), { units: 12, ...first.report.details });
    expect([...again.predict(grid)]).toEqual(closeTo([...first.predict(grid)], 5));
  });

  test.each([2, 10])("%d copies of each row do not make it fit the noise", (copies) => {
    const { x, y } = hermite();
    const copied = { x: Array(copies).fill(x).flat(), y: Array(copies).fill(y).flat() };
    expect(evaluate(train(kmeans, copied), clean).rmse).toBeLessThan(0.06);
  });

  test.each([0, 1])("unrelated categories get their own means, at noise %d", (noise) => {
    const random = createRandom(4);
    const means = Array.from({ length: 20 }, () => 10 * random.normal());
    const rows = Array.from({ length: 2000 }, (_, i) => ({
      shop: `shop ${i % 20}`,
      sales: means[i % 20] + noise * random.normal(),
    }));
    const model = train(kmeans, { rows, target: "sales" });
    expect([...model.predict(rows.slice(0, 20))]).toEqual(closeTo(means, 0));
  });

  test("pure noise is not fitted", () => {
    const random = createRandom(5);
    const model = train(kmeans, { x: grid, y: grid.map(() => random.normal()) });
    expect(Math.max(...model.predict(grid).map(Math.abs))).toBeLessThan(0.6);
  });

  test.each(kernels.map(({ name }) => name))("kernel %s fits the Hermite curve", (kernel) => {
    expect(hermiteError(kmeans, { kernel })).toBeLessThan(0.09);
  });
});

test("the LMS rule approaches the least-squares weights", () => {
  const layer = { units: 10, overlap: 1 };
  const direct = train(kmeans, hermite(), { ...layer, smoothing: 0 });
  const gap = (epochs) => {
    const model = train(kmeans, hermite(), { ...layer, solver: "lms", epochs });
    return evaluate(model, { x: grid, y: direct.predict(grid) }).rmse;
  };
  expect(gap(300)).toBeLessThan(0.02);
  expect(gap(1)).toBeGreaterThan(0.05);
});

test.each([
  ["overlap", { width: 1, overlap: 2 }],
  ["units", { units: 3, centers: [0, 1] }],
  ["centers", { centers: [] }],
  ["centers", { centers: [[0, 1]] }],
  ["smoothing", { solver: "lms", smoothing: 1 }],
])("a fault in option %s is refused", (option, options) => {
  expect(() => train(kmeans, hermite(), options)).toThrow(expect.objectContaining({ option }));
});
