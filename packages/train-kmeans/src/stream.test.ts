import { createRandom, evaluate, loadModel, train, trainStream } from "@rbf/core";
import { describe, expect, test } from "vitest";
import { kmeans, sampled, sofm } from "./index.js";

// More than the sample that the first pass keeps.
const ROWS = 60_000;
const curve = (x) => Math.sin(x) + 0.1 * x;
const grid = Array.from({ length: 41 }, (_, i) => i / 4);

function sortedCurve(rows = ROWS) {
  const random = createRandom(7);
  const x = Array.from({ length: rows }, (_, i) => (10 * i) / (rows - 1));
  return { x, y: x.map((value) => curve(value) + 0.1 * random.normal()) };
}

function* slices({ x, y, weights }, size = 7000) {
  for (let at = 0; at < x.length; at += size) {
    const cut = (values) => values?.slice(at, at + size);
    yield { x: cut(x), y: cut(y), weights: cut(weights) };
  }
}

function* recordSlices(rows, rest, size = 7000) {
  for (let at = 0; at < rows.length; at += size) yield { rows: rows.slice(at, at + size), ...rest };
}

const largestGap = (a, b) => Math.max(...Array.from(a, (value, i) => Math.abs(value - b[i])));

describe("trainStream", () => {
  const data = sortedCurve();
  const layer = { centers: [0, 2, 4, 6, 8, 10], rounds: 0, width: 2 };

  test.each([0, 500])("gives the weights that train gives at smoothing %d", async (smoothing) => {
    const weighted = { ...data, weights: data.x.map((_, i) => i % 10) };
    const streamed = await trainStream(kmeans, () => slices(weighted), { ...layer, smoothing });
    const whole = train(kmeans, weighted, { ...layer, smoothing });
    expect(largestGap(streamed.predict(grid), whole.predict(grid))).toBeLessThan(1e-9);
    expect(streamed.report.rows).toBe(54_000);
  });

  test("passes again, for QR, when the normal equations would lose the weights", async () => {
    let passes = 0;
    const options = { ...layer, width: 30, smoothing: 1e-20 };
    const streamed = await trainStream(kmeans, () => (passes++, slices(data)), options);
    const whole = train(kmeans, data, { ...options, smoothing: 0 });
    expect(passes).toBe(3);
    expect(largestGap(streamed.predict(grid), whole.predict(grid))).toBeLessThan(1e-3);
  });

  test.each([kmeans, sampled, sofm])("$name fits sorted rows in two passes", async (trainer) => {
    let passes = 0;
    const batches = async function* () {
      passes++;
      yield* slices(data);
    };
    const model = await trainStream(trainer, batches, { units: 20 });
    expect(passes).toBe(2);
    expect(largestGap(model.predict(grid), grid.map(curve))).toBeLessThan(0.02);
    expect(model.report.rows).toBe(ROWS);
    expect(model.report.heldOut.metrics.rmse).toBeCloseTo(0.1, 2);
    expect(model.definition.ranges).toEqual([[0, 10]]);
    expect(loadModel(JSON.stringify(model)).predict(grid)).toEqual(model.predict(grid));
  });

  test("gives the very model of train for a short stream, in one pass", async () => {
    let passes = 0;
    const short = sortedCurve(200);
    const model = await trainStream(kmeans, () => (passes++, slices(short, 1)));
    expect(passes).toBe(1);
    expect(model.predict(grid)).toEqual(train(kmeans, short).predict(grid));
  });

  test("knows a class, a category and a column that appear only in the last rows", async () => {
    const rows = data.x.map((x, i) => ({
      x: i % 100 === 0 ? null : x,
      soil: i % 2 ? "clay" : "Sand",
      kind: i < 7000 ? null : x < 5 ? "low" : "high",
    }));
    rows.push(...rows.slice(7000, 30_000), { x: 3, soil: "peat", kind: "odd", depth: 2 });
    rows.push({ x: 4, soil: "sand ", kind: "LOW", depth: 3 });
    const model = await trainStream(kmeans, () => recordSlices(rows, { target: "kind" }), {
      units: 16,
    });
    expect(model.classes).toEqual(["high", "low", "odd"]);
    expect(model.definition.columns.map(({ name }) => name)).toEqual(["x", "soil", "depth"]);
    expect(model.definition.columns[1].levels).toEqual(["clay", "peat", "Sand"]);
    expect(evaluate(model, { rows }).accuracy).toBeGreaterThan(0.95);
    expect(model.report.repairs[0]).toMatchObject({ kind: "unusable-rows", count: 7000 });
  });

  test("keeps labels that are numbers or booleans as they are", async () => {
    const y = data.x.map((x, i) => (i === ROWS - 1 ? 9 : Number(x > 5)));
    const options = { units: 8, task: "classification" };
    const numbers = await trainStream(kmeans, () => slices({ ...data, y }), options);
    const flags = await trainStream(kmeans, () => slices({ ...data, y: y.map(Boolean) }), options);
    expect(numbers.classes).toEqual([0, 1, 9]);
    expect(flags.predict([1, 9])).toEqual([false, true]);
  });

  test("skips batches that are empty or weigh nothing", async () => {
    const batches = () => [
      { x: [], y: [] },
      { x: [[1]], y: [[90, 90]], weights: [0] },
      { x: [[0], [1], [2]], y: [0, 1, 2].map((x) => [x, -x]) },
    ];
    const model = await trainStream(kmeans, batches);
    expect(largestGap(model.predictOne([1]), [1, -1])).toBeLessThan(0.01);
  });

  test("reports how far each pass has come", async () => {
    const ends = new Map();
    const onProgress = ({ pass, rowsRead }) => pass && ends.set(pass, rowsRead);
    await trainStream(kmeans, () => slices(data), { ...layer, onProgress });
    expect(Object.fromEntries(ends)).toEqual({ 1: ROWS, 2: ROWS });
  });

  test("closes the source when it is cancelled", async () => {
    const controller = new AbortController();
    let closed = false;
    function* endless() {
      try {
        for (;;) yield { x: [1, 2], y: [3, 4] };
      } finally {
        closed = true;
      }
    }
    setTimeout(() => controller.abort(), 10);
    const run = trainStream(kmeans, endless, { signal: controller.signal });
    await expect(run).rejects.toMatchObject({ code: "cancelled" });
    await expect.poll(() => closed).toBe(true);
  });

  test("can be cancelled while the source is stalled", async () => {
    async function* stalled() {
      yield await new Promise(() => {});
    }
    const run = trainStream(kmeans, stalled, { signal: AbortSignal.timeout(10) });
    await expect(run).rejects.toMatchObject({ code: "cancelled" });
  });

  test("passes on an error of the source", async () => {
    async function* failing() {
      yield { x: [1, 2], y: [3, 4] };
      throw new Error("The disk is gone.");
    }
    await expect(trainStream(kmeans, failing)).rejects.toThrow("The disk is gone.");
  });

  const spent = slices(data);
  const good = { x: [1, 2], y: [3, 4] };
  test.each([
    ["a source that runs only once", () => spent, /60,000 rows at first, but 0 on pass 2/],
    ["batches that are not in a function", [good], /Give a function/],
    ["no batches", () => [], /no rows/],
    ["a bad value", () => [good, { x: [1, NaN], y: [1, 2] }], /batch 2, after 2 rows.* row 1/],
    ["a change of shape", () => [good, { x: [[1, 2]], y: [1] }], /x0, x1.*same form/],
    ["a misspelled target", () => [{ rows: [{ a: 1, size: 2 }], target: "sise" }], /"size"/],
  ])("refuses %s", async (_, batches, message) => {
    await expect(trainStream(kmeans, batches, layer)).rejects.toThrow(message);
  });

  test("refuses a trainer that cannot stream, before reading anything", async () => {
    const plain = { ...kmeans, name: "plain", fitStream: undefined };
    const run = trainStream(plain, () => expect.unreachable());
    await expect(run).rejects.toMatchObject({ code: "unsupported", option: "trainer" });
  });
});

test.each(["arrays", "records"])(
  "a stream of %s has its no-data codes left out, even a whole batch of them",
  async (form) => {
    const batchOf = (batch) => {
      const x = Array.from({ length: 4000 }, (_, i) => (i + batch / 15) / 4000);
      const y = x.map((value, i) => (batch === 7 || i === 5 ? -9999 : 5 + Math.sin(6 * value)));
      return form === "arrays"
        ? { x, y }
        : { rows: x.map((a, i) => ({ a, y: y[i] })), target: "y" };
    };
    const model = await trainStream(
      kmeans,
      () => Array.from({ length: 15 }, (_, i) => batchOf(i)),
      { units: 10 },
    );
    expect(model.report.repairs[0].kind).toBe("no-data-code");
    expect(model.predictOne([0.25])).toBeCloseTo(5 + Math.sin(1.5), 2);
  },
);
