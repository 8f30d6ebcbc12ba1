import { Matrix, pseudoInverse, solve } from "ml-matrix";
import { expect, test } from "vitest";
import {
  createMatrix,
  pickRows,
  range,
  sliceRows,
  squaredDistance,
  toRows,
} from "../../base/matrix.js";
import { createRandom } from "../../base/random.js";
import { pickSamples } from "../../base/samples.js";
import { complete } from "../../base/steps.js";
import { withWorkspace } from "../../engine/lending.js";
import { bindKernel } from "../../kernels/bind.js";
import { evaluateNetwork } from "../../network/evaluate.js";
import { solveOutputWeights } from "./output-weights.js";

const random = createRandom(3);
const filled = (rows, columns, value) =>
  createMatrix(rows, columns, Float64Array.from(range(rows * columns), value));

function setting(rows, units = 6) {
  const x = filled(rows, 2, () => random.uniform(-1, 1));
  const y = filled(rows, 2, (i) => Math.sin(3 * x.data[i]) + 0.1 * random.normal());
  const weights = filled(rows, 1, () => random.uniform(0.5, 2)).data;
  const layer = { kernel: bindKernel("gaussian", 2), centers: sliceRows(x, 0, units), widths: 0.8 };
  return { samples: { x, y, weights }, layer };
}

const fit = (samples, layer, settings) =>
  withWorkspace((workspace) => complete(solveOutputWeights(workspace, samples, layer, settings)));
const outputs = (network, x) =>
  withWorkspace((workspace) => evaluateNetwork(workspace, network, x));
const activations = (x, { centers, widths }) =>
  Array.from(range(x.rows), (i) =>
    Array.from(range(centers.rows), (j) =>
      Math.exp(-squaredDistance(x, i, centers, j) / widths ** 2),
    ),
  );
const expectClose = (actual, expected, digits = 7) =>
  expect([...actual]).toEqual(Array.from(expected, (value) => expect.closeTo(value, digits)));

test.each([0, 0.5])("weights and a free tail match ml-matrix at smoothing %d", (smoothing) => {
  const { samples, layer } = setting(2500);
  const rows = activations(samples.x, layer).map((h, i) => [
    1,
    ...toRows(sliceRows(samples.x, i, i + 1))[0],
    ...h,
  ]);
  const design = new Matrix(rows);
  const weighted = design
    .clone()
    .mulColumnVector([...samples.weights])
    .transpose();
  const penalty = Matrix.diag([0, 0, 0, ...Array(6).fill(smoothing)]);
  const expected = solve(
    weighted.mmul(design).add(penalty),
    weighted.mmul(new Matrix(toRows(samples.y))),
  );
  const { network } = fit(samples, layer, { smoothing, degree: 1 });
  expectClose([...network.tail, ...network.weights], expected.to1DArray());
});

test("units that coincide share their weight, as with the pseudo-inverse", () => {
  const { samples, layer } = setting(30);
  const twins = { ...layer, centers: pickRows(layer.centers, [0, 0, 1, 2]) };
  const plain = { x: samples.x, y: samples.y };
  const expected = pseudoInverse(new Matrix(activations(plain.x, twins)), 1e-12).mmul(
    new Matrix(toRows(plain.y)),
  );
  for (const smoothing of [0, 1e-25]) {
    const { network, loss } = fit(plain, twins, { smoothing, degree: -1, leaveOneOut: 30 });
    expectClose(network.weights, expected.to1DArray());
    expect(loss).toBeLessThan(1);
  }
});

test.each([0, 0.01])("leave-one-out outputs match refits at smoothing %d", (smoothing) => {
  const { samples, layer } = setting(25);
  const { rows, heldOut } = fit(samples, layer, { smoothing, leaveOneOut: 5 });
  const expected = [...rows].flatMap((row) => {
    const others = pickSamples(
      samples,
      range(25).filter((i) => i !== row),
    );
    return [...outputs(fit(others, layer, { smoothing }).network, pickRows(samples.x, [row])).data];
  });
  expect(expected).toHaveLength(10);
  expectClose(heldOut.outputs.data, expected);
});

test("automatic smoothing does about as well as the best of a grid", () => {
  const { samples, layer } = setting(60, 50);
  const grid = Array.from(
    range(12),
    (k) => fit(samples, layer, { smoothing: 10 ** (1 - k), leaveOneOut: 60 }).loss,
  );
  expect(fit(samples, layer, {}).loss).toBeLessThan(1.02 * Math.min(...grid));
  expect(Math.max(...grid)).toBeGreaterThan(3 * Math.min(...grid));
});

test("a term of the tail that repeats another gets no coefficient", () => {
  const { samples, layer } = setting(40);
  const x = filled(40, 2, (i) => samples.x.data[i - (i % 2)]);
  const y = filled(40, 1, (i) => 1 + 2 * x.data[2 * i]);
  expectClose(fit({ x, y }, layer, { degree: 1, smoothing: 1 }).network.tail, [1, 2, 0]);
});
