import { crossValidate, evaluate, train } from "@rbf/core";
import { readTable } from "@rbf/datasets/read";
import { kmeans } from "@rbf/train-kmeans";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HOLD_OUT, holdOut } from "./hold-out.js";

const tableOf = async (header, rows) => (await readTable([header, ...rows].join("\n"))).table;
const roles = { target: ["y"], ignore: [] };

test("every row lands on one side, and no inputs on both, whatever else the rows hold", async () => {
  const places = fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 20, maxLength: 60 });
  const property = fc.asyncProperty(places, async (xs) => {
    fc.pre(new Set(xs.slice(1)).size > 1);
    const rows = xs.map((x, i) => [i + 1, x, i / 3, i === 0 ? "" : i / 7]);
    const table = await tableOf("id,x,spare,y", rows);
    const {
      training,
      test: tested,
      ignore,
      notices,
    } = holdOut(table, { ...roles, ignore: ["spare"] });
    const [ids, testIds] = [training, tested].map(({ columns }) => [...columns[0].values]);
    expect([...ids, ...testIds].sort((a, b) => a - b)).toEqual(rows.map(([id]) => id));
    const learned = new Set(ids.filter((id) => id > 1).map((id) => xs[id - 1]));
    expect(testIds.length).toBeGreaterThan(0);
    expect(testIds.filter((id) => learned.has(xs[id - 1]))).toEqual([]);
    expect(ignore).toEqual(["id", "spare"]);
    expect(notices).toEqual([expect.stringMatching(/"id".*identifier/)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("its error is that of cross-validation's first fold", async () => {
  const rows = Array.from({ length: 90 }, (_, i) => [i % 30, Math.sin((i % 30) ** 2)]);
  const table = await tableOf("x,y", rows);
  const { training, test: tested } = holdOut(table, roles);
  const model = train(kmeans, { rows: training, ...roles }, { units: 5 });
  const { metrics } = crossValidate(kmeans, { rows: table, ...roles }, { units: 5, ...HOLD_OUT });
  expect(tested.rows).toBe(18);
  expect(evaluate(model, { rows: tested }).rmse).toBeCloseTo(metrics.rmse, 12);
});
