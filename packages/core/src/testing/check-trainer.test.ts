import { expect, test } from "vitest";
import * as z from "zod";
import { complete } from "../base/steps.js";
import { evaluateNetwork } from "../network/evaluate.js";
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
  "repeated-rows": failsWhen(({ x }) => x.data[0] === x.data[x.columns]),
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

test("one error names every failed check", () => {
  expect(() => checkTrainer(spline, { options: { ridge: -1 } })).toThrow(
    /failed 18 of 19 checks.*- repeatability: .*- one-row: Option "ridge"/s,
  );
});

test("a check can be skipped, by its right name", () => {
  expect(() => checkTrainer(faults.weights, { skip: ["weights"] })).not.toThrow();
  expect(() => checkTrainer(spline, { skip: ["weight"] })).toThrow('Did you mean "weights"?');
});
