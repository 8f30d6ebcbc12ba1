import fc from "fast-check";
import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { refusal, sample, wave } from "../testing/samples.fixture.js";
import { spline } from "../testing/spline.fixture.js";
import { train } from "../training/train.js";
import { applyTransforms } from "./transforms.js";
import { describeUnits } from "./units.js";

const data = sample(30, 2, wave);
const model = train(spline, data);

test("every form of query gives the same predictions, and predictOne agrees", () => {
  const cell = fc.double({ min: -2, max: 2, noNaN: true });
  const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
    const expected = model.predict(rows);
    const records = rows.map(([x0, x1]) => ({ note: "spare", x1, x0 }));
    const flat = { data: Float64Array.from(rows.flat()), columns: 2 };
    const typed = rows.map((row) => Float64Array.from(row));
    for (const query of [typed, new Matrix(rows), flat, records, { rows: records }])
      expect(model.predict(query)).toEqual(expected);
    expect(model.predictOne(rows[0])).toBeCloseTo(expected[0], 9);
    expect(model.predictOne(records[0])).toBeCloseTo(expected[0], 9);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("results have the shape of their targets, for no rows too", () => {
  const several = train(spline, { x: data.x, y: data.y.map((y) => [y, -y]) });
  const classes = train(spline, { x: data.x, y: data.y.map((y) => y > 0) });
  const [row] = data.x;
  const near = expect.closeTo(data.y[0], 1);
  expect(several.predict([row])).toEqual([[near, expect.closeTo(-data.y[0], 1)]]);
  expect(several.predictOne(row)).toEqual([near, expect.any(Number)]);
  expect([classes.predict([row]), classes.predictOne(row)]).toEqual([
    [data.y[0] > 0],
    data.y[0] > 0,
  ]);
  expect(model.predict([])).toEqual(new Float64Array());
  expect(model.predictInterval([]).lower).toHaveLength(0);
  expect([classes.predictProbabilities([]), model.gradient([]), model.isOutside([])]).toEqual([
    [],
    [],
    [],
  ]);
});

test.each([
  [[0.1, 0.2], "bad-shape", "use predictOne"],
  [[[1, 2, 3]], "bad-shape", "[x0, x1]"],
  [[[1, 2], [3]], "bad-shape", "Row 1"],
  [[[1, NaN]], "bad-data", "input 1 in row 0"],
  [[[1, "2"]], "bad-data", '"2"'],
  [[{ x0: 1 }], "unknown-name", '"x1"'],
  [{ data: [1, 2, 3], columns: 2 }, "bad-shape", "rows of 2"],
  [undefined, "bad-data", "known form"],
  [[[1e200, 0]], "numerical", "Row 0"],
])("the query %j is refused", (query, code, words) => {
  const error = refusal(() => model.predict(query));
  expect([error.code, error.message]).toEqual([code, expect.stringContaining(words)]);
});

test.each([[[1]], [[1, NaN]], [1], [null], [[1e200, 0]]])("predictOne refuses %j", (row) => {
  expect(refusal(() => model.predictOne(row)).code).toMatch(/bad-|numerical/);
});

test("predictions stop at their bounds, where the gradient is 0", () => {
  const bounded = train(spline, { x: [0, 1, 2, 3], y: [0, 1, 2, 3] }, { bounds: [0, 2.5] });
  expect([...bounded.predict([-5, 1.5, 9])]).toEqual([0, expect.closeTo(1.5, 9), 2.5]);
  expect(bounded.predictOne(9)).toBe(2.5);
  expect(bounded.gradient([-5, 1.5]).flat()).toEqual([0, expect.closeTo(1, 9)]);
});

/** The spline behind a warp and a projection of its inputs, and a warp of its targets. */
const transforming = {
  ...spline,
  *fit(problem, options) {
    const { x, y, random } = problem;
    const warp = (length) => ({
      kind: "warp",
      offsets: Float64Array.from({ length }, () => random.normal()),
      spreads: Float64Array.from({ length }, (_, j) => (j === 1 ? 0 : random.uniform(0.5, 2))),
      limits:
        random.uniform() < 0.5
          ? undefined
          : Float64Array.from({ length }, () => random.uniform(0.5, 3)),
    });
    const directions = Float64Array.from({ length: 3 * x.columns }, () => random.normal());
    const inputTransforms = [warp(x.columns), { kind: "project", rows: 3, directions }];
    const targetTransforms = [warp(y.columns)];
    const inner = {
      x: applyTransforms(inputTransforms, x),
      y: applyTransforms(targetTransforms, y),
    };
    const fit = yield* spline.fit({ ...problem, ...inner }, options);
    return { ...fit, inputTransforms, targetTransforms };
  },
};

test("gradients match finite differences through every transform", () => {
  const units = [1e3, 24, 360, 80, 1e-3, 0];
  const property = fc.property(fc.nat(), fc.boolean(), (seed, classify) => {
    const drawn = sample(
      25,
      6,
      (row) => (classify ? row[0] > 0.5 : [wave(row), 1e4 * row[2]]),
      seed,
    );
    const x = drawn.x.map((row) => row.map((value, j) => value * units[j]));
    const options = { seed, periodic: { 1: 24 }, sphere: [2, 3], kernel: "cubic", ridge: 1 };
    const fitted = train(transforming, { x: x.slice(1), y: drawn.y.slice(1) }, options);
    const [gradient] = fitted.gradient([x[0]]);
    units.forEach((unit, j) => {
      const step = 1e-6 * (unit || 1);
      const [up, down] = [step, -step].map(
        (move) => fitted.outputs([x[0].with(j, x[0][j] + move)]).data,
      );
      gradient.forEach((slopes, o) => {
        const change = up[o] - down[o];
        expect(Math.abs(2 * step * slopes[j] - change)).toBeLessThan(
          1e-4 * Math.abs(change) + 1e-10,
        );
      });
    });
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test("a category has no gradient, and a number beside it keeps its own", () => {
  const rows = data.x.map(([a], i) => ({ site: "ab"[i % 2], a, y: 3 * a + (i % 2) }));
  const mixed = train(spline, { rows, target: "y" });
  expect(mixed.gradient([["b", 0.5]])).toEqual([[0, expect.closeTo(3, 6)]]);
});

test("units are described in the user's units", () => {
  const x = data.x.map(([a, b]) => [1e3 * a, 24 * b, 7]);
  const options = { scale: "standard", periodic: { x1: 24 }, kernel: "gaussian", width: 2 };
  const [unit] = describeUnits(train(spline, { x, y: data.y }, options));
  const [first] = x.toSorted(([a], [b]) => a - b);
  expect(unit.center).toEqual(first.map((value) => expect.closeTo(value, 8)));
  const column = Matrix.columnVector(x.map(([a]) => a));
  expect(unit.widths[0]).toBeCloseTo(2 * column.standardDeviation({ unbiased: false }), 8);
  expect(unit.widths[2]).toBe(Infinity);
});
