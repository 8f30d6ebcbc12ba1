import { evaluate, loadModel, train } from "@rbf/core";
import { hermite, spirals } from "@rbf/datasets";
import { expect, test } from "vitest";
import { grnn, pnn } from "./index.js";
import { rmse } from "./rmse.fixture.js";

test("grnn is the kernel-weighted average, counting weights and repeats", () => {
  const [x, y, weights] = [
    [0, 1, 1, 3],
    [5, 2, 4, -1],
    [1, 2, 1, 0.5],
  ];
  const terms = x.map((center, i) => weights[i] * Math.exp(-(((2 - center) / 1.5) ** 2)));
  const expected =
    terms.reduce((sum, term, i) => sum + term * y[i], 0) / terms.reduce((a, b) => a + b);
  const model = loadModel(JSON.stringify(train(grnn, { x, y, weights }, { width: 1.5 })));
  expect(model.predictOne([2])).toBeCloseTo(expected, 12);
  expect(model.predictOne([1e4])).toBeCloseTo(-1, 12);
});

test("grnn's chosen width beats a much narrower and a much wider one", () => {
  const [data, truth] = [hermite({ samples: 1500 }), hermite({ noise: 0, seed: 5 })];
  const errors = [undefined, 0.01, 0.8].map((width) => rmse(train(grnn, data, { width }), truth));
  expect(errors[0]).toBeLessThan(Math.min(errors[1], errors[2]) / 1.5);
});

test("pnn separates two spirals, and takes numbers as classes", () => {
  expect(
    evaluate(train(pnn, spirals({ samples: 400 })), spirals({ seed: 7 })).accuracy,
  ).toBeGreaterThan(0.97);
  expect(train(pnn, { x: [0, 1, 5, 6], y: [3, 3, 7, 7] }).predict([0.4, 9])).toEqual([3, 7]);
});

test("a kernel that grows with distance is refused", () => {
  expect(() => train(grnn, hermite(), { kernel: "cubic" })).toThrow(/does not fade/);
});
