import { createLearner, createRandom, loadLearner, loadModel } from "@rbf/core";
import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mran, ran } from "./trainers.js";

const wave = ([a, b]) => Math.sin(3 * a) + b * b;
const points = (count, seed = 1) => {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => [random.uniform(-1, 1), random.uniform(-1, 1)]);
};
const probes = points(200, 99);
const errorOf = (predict, truth = wave) =>
  Math.sqrt(
    probes.reduce((total, row) => total + (predict(row) - truth(row)) ** 2, 0) / probes.length,
  );

function taught(count, options = {}, trainer = mran) {
  const learner = createLearner(trainer, { units: 25, ...options });
  for (const row of points(count)) learner.update(row, wave(row));
  return learner;
}

test("with no options it learns alike in any units", () => {
  const errors = [
    [1, 0, 1, 1, 0],
    [1e4, 1.7e12, 1e-6, 1e9, -3e11],
  ].map(([stretch, shift, shrink, spread, offset]) => {
    const learner = createLearner(mran);
    const inUnits = ([a, b]) => [shift + stretch * a, shrink * b];
    for (const row of points(1500)) learner.update(inUnits(row), offset + spread * wave(row));
    return errorOf((row) => (learner.predictOne(inUnits(row)) - offset) / spread);
  });
  expect(errors[0]).toBeLessThan(0.06);
  expect(errors[1]).toBeCloseTo(errors[0], 3);
});

test("it learns several outputs from records, and its model predicts as it does", () => {
  const learner = createLearner(mran, { targetNames: ["height", "tilt"], units: 25 });
  expect(learner.predictOne({ a: 0, b: 0 })).toEqual([0, 0]);
  for (const [a, b] of points(1000)) learner.update({ a, b }, [wave([a, b]), 1000 * (a - b)]);
  expect(errorOf(([a, b]) => learner.predictOne({ b, a })[0])).toBeLessThan(0.08);
  expect(
    errorOf(
      (row) => learner.predictOne(row)[1],
      ([a, b]) => 1000 * (a - b),
    ),
  ).toBeLessThan(80);

  const model = learner.model();
  const before = learner.predictOne([0.2, 0.4]);
  learner.update([0.2, 0.4], [5, 5]);
  expect(model.inputNames).toEqual(["a", "b"]);
  loadModel(JSON.stringify(model))
    .predictOne({ a: 0.2, b: 0.4 })
    .forEach((value, o) => expect(value).toBeCloseTo(before[o], 8));
});

test("it takes on a class that first appears late", () => {
  const label = ([a, b]) => (a > 0.5 ? "east" : b > 0 ? "north" : "south");
  const learner = createLearner(mran, { units: 25 });
  for (const row of points(1600)) if (label(row) !== "east") learner.update(row, label(row));
  for (const row of points(500, 2)) learner.update(row, label(row));
  expect(probes.filter((row) => learner.predictOne(row) !== label(row)).length).toBeLessThan(16);
  expect(learner.model().predict(probes)).toEqual(probes.map((row) => learner.predictOne(row)));
});

test("samples count in proportion to their weights", () => {
  const learner = createLearner(mran, { units: 10 });
  points(2000).forEach((row, i) => learner.update(row, i % 2 ? 10 : 0, i % 2 ? 9e6 : 1e6));
  expect(
    errorOf(
      (row) => learner.predictOne(row),
      () => 9,
    ),
  ).toBeLessThan(0.4);
});

test("it tracks a drifting target, and lags behind with no process noise", () => {
  const drifted =
    (phase) =>
    ([a, b]) =>
      Math.sin(3 * a + phase) + b * b;
  const [tracking, rigid] = [{}, { processNoise: 0 }].map((options) => {
    const learner = createLearner(mran, { units: 25, ...options });
    points(12_000).forEach((row, i) => learner.update(row, drifted(i / 4000)(row)));
    return errorOf((row) => learner.predictOne(row), drifted(3));
  });
  expect(errorOf(drifted(0), drifted(3))).toBeGreaterThan(1);
  expect(tracking).toBeLessThan(0.1);
  expect(rigid).toBeGreaterThan(2 * tracking);
});

test("it follows a stream that starts idle and later jumps to other values", () => {
  const learner = createLearner(mran, { units: 25 });
  for (let i = 0; i < 1500; i++) learner.update([0, 0], 0);
  for (const row of points(5000)) learner.update(row, 1e-3 * wave(row));
  expect(errorOf((row) => 1e3 * learner.predictOne(row))).toBeLessThan(0.1);
  for (const row of points(40_000)) learner.update([row[0] + 500, row[1]], 1e3 * wave(row));
  expect(errorOf(([a, b]) => 1e-3 * learner.predictOne([a + 500, b]))).toBeLessThan(0.1);
});

test("a glitch does no lasting harm, early or late", () => {
  const learner = createLearner(mran, { units: 25 });
  points(3000).forEach((row, i) => {
    if (i === 3 || i === 2000) learner.update([1e300, row[1]], 0);
    if (i === 5 || i === 2001) learner.update(row, -1e300);
    learner.update(row, wave(row));
  });
  expect(errorOf((row) => learner.predictOne(row))).toBeLessThan(0.08);
});

test("it remembers a region that the stream has long left, in a state that does not grow", () => {
  const learner = taught(2000, { units: 40 });
  const size = JSON.stringify(learner).length;
  const random = createRandom(5);
  for (const [a, b] of points(20_000, 3)) {
    const row = [0.7 + 0.3 * a, 0.7 + 0.3 * b];
    learner.update(row, wave(row) + 0.02 * random.normal());
  }
  expect(errorOf((row) => learner.predictOne(row))).toBeLessThan(0.15);
  expect(JSON.stringify(learner).length).toBeLessThan(size + (25 * (4 * 40) ** 2) / 2);
});

test.each([
  [[0, NaN], 1, 1, "bad-data", /input "x1" is not a number: it is NaN/],
  [[0, "1"], 1, 1, "bad-data", /input "x1"/],
  [null, 1, 1, "bad-shape", /1 input, but the learner has 2/],
  [[0, 0, 0], 1, 1, "bad-shape", /3 inputs, but the learner has 2/],
  [[0, 0], Infinity, 1, "bad-data", /target "y"/],
  [[0, 0], "yes", 1, "bad-data", /target "y"/],
  [[0, 0], [1, 2], 1, "bad-shape", /2 targets/],
  [[0, 0], 1, -1, "bad-data", /weight is -1/],
])(
  "the sample %j, %j of weight %j is refused and changes nothing",
  (row, target, weight, code, message) => {
    const learner = taught(20);
    const before = learner.state();
    expect(() => learner.update(row, target, weight)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
    expect(learner.state()).toEqual(before);
  },
);

test("a refused first sample settles nothing, and misuse is explained", () => {
  const learner = createLearner(mran);
  expect(() => learner.update([1, 2, NaN], "a")).toThrow(/not a number/);
  expect(() => learner.model()).toThrow(/Call update/);
  learner.update(4, 7);
  expect(learner.predictOne(5)).toBe(7);
  expect(() => createLearner({ ...mran, online: undefined })).toThrow(/one sample at a time/);
  expect(() => createLearner(mran, { passes: 2 })).toThrow(/no option "passes"/);
  expect(() => createLearner(mran, { kernel: "cubic" })).toThrow(/does not fade/);
});

test("a saved learner goes on bit for bit, whenever it was saved", () => {
  const updates = fc.constantFrom("kalman", "kalman-weights", "gradient");
  const property = fc.property(
    fc.nat(1400),
    updates,
    fc.boolean(),
    fc.boolean(),
    (count, update, prunes, classifies) => {
      const trainer = prunes ? mran : ran;
      const original = createLearner(trainer, {
        update,
        units: 12,
        ...(prunes && { pruneWindow: 15 }),
      });
      const teach = (learner, row) =>
        learner.update(row, classifies ? wave(row) > 0 : wave(row), 2 + row[0]);
      for (const row of points(count)) teach(original, row);
      const resumed = loadLearner(trainer, JSON.stringify(original.state()));
      for (const row of points(400, 2)) {
        original.predictOne(probes[0]);
        for (const learner of [original, resumed]) teach(learner, row);
      }
      expect(JSON.stringify(resumed)).toBe(JSON.stringify(original));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 15, examples: [[0, "kalman", true, false]] });
});

test("a kernel that is a plain function is asked for when loading", () => {
  const kernel = { name: "bell", evaluate: (t) => 1 / (1 + t * t) };
  const learner = taught(50, { kernel });
  expect(() => loadLearner(mran, learner.state())).toThrow(/kernel "bell"/);
  const resumed = loadLearner(mran, learner.state(), { kernels: [kernel] });
  expect(resumed.predictOne([0.1, 0.2])).toBe(learner.predictOne([0.1, 0.2]));
});

test("damaged, foreign and newer states get clear errors", () => {
  const state = taught(30).state();
  const text = JSON.stringify(state);
  const codeOf = (saved, trainer = mran) => {
    try {
      return loadLearner(trainer, saved) && "loaded";
    } catch (error) {
      return error.code;
    }
  };
  expect(codeOf({ ...state, version: 3 })).toBe("newer-model");
  expect(codeOf(state, ran)).toBe("bad-model");
  expect(codeOf(text.slice(0, -20))).toBe("bad-model");
  expect(codeOf(taught(5).model().toJSON())).toBe("bad-model");
  const numbers = [...text.matchAll(/(?<=[:[,])-?\d[\d.e+-]*/g)].slice(1);
  for (const { 0: number, index } of numbers.filter((_, i) => i % 5 === 0)) {
    for (const wrong of ["null", Number(number) + 1]) {
      expect(codeOf(text.slice(0, index) + wrong + text.slice(index + number.length))).toBe(
        "bad-model",
      );
    }
  }
});

test("a thousand learners live side by side", () => {
  const learners = Array.from({ length: 1000 }, () => createLearner(mran));
  for (const x of [0, 1, 2]) learners.forEach((learner, i) => learner.update(x, (i + 1) * x));
  const first = learners[0].predictOne(2);
  expect(first).toBeGreaterThan(1);
  learners.forEach((learner, i) => expect(learner.predictOne(2) / (i + 1)).toBeCloseTo(first, 9));
});

test("a version 1 state opens, predicts and learns as it did when it was saved", () => {
  const path = new URL("fixtures/learner-v1.json", import.meta.url);
  const { state, row, before, after } = JSON.parse(readFileSync(path, "utf8"));
  const learner = loadLearner(mran, state);
  expect(learner.predictOne(row)).toBeCloseTo(before, 12);
  learner.update(row, 1);
  expect(learner.predictOne(row)).toBeCloseTo(after, 12);
});
