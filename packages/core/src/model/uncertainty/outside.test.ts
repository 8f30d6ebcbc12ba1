import { expect, test } from "vitest";
import { createMatrix } from "../../base/matrix.js";
import { bindKernel } from "../../kernels/bind.js";
import { createNetwork } from "../../network/network.js";
import { refusal, sample, wave } from "../../testing/samples.fixture.js";
import { spline } from "../../testing/spline.fixture.js";
import { train } from "../../training/train.js";

// The flag does not depend on the fit, so this one costs nothing.
const flat = {
  ...spline,
  *fit({ x, y }) {
    const [centers, weights] = [x, y].map(({ columns }) => createMatrix(0, columns));
    const predictor = createNetwork({
      kernel: bindKernel("gaussian", 1),
      centers,
      weights,
      widths: 1,
    });
    return { predictor, heldOut: { method: "none needed", outputs: createMatrix(y.rows, 1) } };
  },
};
const fit = (x, options) => train(flat, { x, y: x.map(wave) }, { scale: "standard", ...options });
const normalRows = (rows, inputs, seed) =>
  sample(rows, inputs, (row, random) => row.map(() => random.normal()), seed).y;

test.each([
  [100, 1],
  [5000, 2],
  [300, 8],
  [200, 40],
])("few new rows like %i rows of %i inputs are flagged, and shifted ones are", (rows, inputs) => {
  const model = fit(normalRows(rows, inputs, 1));
  const unseen = normalRows(1000, inputs, 2);
  expect(model.isOutside(unseen).filter(Boolean).length).toBeLessThan(40);
  expect(model.isOutside(unseen.map((row) => row.with(0, 9)))).not.toContain(false);
});

test("a hole, and a point off a line, are outside though within every range", () => {
  const ring = sample(600, 2, wave).x.filter(([a, b]) => Math.hypot(a - 0.5, b - 0.5) > 0.25);
  expect(fit(ring).isOutside([[0.5, 0.5], ...ring.slice(0, 2)])).toEqual([true, false, false]);
  const line = sample(100, 1, wave).x.map(([a]) => [a, 2 * a]);
  expect(
    fit(line).isOutside([
      [0.5, 1],
      [0.3, 1.5],
    ]),
  ).toEqual([false, true]);
});

test("the gaps of a survey are inside, but not a lake in it nor the land around it", () => {
  const isDry = ([a, b]) => Math.hypot(a - 0.3, b - 0.3) > 0.2;
  const lines = sample(2100, 2, wave).x.map(([a, b], i) => [(i % 21) / 20 + a / 1e3, b]);
  const model = fit(lines.filter(isDry));
  const interior = sample(500, 2, wave, 2).x.filter(isDry);
  expect(model.isOutside(interior).filter(Boolean).length).toBeLessThan(5);
  expect(
    model.isOutside([
      [0.3, 0.3],
      [1.1, 0.5],
    ]),
  ).toEqual([true, true]);
});

test("so are the gaps between drill holes, whether or not those are named", () => {
  const collars = sample(30, 2, wave).x;
  const x = collars.flatMap((collar) => Array.from({ length: 20 }, (_, i) => [...collar, i / 40]));
  const interior = sample(300, 3, wave, 2).x.map(([a, b, c]) => [
    0.1 + 0.8 * a,
    0.1 + 0.8 * b,
    0.45 * c,
  ]);
  for (const groups of [undefined, x.map((_, i) => Math.floor(i / 20))]) {
    const model = train(flat, { x, y: x.map(wave), groups });
    expect(model.isOutside(interior).filter(Boolean).length).toBeLessThan(10);
  }
});

test("the outline keeps close to dense rows, and takes in sparse ones", () => {
  const dense = sample(400, 2, wave).x.map(([a, b]) => [0.3 * a, b]);
  const sparse = sample(40, 2, wave, 2).x.map(([a, b]) => [0.3 + 0.7 * a, 0.5 * b]);
  const model = fit([...dense, ...sparse]);
  expect(model.isOutside(sparse).filter(Boolean).length).toBeLessThan(3);
  expect(model.isOutside([[0.45, 0.9]])).toEqual([true]);
});

test("points between a grid's nodes are inside", () => {
  const grid = Array.from({ length: 64 }, (_, i) => [i % 4, (i >> 2) % 4, i >> 4]);
  expect(fit(grid).isOutside([[1.5, 0.5, 2.5]])).toEqual([false]);
});

test("an unseen category is outside and an empty cell is not, nor is a constant that holds", () => {
  const rows = sample(90, 1, wave).x.map(([a], i) => ({
    a,
    site: i % 9 === 0 ? null : ["north", "south"][i % 2],
    depth: 3,
    y: a,
  }));
  const model = train(flat, { rows, target: "y" });
  const changes = [{}, { site: "SOUTH" }, { site: null }, { site: "west" }, { depth: 4 }];
  const queries = changes.map((change) => ({ a: 0.5, site: "north", depth: 3, ...change }));
  expect(model.isOutside(queries)).toEqual([false, false, false, true, true]);
});

test("an angle is inside whichever turn it is given in", () => {
  const x = sample(50, 1, wave).x.map(([a]) => [90 * a]);
  expect(fit(x, { periodic: { x0: 360 } }).isOutside([45, 405, -315, 200])).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("one row is a model's whole world, and a query too large to square is outside", () => {
  expect(
    fit([[1, 2]]).isOutside([
      [1, 2],
      [1, 3],
    ]),
  ).toEqual([false, true]);
  expect(fit(normalRows(30, 6, 1)).isOutside([[1e300, 0, 0, 0, 0, 0]])).toEqual([true]);
});

test("the stored data stops growing with the rows, and can be left out", () => {
  const size = (rows) => JSON.stringify(fit(normalRows(rows, 8, 1))).length;
  expect(size(20_000)).toBeLessThan(Math.min(1.1 * size(6000), 70_000));
  const bare = fit(normalRows(50, 2, 1), { uncertainty: false });
  expect(bare.toJSON()).not.toHaveProperty("uncertainty");
  expect(refusal(() => bare.isOutside([[0, 0]])).option).toBe("uncertainty");
});
