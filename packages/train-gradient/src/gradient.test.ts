import { createRandom, evaluate, kernels, setThreads, train } from "@rbf/core";
import { median } from "@rbf/core/fitting";
import { checkTrainer } from "@rbf/core/testing";
import { franke, friedman1, hermite, moons } from "@rbf/datasets";
import { grnn, patches } from "@rbf/train-exact";
import { expect, test } from "vitest";
import { gradient } from "./gradient.js";

const rmse = (model, data) => evaluate(model, data).targets[0].rmse;
const surface = franke({ samples: 120, noise: 0 });
const METHODS = ["levenberg-marquardt", "lbfgs", "adam", "batch", "sample"];

test.each([
  ["auto", 30],
  ["lbfgs", 40],
  ["adam", 40],
  ["batch", 100],
  ["sample", 4],
])("method %s keeps the trainer's contract", (method, epochs) => {
  checkTrainer(gradient, { options: { method, epochs } });
});

test("on the noisy Hermite curve its median error with 10 units is at most 0.045", () => {
  const x = Array.from({ length: 401 }, (_, i) => -4 + i / 50);
  const y = x.map((at) => 1.1 * (1 - at + 2 * at * at) * Math.exp((-at * at) / 2));
  const errors = Array.from({ length: 20 }, (_, i) =>
    rmse(train(gradient, hermite({ seed: i + 1 }), { units: 10, seed: i + 1 }), { x, y }),
  );
  expect(median(errors)).toBeLessThanOrEqual(0.045);
});

test.each(METHODS)("%s improves on its start, and leaves frozen groups as they were", (method) => {
  const from = train(gradient, surface, { epochs: 0, validation: 0 });
  const options = { method, from, epochs: 20, validation: 0 };
  expect(rmse(train(gradient, surface, options), surface)).toBeLessThan(0.95 * rmse(from, surface));
  for (const [group, field] of [["centers"], ["widths"], ["weights"], ["bias", "tail"]]) {
    const { network } = train(gradient, surface, { ...options, freeze: [group] });
    const unchanged = ["centers", "widths", "weights", "tail"].filter(
      (name) => String(network[name]) === String(from.network[name]),
    );
    expect(unchanged).toEqual([field ?? group]);
  }
});

test.each(kernels)("training improves on least squares with the $name kernel", (kernel) => {
  const [start, model] = [0, 25].map((epochs) => train(gradient, surface, { kernel, epochs }));
  const unseen = franke({ noise: 0, seed: 9 });
  expect(rmse(model, unseen)).toBeLessThan(Math.min(rmse(start, unseen), 0.07));
});

test("it goes on from a normalized model, and refuses one of patches", () => {
  const from = train(grnn, surface, { width: 0.2 });
  expect(train(gradient, surface, { from, epochs: 0 }).predict(surface.x)).toEqual(
    from.predict(surface.x),
  );
  expect(rmse(train(gradient, surface, { from, epochs: 20 }), surface)).toBeLessThan(
    rmse(from, surface) / 2,
  );
  expect(() => train(gradient, surface, { from: train(patches, surface) })).toThrow(
    expect.objectContaining({ code: "unsupported", option: "from" }),
  );
});

test("early stopping keeps it from fitting noise, even when every row has a twin", () => {
  const { x, y } = hermite({ samples: 60, noise: 0.5 });
  const [twins, clean] = [{ x: [...x, ...x], y: [...y, ...y] }, hermite({ noise: 0, seed: 9 })];
  const stopped = train(gradient, twins, { units: 20 });
  expect(stopped.report.stopReason).toBe("validation loss stopped falling");
  expect(stopped.report.heldOut.metrics.targets[0].rmse).toBeGreaterThan(0.35);
  expect(rmse(stopped, clean)).toBeLessThan(
    rmse(train(gradient, twins, { units: 20, validation: 0 }), clean),
  );
});

test("classes are learned by cross-entropy, with probabilities", () => {
  const model = train(gradient, moons());
  const unseen = moons({ seed: 9 });
  expect(model.report.details.loss).toBe("cross-entropy");
  expect(evaluate(model, unseen).accuracy).toBeGreaterThan(0.97);
  expect(
    model.predictProbabilities(unseen.x.slice(0, 1))[0][model.classes.indexOf(unseen.y[0])],
  ).toBeGreaterThan(0.7);
});

test("with a forgetting factor it learns the latest form of a target that changed", () => {
  const random = createRandom(1);
  const x = Array.from({ length: 1000 }, () => random.uniform(-3, 3));
  const y = x.map((at, i) => (i < 700 ? Math.cos(at) : Math.sin(at)));
  expect(
    rmse(train(gradient, { x, y }, { forgetting: 0.97 }), { x, y: x.map(Math.sin) }),
  ).toBeLessThan(0.05);
});

test("a large problem goes to Adam, whose result does not depend on the threads", () => {
  const data = friedman1({ samples: 6000 });
  const [one, two] = [1, 2].map((threads) => {
    setThreads(threads);
    return train(gradient, data, { units: 120, epochs: 8, batchSize: 500 });
  });
  expect(two.network).toEqual(one.network);
  expect(train(gradient, data, { epochs: 0 }).report.details.method).toBe("adam");
});

test.each([
  [{ method: "lbfgs", learningRate: 0.1 }, "learningRate"],
  [{ method: "batch", batchSize: 10 }, "batchSize"],
  [{ steps: "sigma" }, "steps"],
  [{ loss: "cross-entropy" }, "loss"],
  [{ width: 1, widthRange: [1, 2] }, "widthRange"],
  [{ units: 3, widths: [1, 2] }, "widths"],
  [{ units: 3, centers: [0, 1] }, "centers"],
  [{ centerRange: [0, 1, 2] }, "centerRange"],
  [{ freeze: ["centers", "widths", "weights", "bias"] }, "freeze"],
])("%j is refused", (options, option) => {
  expect(() => train(gradient, hermite(), options)).toThrow(
    expect.objectContaining({ code: "bad-option", option }),
  );
});
