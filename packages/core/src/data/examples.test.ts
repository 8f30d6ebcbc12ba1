import fc from "fast-check";
import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { refusal, sample, wave } from "../testing/samples.fixture.js";
import { spline } from "../testing/spline.fixture.js";
import { crossValidate } from "../training/cross-validation.js";
import { evaluate } from "../training/evaluation.js";
import { train } from "../training/train.js";

const repairsOf = (model) => model.report.repairs.map(({ kind, count }) => `${kind} ${count}`);

test("every form of the same data gives the same model, and is left unchanged", () => {
  const sizes = [fc.nat(), fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 3 })];
  const property = fc.property(...sizes, (seed, rows, columns) => {
    const { x, y } = sample(rows, columns, wave, seed);
    const expected = train(spline, { x, y }).predict(x);
    const flat = { x: { data: Float64Array.from(x.flat()), columns }, y: Float64Array.from(y) };
    const records = x.map((row, i) => ({
      ...Object.fromEntries(row.map((v, j) => [`x${j}`, v])),
      y: y[i],
    }));
    const forms = [
      flat,
      { x: x.map((row) => Float64Array.from(row)), y: y.map((value) => [value]) },
      { x: new Matrix(x), y: Matrix.columnVector(y) },
      { x: columns === 1 ? x.flat() : x, y, weights: y.map(() => 4) },
      { rows: records, target: "y" },
    ];
    for (const data of forms) expect(train(spline, data).predict(x)).toEqual(expected);
    expect([[...flat.x.data], [...flat.y]]).toEqual([x.flat(), y]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

const x = [
  [0, 1],
  [1, 0],
  [2, 2],
];
const y = [1, 2, 3];
const rows = x.map(([a, b], i) => ({ a, b, y: y[i], kind: "pqp"[i] }));

test.each([
  [undefined, "bad-data", "known form"],
  [{ x }, "bad-data", "known form"],
  [{ x: [], y: [] }, "bad-data", "empty"],
  [{ x, y: [1, 2] }, "bad-shape", "3 rows but 2 targets"],
  [{ x, y: [1, NaN, 3] }, "bad-data", "row 1"],
  [{ x, y: [1, null, 3] }, "bad-data", "row 1"],
  [{ x, y: ["a", "b", 3] }, "bad-data", "row 2"],
  [{ x, y: [[], [], []] }, "bad-data", "empty"],
  [{ x: x.with(2, [2, Infinity]), y }, "bad-data", "input 1 in row 2"],
  [{ x, y, weights: [1, -1, 1] }, "bad-data", "row 1"],
  [{ x, y, weights: [0, 0, 0] }, "bad-data", "weight 0"],
  [{ x, y, weights: [1, 1] }, "bad-shape", "2 weights"],
  [{ x, y, inputNames: ["a", "a"] }, "bad-shape", "all different"],
  [{ rows }, "bad-option", "No target"],
  [{ rows: [], target: "y" }, "bad-data", "no rows"],
  [{ rows, target: "kinds" }, "unknown-name", 'Did you mean "kind"'],
  [{ rows, target: ["y", "kind"] }, "bad-data", "one target at a time"],
])("bad data is refused (%#)", (data, code, words) => {
  const error = refusal(() => train(spline, data));
  expect([error.code, error.message]).toEqual([code, expect.stringContaining(words)]);
});

test("the task follows the target's type unless it is given", () => {
  expect(train(spline, { x, y: ["b", "a", "b"] }).classes).toEqual(["a", "b"]);
  expect(train(spline, { x, y: [10, 9, 10] }, { task: "classification" }).classes).toEqual([9, 10]);
  expect(
    refusal(() => train(spline, { rows, target: "kind" }, { task: "regression" })).option,
  ).toBe("task");
  const many = Array.from({ length: 1001 }, (_, i) => i);
  expect(refusal(() => train(spline, { x: many, y: many.map(String) })).code).toBe("too-large");
});

test("one name may stand for a list of names", () => {
  expect(train(spline, { rows, target: "y", ignore: "kind" }).inputNames).toEqual(["a", "b"]);
  expect(train(spline, { rows, target: "y", inputs: "kind" }).inputNames).toEqual(["kind"]);
});

test("rows at one point are averaged by their weights", () => {
  const model = train(spline, { x: [1, 1, 1], y: [0, 10, 99], weights: [3, 1, 0] });
  expect(model.predictOne(5)).toBeCloseTo(2.5, 12);
  expect(model.report).toMatchObject({ rows: 2, units: 0, stopReason: "no input varies" });
});

test("a table in which no input varies is refused, but a fold of one that does is not", () => {
  const same = [1, 2, 3, 4, 5, 6].map((y) => ({ type: "Feature", a: 7, y }));
  expect(() => train(spline, { rows: same, target: "y" })).toThrow('the same "type", "a"');
  const twoPoints = same.map((row) => ({ a: row.y > 3 ? 1 : 0, y: row.y }));
  expect(crossValidate(spline, { rows: twoPoints, target: "y" }).rows.length).toBe(6);
});

test("a row of weight 0 leaves no trace, not even its category", () => {
  const kept = sample(20, 1, wave).x.map(([a], i) => ({
    a,
    kind: "pq"[i % 2],
    y: a * a + (i % 2),
    w: 1 + (i % 3),
  }));
  const fit = (given) => train(spline, { rows: given, target: "y", weights: "w" });
  const model = fit([...kept, { a: 1e3, kind: "r", y: 1e6, w: 0 }]);
  expect(model.predict(kept)).toEqual(fit(kept).predict(kept));
  expect(repairsOf(model)).toEqual(["zero-weight 1", "non-negative 1"]);
});

test("a dirty table is repaired, each repair is counted, and new rows are read alike", () => {
  const dirty = sample(40, 1, wave).x.map(([a], i) => ({
    id: `row-${i}`,
    a: i === 5 ? null : a,
    kind: ["p", "q"][i % 2],
    same: 1,
    y: i === 7 ? null : 2 * (i === 5 ? 0.5 : a) + 10 * (i % 2),
  }));
  const model = train(spline, { rows: dirty, target: "y" }, { ridge: 100 });
  expect(repairsOf(model).sort()).toEqual([
    "constant-column 1",
    "filled-missing 1",
    "identifier-column 1",
    "missing-target 1",
  ]);
  const predicted = model.predict(["p", " Q", "new"].map((kind) => ({ a: 0.25, kind, same: 1 })));
  expect([...predicted]).toEqual(
    [0.5, 10.5, 0.5 + (10 * 19) / 39].map((value) => expect.closeTo(value, 1)),
  );
  expect(evaluate(model, { rows: dirty })).toMatchObject({
    rows: 39,
    rmse: expect.closeTo(model.report.training.rmse, 9),
  });
});

test("evaluation refuses targets that are not the model's kind", () => {
  const model = train(spline, { x, y });
  expect(refusal(() => evaluate(model, { x, y: x })).code).toBe("bad-shape");
  expect(refusal(() => evaluate(model, { x, y: ["a", "b", "c"] })).code).toBe("bad-data");
});
