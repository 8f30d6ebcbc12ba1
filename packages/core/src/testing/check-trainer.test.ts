import { describe, expect, test } from "vitest";
import * as z from "zod";
import { range } from "../base/matrix.js";
import { complete } from "../base/steps.js";
import { evaluateNetwork } from "../network/evaluate.js";
import { groupRepeats } from "../rows/repeats.js";
import { checkTrainer } from "./check-trainer.js";
import { spline } from "./spline.fixture.js";

/** The spline, with its problem changed before the fit or its result after. */
const broken = ({ before = (problem) => problem, after = (fit) => fit }) => ({
  ...spline,
  *fit(problem, options) {
    return after(yield* spline.fit(before(problem), options), problem);
  },
});
const shifted = (fit, shift) => ({
  predictor: { ...fit.predictor, tail: fit.predictor.tail.map((value) => value + shift) },
});
const failsWhen = (applies) =>
  broken({ after: (fit, problem) => (applies(problem) ? shifted(fit, 1e3) : fit) });

const faults = {
  description: { ...spline, options: spline.options.extend({ depth: z.int().default(1) }) },
  repeatability: broken({ after: (fit) => shifted(fit, 1e-9 * Math.random()) }),
  "inputs-unchanged": broken({ before: (problem) => ((problem.y.data[0] += 1e-3), problem) }),
  "reported-outputs": broken({
    after: (fit, { workspace, x }) => ({
      ...fit,
      heldOut: { method: "none", outputs: evaluateNetwork(workspace, fit.predictor, x) },
    }),
  }),
  "save-and-load": broken({ after: (fit) => ({ ...fit, details: { width: Infinity } }) }),
  progress: {
    ...spline,
    *fit(problem, options) {
      const fit = yield* spline.fit(problem, options);
      yield { step: 2, snapshot: () => ((fit.predictor.tail[0] += 1e-3), fit) };
      return fit;
    },
  },
  cancellation: {
    ...spline,
    *fit(problem, options) {
      return complete(spline.fit(problem, options));
    },
  },
  "sound-fit": failsWhen(() => true),
  "shifted-and-rescaled": failsWhen(({ targetScale }) => targetScale.spreads[0] < 1e-3),
  "repeated-rows": failsWhen(({ x }) => groupRepeats(x).count < x.rows),
  "constant-columns": failsWhen(({ inputNames }) => inputNames[0] !== "x0"),
  "dependent-columns": failsWhen(({ x }) => x.columns === 3),
  "constant-target": failsWhen(({ y }) => y.data.every((value) => value === 0)),
  "two-rows": failsWhen(({ x }) => x.rows === 2),
  "five-rows": failsWhen(({ x }) => x.rows === 5),
  "several-outputs": failsWhen(({ y }) => y.columns === 2),
  classes: broken({
    before: (problem) =>
      problem.task === "regression"
        ? problem
        : { ...problem, y: { ...problem.y, data: problem.y.data.toReversed() } },
  }),
  weights: broken({ before: (problem) => ({ ...problem, weights: undefined }) }),
};

test.each([undefined, "regression", "classification"])("a sound trainer for %s passes", (task) => {
  expect(() => checkTrainer({ ...spline, task })).not.toThrow();
});

test.each(Object.keys(faults))("a trainer that breaks %s is told so", (name) => {
  const skip = Object.keys(faults).filter((other) => other !== name);
  expect(() => checkTrainer(faults[name], { skip })).toThrow(`- ${name}: `);
});

/** A spline whose held-out outputs, on the listed rows, are what `cheat` makes of its own. */
const cheating = (cheat) =>
  broken({
    after(fit, problem) {
      const inSample = evaluateNetwork(problem.workspace, fit.predictor, problem.x).data;
      const rows = range(problem.x.rows).filter((row) => row % 3 > 0);
      const data = Float64Array.from(rows, (row, i) =>
        cheat({ seen: inSample[row], unseen: fit.heldOut.outputs.data[row], i }),
      );
      return {
        ...fit,
        heldOut: { method: "none", rows, outputs: { data, rows: rows.length, columns: 1 } },
      };
    },
  });

describe.each([0, 1e-3, 1, 100])("held-out outputs of a spline with a ridge of %d", (ridge) => {
  const skip = Object.keys(faults).filter((name) => name !== "reported-outputs");
  const check = (cheat) => () => checkTrainer(cheating(cheat), { options: { ridge }, skip });

  test("pass if they are honest", () => expect(check(({ unseen }) => unseen)).not.toThrow());

  test.each([
    ["in-sample", ({ seen }) => seen],
    ["in-sample under noise", ({ seen, i }) => seen + 0.2 * Math.sin(7 * i)],
    ["half in-sample", ({ seen, unseen }) => (seen + unseen) / 2],
    ["in-sample in half of the rows", ({ seen, unseen, i }) => (i < 20 ? seen : unseen)],
  ])("fail if they are %s", (_, cheat) => expect(check(cheat)).toThrow(/saw those rows/));
});

test("a classifier's in-sample scores do not pass as held out", () => {
  const classifier = { ...faults["reported-outputs"], task: "classification" };
  expect(() => checkTrainer(classifier)).toThrow(/saw those rows/);
});

test("one error names every failed check", () => {
  expect(() => checkTrainer(spline, { options: { ridge: -1 } })).toThrow(
    /failed 18 of 19 checks.*- repeatability: .*- one-row: Option "ridge"/s,
  );
});

test("a check can be skipped, by its right name", () => {
  expect(() => checkTrainer(faults.weights, { skip: ["weights"] })).not.toThrow();
  expect(() => checkTrainer(spline, { skip: ["weight"] })).toThrow('Did you mean "weights"?');
});
