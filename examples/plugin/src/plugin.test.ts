import { describeUnits, loadModel, train } from "@rbf/core";
import { checkKernel, checkTrainer } from "@rbf/core/testing";
import { expect, test } from "vitest";
import { farthest, twoScale } from "./index.js";

test("the kernel keeps the kernel contract", () => checkKernel(twoScale));

test("the trainer keeps the trainer contract", () => checkTrainer(farthest));

test("centers leave no row farther from them than they are from each other", () => {
  const x = Array.from({ length: 200 }, (_, i) => (i / 200) ** 3);
  const model = train(farthest, { x, y: x.map(Math.sin) }, { units: 8 });
  const centers = describeUnits(model).map(({ center }) => center[0]);
  const gap = (point, others) => Math.min(...others.map((other) => Math.abs(other - point)));
  const spacing = Math.min(...centers.map((center, i) => gap(center, centers.toSpliced(i, 1))));
  expect(centers).toHaveLength(8);
  expect(Math.max(...x.map((point) => gap(point, centers)))).toBeLessThanOrEqual(spacing + 1e-12);
});

test("a saved model loads without the plugin", () => {
  const x = Array.from({ length: 40 }, (_, i) => i / 8);
  const saved = JSON.stringify(train(farthest, { x, y: x.map(Math.sin) }));
  expect(loadModel(saved).predictOne([1.3])).toBeCloseTo(Math.sin(1.3), 2);
});
