// What must not change a model: the units of its target, and the order of its rows.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom, train } from "../packages/core/dist/index.js";
import { registry } from "../scripts/generated-sections.js";

const runs = {
  numRuns: Number(process.env.PROPERTY_RUNS ?? 3),
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  endOnFailure: true,
};

// Small settings keep the slow trainers quick.
const quick = {
  gradient: { epochs: 10 },
  ran: { passes: 2 },
  mran: { passes: 2 },
  residual: { units: 3, iterations: 10 },
};

/** Layouts that tempt a trainer to read something into the order. */
const layouts = {
  scattered: (random) => [random.uniform(-1, 1), random.uniform(-3, 3)],
  path: (_, i) => [Math.sin(i / 5), 3 * Math.sin(i / 7 + 1)],
  repeated: (random) => [random.integer(6) / 3 - 1, random.integer(6) - 3],
};

const samples = fc
  .record({
    layout: fc.constantFrom(...Object.keys(layouts)),
    weighted: fc.boolean(),
    seed: fc.nat(1e6),
  })
  .map(({ layout, weighted, seed }) => {
    const random = createRandom(seed);
    const x = Array.from({ length: 60 }, (_, i) => layouts[layout](random, i));
    // A bump that fades to 0 tempts a trainer to read something into the target's origin.
    const y = x.map(([a, b]) => 2 * Math.exp(-4 * a * a - (b * b) / 2) + 0.1 * random.normal());
    return { x, y, weights: weighted ? x.map(() => 1 + random.integer(3)) : undefined };
  });

const queries = [
  [0, 0],
  [0.4, -1],
  [-0.7, 2],
  [3, 9],
];
const fit = (trainer, data, options) =>
  train(trainer, data, { ...quick[trainer.name], ...options });
const asClasses = (data) => ({ ...data, y: data.y.map((value) => (value > 0.3 ? "in" : "out")) });

function shuffled({ x, y, weights }, seed) {
  const order = [...createRandom(seed).sample(x.length)];
  const pick = (values) => values && order.map((row) => values[row]);
  return { x: pick(x), y: pick(y), weights: pick(weights) };
}

/** All that a model answers, in its target's units. */
function answersOf(model) {
  if (model.classes) return [...model.outputs(queries).data];
  const { lower = [], upper = [] } = model.isCalibrated ? model.predictInterval(queries) : {};
  return [...model.predict(queries), ...lower, ...upper];
}

describe.each(registry.trainers)("$name", (trainer) => {
  test.skipIf(trainer.task === "classification")(
    "shifting or scaling the target changes only the units",
    () => {
      const [shifts, factors] = [fc.constantFrom(1, -40, 1e4), fc.constantFrom(1, 3e-7, 7e5)];
      const property = fc.property(samples, shifts, factors, (data, shift, factor) => {
        const plain = fit(trainer, data);
        const moved = fit(trainer, { ...data, y: data.y.map((value) => factor * (value + shift)) });
        expect(moved.report.units).toBe(plain.report.units);
        const expected = answersOf(plain).map((value) => expect.closeTo(value, 4));
        expect(answersOf(moved).map((value) => value / factor - shift)).toEqual(expected);
      });
      fc.assert(property, runs);
    },
  );

  test("the order of the rows changes no bit", () => {
    const property = fc.property(samples, fc.boolean(), fc.nat(), (numbers, classifies, seed) => {
      const data = classifies || trainer.task === "classification" ? asClasses(numbers) : numbers;
      const [plain, other] = [data, shuffled(data, seed)].map((each) => fit(trainer, each));
      expect(answersOf(other)).toEqual(answersOf(plain));
      expect(other.report.heldOut).toEqual(plain.report.heldOut);
    });
    fc.assert(property, runs);
  });
});

test.each([
  ["gradient", { forgetting: 0.9 }],
  ["ols", { series: true }],
  ["ran", { shuffle: false }],
  ["mran", { shuffle: false }],
])("%s with %j follows the order of the rows", (name, options) => {
  const [data] = fc.sample(samples, { seed: 1, numRuns: 1 });
  const [plain, other] = [data, shuffled(data, 1)].map((each) =>
    fit(registry.trainer(name), each, options),
  );
  expect(answersOf(other)).not.toEqual(answersOf(plain));
});
