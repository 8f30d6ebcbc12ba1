import { createRandom, crossValidate, describeUnits, evaluate, loadModel, train } from "@rbf/core";
import { describe, expect, test } from "vitest";
import { exact, grnn, patches, pnn, regularized } from "./index.js";

const kindsOf = (model) => model.report.repairs.map(({ kind }) => kind);
const reopened = (model) => loadModel(JSON.stringify(model));
function scatter(length, seed, ...spans) {
  const random = createRandom(seed);
  return Array.from({ length }, () => spans.map(([low, high]) => random.uniform(low, high)));
}
const square = (length, seed) => scatter(length, seed, [0, 1], [0, 1]);
const sampled = (x, truth) => ({ x, y: x.map(truth) });

describe("an amount", () => {
  const rain = ([a, b]) => Math.max(20 * Math.sin(7 * a) * Math.cos(5 * b), 0);
  const [data, places] = [sampled(square(60, 1), rain), scatter(300, 2, [-0.3, 1.3], [0, 1])];

  test.each([exact, regularized, patches])("stays at or above 0 with $name", (trainer) => {
    const model = reopened(train(trainer, data));
    expect(kindsOf(model)).toContain("non-negative");
    expect(Math.min(...model.predictInterval(places).lower)).toBe(0);
    expect(Math.min(...places.map((place) => model.predictOne(place)))).toBe(0);
  });

  test("is still met at every row, and a signed target beside it is left alone", () => {
    const y = data.x.map((row) => [rain(row), rain(row) - 5]);
    const model = train(exact, { x: data.x, y, targetNames: ["rain", "balance"] });
    expect(model.report.training.maxError).toBeLessThan(1e-8);
    for (const [amount, signed] of model.predict(places))
      expect(amount).toBeCloseTo(Math.max(signed + 5, 0), 8);
  });

  test.each([{ bounds: [null, null] }, { scale: "none" }, { kernel: "cubic" }])(
    "may go below 0 with %j",
    (options) => {
      expect(Math.min(...train(exact, data, options).predict(places))).toBeLessThan(-1);
    },
  );

  test("is not a line from 0, a coordinate or a displacement", () => {
    const x = Array.from({ length: 30 }, (_, i) => i * i);
    expect(train(exact, { x, y: x.map((value) => 2 * value) }).predictOne(-5)).toBeCloseTo(-10, 6);
    const pulls = data.x.map((row) => [rain(row), rain(row) / 2]);
    for (const other of [{ y: pulls }, { targetNames: ["easting"] }, { targetNames: ["dx"] }])
      expect(kindsOf(train(exact, { ...data, ...other }))).toEqual([]);
  });
});

describe("a no-data code", () => {
  const warmth = ([a, b]) => 20 + 3 * Math.sin(3 * a) * b;
  const [data, unseen] = [1, 2].map((seed) => sampled(square(60, seed), warmth));
  const recordsOf = ({ x, y }) => ({
    rows: x.map(([a, b], i) => ({ a, b, y: y[i] })),
    target: "y",
  });
  const codes = [-9999, 9999, -999.25, Math.fround(-999.9), -32768, 1e31, -3.4028235e38];

  describe.each([
    ["arrays", (given) => given],
    ["records", recordsOf],
  ])("in %s", (_, shaped) => {
    test.each(codes)("%d in a target leaves its row out, then and later", (code) => {
      const dirty = shaped({ x: data.x, y: data.y.with(3, code).with(9, code) });
      const model = reopened(train(exact, dirty));
      expect(model.report.repairs[0]).toMatchObject({
        kind: "no-data-code",
        count: 2,
        column: "y",
      });
      expect(evaluate(model, unseen).rmse).toBeLessThan(0.1);
      expect(evaluate(model, dirty)).toMatchObject({ rows: 58, rmse: expect.closeTo(0, 8) });
      expect(crossValidate(exact, dirty).metrics.rmse).toBeLessThan(0.1);
    });

    test("in an input is an empty cell, then and later", () => {
      const dirty = shaped({ x: data.x.with(3, [-9999, data.x[3][1]]), y: data.y });
      const model = reopened(train(regularized, dirty));
      const [{ fill }] = model.definition.columns;
      expect(fill).toBeCloseTo(0.5, 0);
      expect(model.predictOne([-9999, 0.5])).toBe(model.predictOne([fill, 0.5]));
      expect(crossValidate(exact, dirty).metrics.maxError).toBeLessThan(3);
    });
  });

  test("is real among like values, or if the user says so", () => {
    const prices = { x: data.x, y: data.y.map((value) => 40 * value).with(3, 999) };
    expect(train(exact, prices).predictOne(data.x[3])).toBeCloseTo(999, 6);
    const spike = { x: data.x, y: data.y.with(3, 9999) };
    expect(train(exact, spike, { keepCodes: true }).predictOne(data.x[3])).toBeCloseTo(9999, 4);
  });
});

describe("longitudes", () => {
  const field = ([east, north]) => Math.sin(east / 2) + north / 4;
  const crossing = (line, written, seed) => {
    const x = scatter(80, seed, [line - 5, line + 5], [-20, -12]);
    return { x: x.map(([east, north]) => [written(east), north]), y: x.map(field) };
  };
  const signed = (east) => (east > 180 ? east - 360 : east);
  const names = { inputNames: ["lon", "lat"] };

  test.each([
    ["the date line", 180, signed, names, {}],
    ["the date line, with no names", 180, signed, {}, {}],
    ["the date line, on the sphere", 180, signed, {}, { sphere: [0, 1] }],
    ["Greenwich", 0, (east) => (east + 360) % 360, names, {}],
  ])("are one run across %s", (_, line, written, named, options) => {
    const [data, unseen] = [1, 2].map((seed) => crossing(line, written, seed));
    const model = reopened(train(exact, { ...data, ...named }, options));
    expect(evaluate(model, unseen).rmse).toBeLessThan(0.05);
    expect(model.definition.ranges[0]).toEqual([-5, 5].map((end) => expect.closeTo(line + end, 0)));
    expect(model.predictOne([line + 2, -15])).toBe(model.predictOne([line - 358, -15]));
    expect(
      model.isOutside([
        [written(line + 1), -16],
        [90, -16],
      ]),
    ).toEqual([false, true]);
    for (const { center } of describeUnits(model))
      expect(Math.abs(center[0] - line)).toBeLessThan(5);
    expect(model.report.heldOut.method).toBe("leave-one-out");
  });

  test("around the whole globe, and other numbers, stay as they are", () => {
    const globe = { ...sampled(scatter(80, 1, [-180, 180], [-60, 60]), field), ...names };
    const terms = { x: [12, 24, 36, 60, 360], y: [3, 4, 5, 6, 7], inputNames: ["months"] };
    for (const data of [globe, terms]) expect(kindsOf(train(exact, data))).toEqual([]);
  });
});

describe("a target that is an angle", () => {
  const wind = (noise, seed, length) => {
    const [x, random] = [square(length, seed), createRandom(seed + 50)];
    const y = x.map(([a, b]) => (360 + 80 * (a - b) + noise * random.normal()) % 360);
    return { x, y };
  };
  const [data, unseen, options] = [wind(3, 1, 80), wind(3, 2, 400), { periodic: { y: 360 } }];
  const model = reopened(train(regularized, data, options));
  const turn = (from, to) => ((to - from + 540) % 360) - 180;

  test("is predicted and scored the short way around", () => {
    const predicted = model.predict(unseen.x);
    expect(predicted.every((value) => value >= 0 && value < 360)).toBe(true);
    expect(model.predictOne(unseen.x[0])).toBeCloseTo(predicted[0], 8);
    const misses = unseen.y.map((value, i) => turn(value, predicted[i]));
    const { rmse, r2 } = evaluate(model, unseen);
    expect(rmse).toBeCloseTo(Math.hypot(...misses) / 20, 8);
    expect(r2).toBeCloseTo(1 - rmse ** 2 / (80 ** 2 / 6), 2);
    const others = [
      model.report.heldOut,
      crossValidate(regularized, data, options),
      train(grnn, data, { ...options, width: 0.05, uncertainty: true }).report.heldOut,
    ];
    for (const { rmse: error } of [{ rmse }, ...others.map(({ metrics }) => metrics)])
      expect(error).toBeLessThan(10);
  });

  test("has intervals that hold across 0", () => {
    const held = [1, 3, 4, 5, 6].flatMap((seed) => {
      const { prediction, lower, upper } = train(
        regularized,
        wind(3, seed, 80),
        options,
      ).predictInterval(unseen.x);
      return unseen.y.filter((value, i) => {
        const nearest = prediction[i] + turn(prediction[i], value);
        return nearest >= lower[i] && nearest <= upper[i];
      });
    });
    expect(Math.abs(held.length / 2000 - 0.9)).toBeLessThan(0.06);
  });

  test("has a gradient, keeps its sign and units, and may stand beside a plain target", () => {
    const x = square(40, 3);
    const y = x.map(([a, b]) => [Math.atan2(a - b, -1), a * b - 1]);
    const both = train(exact, { x, y }, { periodic: { y0: 2 * Math.PI } });
    expect(both.predict(x)).toEqual(y.map((row) => row.map((value) => expect.closeTo(value, 8))));
    const [here, ...moved] = both.predict([
      [0.3, 0.6],
      [0.3 + 1e-6, 0.6],
      [0.3, 0.6 + 1e-6],
    ]);
    expect(both.gradient([[0.3, 0.6]])).toEqual([
      here.map((value, o) => moved.map((there) => expect.closeTo((there[o] - value) / 1e-6, 4))),
    ]);
  });

  test("has no bounds, and is no class", () => {
    expect(() => train(exact, data, { ...options, bounds: [0, 90] })).toThrow(/no bounds/);
    expect(() => train(pnn, { x: [0, 1], y: [0, 90] }, options)).toThrow(/holds classes/);
  });
});

describe("exact as a warp", () => {
  const mesh = scatter(20, 9, [-1, 2], [-1, 2], [-1, 1]);
  const largestMiss = (model, points, motion) => evaluate(model, sampled(points, motion)).maxError;
  const shift = ([a, b, c]) => [a + 0.1, b, c + 0.2];
  const quarterTurn = ([a, b, c]) => [3 - c, b, a];
  const layouts = {
    flat: square(9, 1).map(([a, b]) => [a, b, 0.5]),
    tilted: square(9, 2).map(([a, b]) => [a, b, 0.3 * a - 2 * b].map(Math.fround)),
    three: scatter(3, 3, [0, 1], [0, 1], [0, 1]),
    "in line": [0, 1, 3].map((a) => [a, 1, 1]),
  };

  test.each(Object.entries(layouts))("%s handles move a mesh rigidly", (_, handles) => {
    for (const motion of [shift, quarterTurn, () => [0.1, 0, 0.2]])
      expect(largestMiss(train(exact, sampled(handles, motion)), mesh, motion)).toBeLessThan(1e-6);
  });

  test("two handles turn a picture", () => {
    const turn = ([a, b]) => [5 - b, a];
    const model = train(exact, sampled(square(2, 1), turn));
    expect(largestMiss(model, square(9, 2), turn)).toBeLessThan(1e-9);
  });

  test.each([1, 2, 3, 4])("a dragged handle never makes it jump, layout %d", (seed) => {
    const picture = [
      [0, 1200],
      [0, 300],
    ];
    const spread = scatter(11, seed, ...picture);
    const handles = [...spread, [spread[0][0] + 4, spread[0][1]]];
    const pixels = scatter(50, 9, ...picture);
    for (const dragged of [0, 5]) {
      const frames = Array.from({ length: 20 }, (_, frame) => {
        const y = handles.with(
          dragged,
          handles[dragged].map((value) => value + 5 * frame),
        );
        const model = train(exact, { x: handles, y });
        expect(evaluate(model, { x: handles, y }).maxError).toBeLessThan(1e-6);
        return model.predict(pixels).flat();
      });
      // Each pixel moves by the same step in every frame.
      const steps = frames.slice(1).map((at, k) => at.map((value, i) => value - frames[k][i]));
      for (const step of steps) expect(step).toEqual(steps[0].map((by) => expect.closeTo(by, 5)));
    }
  });

  test("one target alone is linear in its values too", () => {
    const x = scatter(40, 1, [0, 1200], [0, 300]);
    const [first, second] = [([a]) => Math.sin(a / 90), ([, b]) => Math.sin(b / 40)];
    const [one, other, both] = [first, second, (row) => first(row) + second(row)].map((truth) =>
      train(exact, sampled(x, truth)).predictOne([500, 100]),
    );
    expect(both).toBeCloseTo(one + other, 9);
  });
});

test.each([exact, patches])("$name keeps every row of a logarithmic axis", (trainer) => {
  const decades = (first) => Array.from({ length: 22 }, (_, i) => 10 ** (first + i / 3));
  const response = (frequency) => 1 / Math.hypot(1, frequency / 30) + 0.1;
  const data = sampled(decades(-3), response);
  const model = train(trainer, data);
  expect(evaluate(model, data).maxError).toBeLessThan(1e-8);
  expect(evaluate(model, sampled(decades(-2.83), response)).maxError).toBeLessThan(0.02);
  expect(kindsOf(train(trainer, data, { scale: "none" }))).not.toContain("merged-close");
});

test("measurements are refused as classes, and codes that recur are not", () => {
  const x = Array.from({ length: 100 }, (_, i) => i);
  const advice = /100 different numbers.*"task".*grnn/;
  expect(() => train(pnn, { x, y: x.map(Math.sin) })).toThrow(advice);
  expect(() => crossValidate(exact, { x, y: x }, { task: "classification" })).toThrow(advice);
  const pairs = { x, y: x.map((i) => i >> 1) };
  expect(train(pnn, pairs, { width: 1, uncertainty: true }).classes).toHaveLength(50);
});

test("the accuracy comes with that of the majority class", () => {
  const data = { x: [0, 1, 2, 9], y: ["no", "no", "no", "yes"] };
  const model = train(pnn, data, { width: 1 });
  expect(evaluate(model, data)).toMatchObject({ accuracy: 1, baseline: 0.75 });
  expect(evaluate(model, { ...data, weights: [1, 1, 1, 7] }).baseline).toBe(0.7);
});

describe("regularized", () => {
  const grid = Array.from({ length: 144 }, (_, i) => [(i % 12) / 11, Math.floor(i / 12) / 11]);

  test.each([1, 2, 3, 4])("keeps a map of 15 noisy sensors steady, layout %d", (seed) => {
    const [x, random] = [square(15, seed), createRandom(seed + 50)];
    const warmth = ([a, b]) => 22 + 2 * Math.sin(3 * a) * Math.cos(2 * b) + 0.05 * random.normal();
    const frames = Array.from({ length: 12 }, () =>
      train(regularized, sampled(x, warmth)).predict(grid),
    );
    const jumps = frames
      .slice(1)
      .flatMap((at, k) => [...at].map((value, i) => Math.abs(value - frames[k][i])));
    expect(Math.max(...jumps)).toBeLessThan(1);
  });

  test.each([1, 2, 3, 4, 5, 6])("does not swing far past a skewed survey, draw %d", (seed) => {
    const [x, random] = [square(90, seed), createRandom(seed + 50)];
    const metal = ([a, b]) =>
      100 *
      Math.exp(
        2.5 * Math.exp(-6 * Math.abs(b - 0.5 - 0.3 * Math.sin(6 * a))) + 0.25 * random.normal(),
      );
    const data = sampled(x, metal);
    const model = train(regularized, data, { bounds: [null, null] });
    const outside = model.isOutside(grid);
    const inside = model.predict(grid).filter((_, i) => !outside[i]);
    const [low, high] = [Math.min(...data.y), Math.max(...data.y)];
    expect(Math.max(...inside)).toBeLessThan(1.25 * high);
    expect(Math.min(...inside)).toBeGreaterThan(low - 0.25 * (high - low));
  });
});
