// Every trainer, on odd data and with extreme options, gives a sound model or a due refusal.
// PROPERTY_RUNS and PROPERTY_SEED search further.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  describeSchema,
  isRbfError,
  kernels,
  loadModel,
  train,
} from "../packages/core/dist/index.js";
import { registry } from "../scripts/generated-sections.js";
import { inputForms, oddData, targetForms, weightForms } from "./odd-data.fixture.js";
import { mayOverflow, refusalsOf } from "./refusals.fixture.js";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 25);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const extremes = {
  kernel: kernels.map(({ name }) => name),
  units: [1, 2, 100],
  width: [1e-200, 1e-9, 1, 1e9, 1e200],
  smoothing: [0, 1e-300, 1, 1e300, "auto"],
  degree: [-1, 0, 1, 3, 10],
};

const rarely = (values, usual) =>
  fc.oneof({ weight: 2, arbitrary: fc.constant(usual) }, fc.constantFrom(...values));

const shapes = fc.record({
  rows: fc.constantFrom(1, 2, 3, 5, 12, 30),
  inputs: fc.constantFrom(1, 2, 3, 7),
  inputForm: fc.constantFrom(...Object.keys(inputForms)),
  targetForm: fc.constantFrom(...Object.keys(targetForms)),
  weightForm: rarely(Object.keys(weightForms), "none"),
  seed: fc.nat(99),
});

function extremeOptions(trainer) {
  const own = describeSchema(trainer.options).filter(({ name }) => name in extremes);
  return fc.record({
    ...Object.fromEntries(own.map(({ name }) => [name, rarely(extremes[name])])),
    scale: rarely(["none", "standard"]),
  });
}

/** Undefined if the work is refused in one of these ways. Any other error fails the test. */
function unlessRefused(patterns, work) {
  try {
    return work();
  } catch (error) {
    const said = `${error.code}: ${error.message}`;
    if (!isRbfError(error) || !patterns.some((pattern) => pattern.test(said))) throw error;
    expect(error.message).not.toMatch(/undefined|NaN|Infinity|\[object/);
    return undefined;
  }
}

/** A usable model, or undefined after a refusal that the job calls for. */
function trainOrRefuse(trainer, shape, options = {}) {
  const data = oddData(shape);
  const { certain, possible } = refusalsOf(trainer, data, shape, options);
  const model = unlessRefused([...certain, ...possible], () => train(trainer, data, options));
  if (!model) return undefined;
  expect(certain, "refusals that did not come").toEqual([]);
  expectUsable(model, data, (distance) => mayOverflow(model, shape, options, distance));
  return model;
}

const numbersOf = (values) => [...values].flat(2);
const expectFinite = (values, what) =>
  expect(
    numbersOf(values).filter((value) => !Number.isFinite(value)),
    what,
  ).toEqual([]);

function expectUsable(model, { x }, overflowsAt) {
  const outputs = model.outputs(x).data;
  expectFinite(outputs, "outputs");
  expect(model.predict([])).toHaveLength(0);
  for (const saved of [JSON.stringify(model), model.toBytes()]) {
    expect(loadModel(saved).outputs(x).data).toEqual(outputs);
  }
  for (const far of [0, 1e6, -1e100, 1e300]) {
    const query = [x[0].map((value) => value + far)];
    const answers = {
      outputs: () => model.outputs(query).data,
      gradient: () => model.gradient(query),
      one: () => (model.classes ? [] : [model.predictOne(query[0])]),
      trust: () => {
        if (!model.isCalibrated) return [];
        if (model.classes) return model.predictProbabilities(query);
        return model.predictInterval(query).upper;
      },
    };
    const refusals = far && overflowsAt(Math.abs(far)) ? [/^numerical: .* too far from/] : [];
    for (const [name, answer] of Object.entries(answers)) {
      expectFinite(unlessRefused(refusals, answer) ?? [], `${name} at ${far}`);
    }
  }
}

/** On its own rows a default fit does about as well as the mean of the targets, or better. */
function expectNoWorseThanMean(model, { x, y, weights = x.map(() => 1) }) {
  if (typeof y[0] !== "number") return;
  const total = weights.reduce((sum, weight) => sum + weight);
  const average = (term) => y.reduce((sum, _, i) => sum + (weights[i] / total) * term(i), 0);
  const mean = y[0] + average((i) => y[i] - y[0]);
  const predicted = model.predict(x);
  const spread = Math.sqrt(average((i) => (y[i] - mean) ** 2));
  const error = Math.sqrt(average((i) => (y[i] - predicted[i]) ** 2));
  expect(error).toBeLessThanOrEqual(1.5 * spread + 1e-12 * Math.abs(mean));
}

describe.each(registry.trainers)("$name", (trainer) => {
  test("fits odd data soundly with no options", () => {
    const property = fc.property(shapes, (shape) => {
      const model = trainOrRefuse(trainer, shape);
      if (model && !model.classes) expectNoWorseThanMean(model, oddData(shape));
    });
    fc.assert(property, { numRuns, seed, endOnFailure: true });
  });

  test("gives a usable model or a due refusal for extreme options", () => {
    const property = fc.property(shapes, extremeOptions(trainer), (shape, options) => {
      trainOrRefuse(trainer, shape, options);
    });
    fc.assert(property, { numRuns, seed, endOnFailure: true });
  });
});

test.each([
  ["ran", 60, 1, "nearRepeats", "loneClass", "none", 47],
  ["auto", 60, 1, "tiny", "twoClasses", "lopsided", 29],
  ["auto", 9, 2, "binary", "constant", "lopsided", 58],
])("%s cross-validates %i rows of %i inputs: %s, %s, weights %s", (name, ...shape) => {
  const [rows, inputs, inputForm, targetForm, weightForm, seed] = shape;
  const form = { rows, inputs, inputForm, targetForm, weightForm, seed };
  const data = oddData(form);
  const model = trainOrRefuse(registry.trainer(name), form, { uncertainty: true });
  if (model.classes) expect(model.report.training.accuracy).toBeGreaterThan(0.45);
  else expectNoWorseThanMean(model, data);
});

test.each(["tiny", "huge"])(
  "residual stops growing, with a fair fit, on %s weights",
  (weightForm) => {
    const shape = { rows: 30, inputs: 1, inputForm: "plain", targetForm: "plain", seed: 1 };
    const data = oddData({ ...shape, weightForm });
    const model = train(registry.trainer("residual"), data, { smoothing: 1e-6 * data.weights[0] });
    // Beside a given smoothing weights count as rows, so tiny ones leave the units to their prior.
    expect(model.report.training.r2).toBeGreaterThan(weightForm === "tiny" ? 0.9 : 0.99);
  },
);

test("one row takes a tail of any degree", () => {
  const model = train(registry.trainer("exact"), { x: [[1, 2]], y: [7] }, { degree: 3 });
  expect(model.predictOne([0, 0])).toBe(7);
});

test("a gradient that overflows in the target's units is an error", () => {
  const x = [0, 1, 2, 3, 4];
  const model = train(
    registry.trainer("exact"),
    { x, y: x.map((t) => 1e140 * t ** 3) },
    { degree: 3 },
  );
  expect(model.gradient([2])[0][0] / 1e140).toBeCloseTo(12, 6);
  expect(() => model.gradient([1e100])).toThrow(expect.objectContaining({ code: "numerical" }));
});
