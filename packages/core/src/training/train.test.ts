import { expect, test } from "vitest";
import * as z from "zod";
import { createMatrix, range } from "../base/matrix.js";
import { describeCommonOptions } from "../plugins/common-options.js";
import { modelOption, widthOption } from "../plugins/shared-options.js";
import { crossValidate, crossValidateAsync } from "./cross-validation.js";
import { evaluate } from "./evaluation.js";
import { train, trainAsync } from "./train.js";
import { refusal, sample, wave } from "../testing/samples.fixture.js";
import { spline } from "../testing/spline.fixture.js";

const data = sample(20, 2, wave);
const withFit = (fit) => ({ ...spline, fit });

/** A trainer that never ends, and notes when it is stopped. */
function endless() {
  const state = { stopped: false };
  const trainer = withFit(function* () {
    try {
      for (let step = 1; ; step++) yield { step };
    } finally {
      state.stopped = true;
    }
  });
  return { state, trainer };
}

test("the report's errors are those of evaluation and of refitting without each row", () => {
  const options = { scale: "none", ridge: 0.1 };
  const { report } = train(spline, data, options);
  expect(report).toMatchObject({ trainer: "spline", rows: 20, units: 20, kernel: "thin-plate" });
  expect(report.training.rmse).toBeCloseTo(evaluate(train(spline, data, options), data).rmse, 12);
  const misses = data.x.map((row, i) => {
    const rest = { x: data.x.toSpliced(i, 1), y: data.y.toSpliced(i, 1) };
    return train(spline, rest, options).predictOne(row) - data.y[i];
  });
  expect(report.heldOut.metrics.rmse).toBeCloseTo(Math.hypot(...misses) / Math.sqrt(20), 9);
});

test("held-out rows that have no output are left out of the report", () => {
  const gappy = withFit(function* (problem, options) {
    const fit = yield* spline.fit(problem, options);
    fit.heldOut.outputs.data[3] = NaN;
    return fit;
  });
  expect(train(gappy, data).report.heldOut.metrics.rows).toBe(19);
});

test("progress comes with snapshots in the user's units, and a long history is thinned", () => {
  const long = withFit(function* (problem, options) {
    const fit = yield* spline.fit(problem, options);
    for (let step = 2; step <= 5000; step++) yield { step, loss: 1 / step };
    return fit;
  });
  const snapshots = [];
  const model = train(long, data, {
    onProgress: ({ snapshot }) => snapshot && snapshots.push(snapshot()),
  });
  expect(snapshots.map((each) => each.predict(data.x))).toEqual([model.predict(data.x)]);
  const { history } = model.report;
  expect([history[0].step, history.at(-1).step]).toEqual([1, 5000]);
  expect(history.length).toBeLessThanOrEqual(400);
});

test("trainAsync gives train's model, and lets a timer cancel it", async () => {
  expect((await trainAsync(spline, data)).toJSON()).toEqual(train(spline, data).toJSON());
  const { state, trainer } = endless();
  const run = trainAsync(trainer, data, { signal: AbortSignal.timeout(20) });
  await expect(run).rejects.toMatchObject({ code: "cancelled", cause: { name: "TimeoutError" } });
  expect(state.stopped).toBe(true);
});

test("a run can be cancelled from its progress, or before it starts", () => {
  const { state, trainer } = endless();
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  expect([refusal(() => train(trainer, data, options)).code, state.stopped]).toEqual([
    "cancelled",
    true,
  ]);
  expect(refusal(() => train(spline, data, options)).code).toBe("cancelled");
});

test("runs that overlap do not disturb each other", async () => {
  const other = sample(30, 1, wave, 2);
  const onProgress = () => train(spline, other).predict(other.x);
  expect(train(spline, data, { onProgress }).toJSON()).toEqual(train(spline, data).toJSON());
});

const circular = {};
circular.self = circular;

test.each([
  [{ rigde: 1 }, "rigde", 'Did you mean "ridge"'],
  [{ sead: 1 }, "sead", 'Did you mean "seed"'],
  [{ ridge: -1 }, "ridge", "cannot be -1. Give a number from 0"],
  [{ ridge: circular }, "ridge", "Give a number"],
  [{ ridge: "1" }, "ridge", 'cannot be "1"'],
  [{ width: NaN }, "width", "above 0"],
  [{ seed: 1.5 }, "seed", "whole number"],
  [{ scale: "unit" }, "scale", '"standard"'],
  [{ bounds: [2, 1] }, "bounds", "lower bound first"],
  [{ bounds: [0, 1], task: "classification" }, "bounds", "no bounds"],
  [{ kernel: "gausian" }, "kernel", 'Did you mean "gaussian"'],
  [{ signal: new AbortController() }, "signal", "AbortSignal"],
  [{ onProgress: true }, "onProgress", "function"],
  [10, undefined, "not an object"],
])("a bad option is named (%#)", (options, option, words) => {
  const error = refusal(() => train(spline, data, options));
  expect([error.option, error.message]).toEqual([option, expect.stringContaining(words)]);
});

test("every common option is described", () => {
  for (const { description } of describeCommonOptions()) expect(description).toMatch(/\.$/);
});

test.each([
  ["a name", "spline"],
  ["one with no schema", { ...spline, options: undefined }],
  ["a plain function", withFit(() => createMatrix(1, 1))],
  ["an async generator", withFit(async function* () {})],
  ["one that returns nothing", withFit(function* () {})],
])("%s is refused as a trainer", (_, trainer) => {
  expect(refusal(() => train(trainer, data)).code).toBe("bad-plugin");
});

test("training from a model keeps its scaling, and learns of the new rows", () => {
  const resuming = { ...spline, options: spline.options.extend({ from: modelOption("A start.") }) };
  const from = train(spline, data);
  const moved = { x: data.x.map(([a, b]) => [a + 5, b]), y: data.y };
  const model = train(resuming, moved, { from, bounds: [0, null] });
  expect(model.definition.inputTransforms).toEqual(from.definition.inputTransforms);
  expect(model.isOutside(moved.x)).not.toContain(true);
  expect(Math.min(...model.predict(moved.x))).toBe(0);
  expect(refusal(() => train(resuming, data, { from, periodic: { x0: 1 } })).option).toBe(
    "periodic",
  );
});

test("a misspelled field of the data is refused, as a misspelled option is", () => {
  const data = { x: [0, 1, 2], y: [0, 1, 4], weight: [1, 2, 3] };
  expect(() => train(spline, data)).toThrow(
    'The data has no field "weight". Did you mean "weights"?',
  );
  expect(() => evaluate(train(spline, { ...data, weight: undefined }), data)).toThrow('"weight"');
  expect(() => train(spline, { rows: [{ a: 1, b: 2 }], target: "b", input: ["a"] })).toThrow(
    '"inputs"?',
  );
});

test.each([
  ["arrays", (x, y) => ({ x, y })],
  [
    "a table",
    (x, y) => ({
      rows: {
        rows: 9,
        columns: [x, y].map((values, j) => ({ name: `c${j}`, type: "number", values })),
      },
      target: "c1",
    }),
  ],
])("asynchronous runs learn the values that %s held at the call", async (_, dataOf) => {
  const x = Float64Array.from(range(9));
  const y = x.map(Math.sin);
  const wanted = [
    train(spline, dataOf(x, y)).predictOne(2.5),
    crossValidate(spline, dataOf(x, y)).metrics,
  ];
  const runs = [trainAsync(spline, dataOf(x, y)), crossValidateAsync(spline, dataOf(x, y))];
  x.reverse();
  y.fill(7);
  expect([(await runs[0]).predictOne(2.5), (await runs[1]).metrics]).toEqual(wanted);
});

test("core goes by an option's role, and not by its name", () => {
  const scaleWith = (shape, options) => {
    const trainer = {
      ...spline,
      options: z.object(shape),
      fit: (problem) => spline.fit(problem, spline.options.parse({})),
    };
    return train(trainer, { x: [0, 10, 30], y: [0, 1, 4] }, options).report.scale;
  };
  expect(scaleWith({ width: z.number() }, { width: 2 })).toBe("standard");
  expect(scaleWith({ width: widthOption().default(2) }, {})).toBe("standard");
  expect(scaleWith({ reach: widthOption() }, { reach: 2 })).toBe("none");
});
