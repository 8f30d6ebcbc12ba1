import { expect, test } from "vitest";
import { createRandom } from "../base/random.js";
import { complete } from "../base/steps.js";
import { refusal } from "../testing/samples.fixture.js";
import { checkData } from "./checked-data.js";
import { examplesOf } from "./examples.js";
import { withHoldOut } from "./grouping.js";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const list = (length, item) => Array.from({ length }, (_, i) => item(i));
const scatter = (random, rows, inputs) => list(rows, () => list(inputs, () => random.uniform()));
const copies = (random, points, count, spread) =>
  points.flatMap((point) => list(count, () => point.map((v) => v + spread * random.normal())));

function holdOutOf(given) {
  const data = checkData("x" in given ? { y: given.x.map((_, i) => i), ...given } : given);
  return complete(withHoldOut(examplesOf(data), data)).holdOut;
}

/** Whether `groups` are exactly the runs of `size` rows. */
const areRuns = (groups, size) =>
  new Set(groups).size === groups.length / size &&
  groups.every((group, row) => group === groups[row - (row % size)]);

test.each([1, 2, 3, 5, 12])(
  "rows scattered evenly over %i inputs are held out singly",
  (inputs) => {
    for (const seed of SEEDS) {
      expect(holdOutOf({ x: scatter(createRandom(seed), 200, inputs) })).toBeUndefined();
    }
  },
);

test("so are the rows of a grid and of a factorial experiment", () => {
  expect(holdOutOf({ x: list(400, (i) => [i % 20, Math.floor(i / 20)]) })).toBeUndefined();
  const factorial = list(243, (i) => list(5, (j) => Math.floor(i / 3 ** j) % 3));
  expect(holdOutOf({ x: factorial })).toBeUndefined();
});

test.each([2, 4, 9])("near copies in %i inputs are twins, whatever the units", (inputs) => {
  for (const seed of SEEDS) {
    const random = createRandom(seed);
    const x = copies(random, scatter(random, 80, inputs), 3, 1e-6);
    const { twins } = holdOutOf({ x: x.map((row) => row.map((v) => 5e5 + 1e3 * v)) });
    expect(areRuns(twins, 3)).toBe(true);
  }
});

test("the visits of one subject are a group, though no column names it", () => {
  for (const seed of SEEDS) {
    const random = createRandom(seed);
    const { groups } = holdOutOf({ x: copies(random, scatter(random, 40, 6), 8, 0.01) });
    // A stray visit may be a group of its own, but no two subjects are joined.
    expect(new Set(groups).size).toBeLessThan(43);
    expect(groups.every((group, row) => groups.indexOf(group) >> 3 === row >> 3)).toBe(true);
  }
});

test("an ignored column gives the groups if it names looser subjects, but not if it is arbitrary", () => {
  const random = createRandom(1);
  const table = (x, label) => ({
    rows: x.map((point, i) => ({ ...point, label: `s${label(i)}`, y: random.normal() })),
    target: "y",
    ignore: ["label"],
  });
  const visits = copies(random, scatter(random, 30, 5), 10, 0.1);
  expect(areRuns(holdOutOf(table(visits, (i) => Math.floor(i / 10))).groups, 10)).toBe(true);
  expect(holdOutOf(table(scatter(random, 300, 5), (i) => i % 30))).toBeUndefined();
});

test("on survey lines, a held-out row is about as far from the rest as the map is from the lines", () => {
  const x = list(600, (i) => [Math.floor(i / 75) / 7, (i % 75) / 74]);
  const { grouping, groups } = holdOutOf({ x });
  const squares = x.map(([a, b], row) =>
    Math.min(
      ...x.map(([c, d], i) => (groups[i] === groups[row] ? 9 : (a - c) ** 2 + (b - d) ** 2)),
    ),
  );
  const typical = Math.sqrt(squares.reduce((sum, square) => sum + square) / x.length);
  expect(grouping).toBe("gaps");
  // Places spread evenly between lines s apart are s / √12 from one, as a root mean square.
  expect(Math.abs(Math.log(typical * 7 * Math.sqrt(12)))).toBeLessThan(0.25);
});

test("clusters that are the classes are not held out whole", () => {
  const random = createRandom(1);
  const x = copies(random, scatter(random, 12, 6), 20, 0.01);
  expect(holdOutOf({ x })).toBeDefined();
  expect(holdOutOf({ x, y: x.map((_, i) => `c${Math.floor(i / 20)}`) })).toBeUndefined();
});

test("given groups are taken as they are, and an empty label joins none", () => {
  const sites = ["a", "a", null, null, "b", "b"];
  const rows = sites.map((site, i) => ({ site, t: i * i, y: i }));
  expect([...holdOutOf({ rows, target: "y", groups: "site" }).groups]).toEqual([0, 0, 1, 2, 3, 3]);
  const random = createRandom(1);
  const x = copies(random, scatter(random, 40, 2), 2, 1e-6);
  expect(holdOutOf({ x, groups: x.map((_, i) => i) })).toBeUndefined();
});

test.each([[[1, 1, 1]], [[1, 2]]])("groups %j are refused for three rows", (groups) => {
  expect(refusal(() => holdOutOf({ x: [1, 2, 4], groups })).message).toMatch(/group/);
});
