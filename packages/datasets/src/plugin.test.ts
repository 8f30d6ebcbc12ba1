import { describe, expect, test } from "vitest";
import { franke, hermite, mackeyGlass, mackeyGlassSeries, moons, plugin, xor } from "./index.js";

const named = (name) => plugin.datasets.find((dataset) => dataset.name === name);

describe.each(plugin.datasets)("$name", (dataset) => {
  test("loads the same table every time, with the target last", async () => {
    const table = await dataset.load({});
    expect(table.columns.slice(-1).map(({ name }) => name)).toEqual(dataset.target);
    for (const column of table.columns) expect(column.values).toHaveLength(table.rows);
    expect(await dataset.load({})).toEqual(table);
  });
});

test.each([
  ["hermite", [1], 2.2 / Math.sqrt(Math.E)],
  ["sinc", [0], 1],
  ["sinc", [Math.PI / 2], 2 / Math.PI],
  ["franke", [0, 0], 0.76642],
  ["peaks", [-0.0093, 1.5814], 8.1062],
  ["friedman1", [1, 0.5, 0, 1, 1, 9, 9, 9, 9, 9], 30],
])("%s has its known value at %j", (name, point, value) => {
  expect(named(name).truth(point)).toBeCloseTo(value, 3);
});

test("noise has the stated deviation and leaves the inputs where they were", () => {
  const { x, y } = hermite({ samples: 5000, noise: 0.3 });
  const squares = y.reduce((sum, value, i) => sum + (value - named("hermite").truth(x[i])) ** 2, 0);
  expect(Math.sqrt(squares / 5000)).toBeCloseTo(0.3, 1);
  expect(hermite({ samples: 5000, noise: 0 }).x).toEqual(x);
  expect(franke({ seed: 2 }).x).not.toEqual(franke({ seed: 3 }).x);
});

test("four clean samples of xor are its truth table", () => {
  const { x, y } = xor({ samples: 4, noise: 0 });
  expect(x.map(String)).toEqual(["0,0", "0,1", "1,0", "1,1"]);
  expect(y).toEqual(["same", "different", "different", "same"]);
});

test("clean moons lie on their circles", () => {
  const { x, y } = moons({ noise: 0 });
  x.forEach(([u, v], i) => {
    expect(y[i] === "upper" ? Math.hypot(u, v) : Math.hypot(u - 1, v - 0.5)).toBeCloseTo(1, 12);
  });
});

test("the Mackey-Glass series obeys its equation", () => {
  const x = mackeyGlassSeries({ samples: 300 });
  for (let t = 17; t < 298; t++) {
    const slope = (x[t - 2] - 8 * x[t - 1] + 8 * x[t + 1] - x[t + 2]) / 12;
    expect(slope).toBeCloseTo((0.2 * x[t - 17]) / (1 + x[t - 17] ** 10) - 0.1 * x[t], 3);
  }
  expect(Math.max(...x) - Math.min(...x)).toBeGreaterThan(0.7);
});

test("Mackey-Glass rows hold the lags and the later value asked for", () => {
  const series = mackeyGlassSeries({ samples: 20 });
  const { x, y } = mackeyGlass({ samples: 10, lags: [0, 3], ahead: 5 });
  expect([x.length, y.length]).toEqual([10, 10]);
  expect([...x[2], y[2]]).toEqual([series[5], series[2], series[10]]);
});

test("the real samples have their published sizes and gaps", async () => {
  const tables = await Promise.all(
    ["iris", "penguins", "cars"].map(async (n) => named(n).load({})),
  );
  expect(tables.map((table) => table.rows)).toEqual([150, 344, 406]);
  expect(tables[2].columns.at(-1).values.filter(Number.isNaN)).toHaveLength(8);
});

test("a bad option is named", () => {
  expect(() => hermite({ sample: 5 })).toThrow('Did you mean "samples"?');
  expect(() => hermite({ samples: 0 })).toThrow('Option "samples"');
});
