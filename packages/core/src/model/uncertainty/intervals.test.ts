import { expect, test } from "vitest";
import { median } from "../../base/statistics.js";
import { refusal, sample, wave } from "../../testing/samples.fixture.js";
import { spline } from "../../testing/spline.fixture.js";
import { applyTransforms } from "../transforms.js";
import { train } from "../../training/train.js";

const noisy = (row, random) => wave(row) + 0.1 * random.normal();
const smooth = { ridge: 0.3 };

function coverage(model, { x, y }, level = 0.9) {
  const { lower, upper } = model.predictInterval(x, { level });
  return y.filter((value, i) => lower[i] <= value && value <= upper[i]).length / y.length;
}

function widths(model, x) {
  const { lower, upper } = model.predictInterval(x);
  return upper.map((value, i) => value - lower[i]);
}

const model = train(spline, sample(500, 1, noisy), smooth);
const unseen = sample(2000, 1, noisy, 2);

test.each([0.5, 0.9, 0.99])("intervals at level %f hold that share of new rows", (level) => {
  expect(Math.abs(coverage(model, unseen, level) - level)).toBeLessThan(0.1 * Math.sqrt(1 - level));
});

test("with normal noise their width is that of the normal quantiles, about predict's value", () => {
  for (const width of widths(model, [0.2, 0.5, 0.8])) expect(width / 0.329).toBeCloseTo(1, 0.4);
  expect(model.predictInterval(unseen.x).prediction).toEqual(model.predict(unseen.x));
});

test("they widen with the level, past what the rows can vouch for", () => {
  const uppers = [1e-6, 0.5, 0.9, 0.999, 0.999999].map(
    (level) => model.predictInterval([0.5], { level }).upper[0],
  );
  expect(new Set(uppers).size).toBe(5);
  expect(uppers).toEqual(uppers.toSorted((a, b) => a - b));
});

test("they widen away from the data, and in a hole in it", () => {
  const away = widths(model, [0.9, 1.1, 1.5, 3, 1e6]);
  away.slice(1).forEach((width, i) => expect(width).toBeGreaterThan(1.3 * away[i]));

  const x = sample(200, 1, wave).x.filter(([a]) => Math.abs(a - 0.5) > 0.2);
  const holed = train(spline, { x, y: x.map(wave) });
  const [inData, inHole] = widths(holed, [0.2, 0.5]);
  expect(inHole).toBeGreaterThan(10 * inData);
  expect(coverage(holed, { x: [0.4, 0.5, 0.6], y: [[0.4], [0.5], [0.6]].map(wave) })).toBe(1);
});

test("they still hold a bounded truth where the fit runs off", () => {
  const x = [1.5, 3, 30];
  const cubic = train(spline, sample(100, 1, wave), { kernel: "cubic" });
  expect(Math.abs(cubic.predictOne(30))).toBeGreaterThan(20);
  expect(coverage(cubic, { x, y: x.map((a) => wave([a])) })).toBe(1);
});

test("they follow noise that varies from place to place", () => {
  const truth = (row, random) => wave(row) + (row[1] < 0.5 ? 0.05 : 0.5) * random.normal();
  const varied = train(spline, sample(600, 2, truth), { ridge: 3 });
  const [quiet, loud] = widths(varied, [
    [0.5, 0.2],
    [0.5, 0.8],
  ]);
  expect(loud / quiet).toBeGreaterThan(4);
  const { x, y } = sample(2000, 2, truth, 2);
  for (const isQuiet of [true, false]) {
    const side = (_, i) => x[i][1] < 0.5 === isQuiet;
    expect(coverage(varied, { x: x.filter(side), y: y.filter(side) })).toBeCloseTo(0.9, 0.9);
  }
});

test("tables of a dozen rows are covered on average", () => {
  let total = 0;
  for (let seed = 1; seed <= 60; seed++)
    total += coverage(
      train(spline, sample(12, 1, noisy, seed), smooth),
      sample(50, 1, noisy, -seed),
    );
  expect(total / 60).toBeCloseTo(0.9, 1);
});

test("each target has its own", () => {
  const truth = (row, random) => [noisy(row, random), 1e3 * row[0] + 5 * random.normal()];
  const { lower, upper } = train(spline, sample(400, 1, truth), smooth).predictInterval([0.5]);
  expect((upper[0][0] - lower[0][0]) / 0.329).toBeCloseTo(1, 0.3);
  expect((upper[0][1] - lower[0][1]) / 16.45).toBeCloseTo(1, 0.3);
});

test("they pass through a trainer's target transform", () => {
  const warping = {
    ...spline,
    *fit(problem, options) {
      const { offsets, spreads } = problem.targetScale;
      const zero = Float64Array.of(-offsets[0] / spreads[0]);
      const targetTransforms = [{ kind: "warp", offsets: zero, spreads: Float64Array.of(1e-4) }];
      const y = applyTransforms(targetTransforms, problem.y);
      return { ...(yield* spline.fit({ ...problem, y }, options)), targetTransforms };
    },
  };
  const truth = ([a], random) => Math.exp(4 * a + 0.5 * random.normal());
  for (const heldOut of [true, false]) {
    const warped = train(warping, sample(400, 1, truth), { ridge: 10, heldOut, uncertainty: true });
    const { prediction, lower, upper } = warped.predictInterval([0.5]);
    expect(Math.log(upper[0] / prediction[0])).toBeCloseTo(0.82, 0.4);
    expect(Math.log(prediction[0] / lower[0])).toBeCloseTo(Math.log(upper[0] / prediction[0]), 3);
  }
});

test("they widen for an empty cell or an unseen label, by as much as that input matters", () => {
  const effects = { a: -1, b: 0, c: 1, d: 0.5 };
  const rowsOf = (count, seed) =>
    sample(
      count,
      4,
      ([main, idle, , pick], random) => {
        const kind = "abcd"[Math.floor(4 * pick)];
        return { main, idle, kind, y: 3 * main + effects[kind] + 0.1 * random.normal() };
      },
      seed,
    ).y;
  const table = train(spline, { rows: rowsOf(300, 1), target: "y" }, smooth);
  const fresh = rowsOf(500, 2);
  const changed = (change) => fresh.map((row) => ({ ...row, ...change }));
  const y = fresh.map((row) => row.y);
  for (const change of [{ main: null }, { kind: "e" }, { kind: null }, { main: null, kind: "e" }])
    expect(coverage(table, { x: changed(change), y })).toBeGreaterThan(0.85);
  const width = (change) => median(widths(table, changed(change)));
  expect(width({ main: null })).toBeLessThan(3.5);
  expect(width({ idle: null })).toBeLessThan(1.2 * width({}));
  expect(width({ main: table.definition.columns[0].fill })).toBeLessThan(1.2 * width({}));
});

test("they keep within bounds", () => {
  const bounded = train(spline, sample(100, 1, noisy), { ...smooth, bounds: [-1, 1] });
  const { lower, upper } = bounded.predictInterval([0.31, 50]);
  expect([upper[0], lower[1] >= -1, upper[1] <= 1]).toEqual([1, true, true]);
});

test("rows of little weight, and copies of rows, do not change what they hold", () => {
  const { x, y } = sample(300, 1, noisy);
  const junk = sample(300, 1, (_, random) => 5 * random.normal(), 3);
  const weights = [...y.map(() => 1), ...y.map(() => 1e-6)];
  const weighted = train(spline, { x: [...x, ...junk.x], y: [...y, ...junk.y], weights }, smooth);
  expect(coverage(weighted, unseen)).toBeCloseTo(0.9, 1);
  const copied = train(spline, { x: [...x, ...x, ...x], y: [...y, ...y, ...y] }, smooth);
  expect(coverage(copied, unseen)).toBeCloseTo(0.9, 1);
});

test("a fit with no held-out rows names the option, which cross-validates", () => {
  const data = sample(300, 1, noisy);
  const plain = train(spline, data, { ...smooth, heldOut: false });
  expect(plain.isCalibrated).toBe(false);
  expect(refusal(() => plain.predictInterval([0.5])).option).toBe("uncertainty");

  const checked = train(spline, data, { ...smooth, heldOut: false, uncertainty: true });
  expect(checked.predict(unseen.x)).toEqual(plain.predict(unseen.x));
  expect(checked.report.heldOut.method).toBe("cross-validation");
  expect(coverage(checked, unseen)).toBeCloseTo(0.9, 1);
});

test.each([
  [
    [0, 1],
    [0, 1],
  ],
  [
    [0, 1, 2],
    [5, 5, 5],
  ],
  [
    [0, 0, 1, 1],
    [1, 2, 3, 4],
  ],
  [
    [0, 1, 2, 3],
    [0, 2, 4, 6],
  ],
])("x = %j and y = %j give finite, ordered limits", (x, y) => {
  const tiny = train(spline, { x, y }, { uncertainty: true });
  const { prediction, lower, upper } = tiny.predictInterval([0, 0.5, 9]);
  prediction.forEach((value, i) => expect(lower[i] <= value && value <= upper[i]).toBe(true));
});

test.each([{ level: 90 }, { level: 0 }, { level: "0.9" }, { confidence: 0.5 }, 0.95])(
  "%j is refused as a level",
  (options) => {
    expect(refusal(() => model.predictInterval([0.5], options)).option).toBe("level");
  },
);
