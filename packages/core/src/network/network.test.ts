import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatrix, rowOf, squaredDistance } from "../base/matrix.js";
import { withWorkspace } from "../engine/lending.js";
import { bindKernel } from "../kernels/bind.js";
import { kernels } from "../kernels/built-in.js";
import { isLocal, kernelValue } from "../kernels/programs.js";
import { largestDifference, randomMatrix } from "../linalg/random.fixture.js";
import { distanceMatrix } from "../kernels/activations.js";
import { nearKernelSums } from "./near-units.js";
import { centersOf, createNetwork, weightsOf } from "./network.js";
import { tailTerms, termCount } from "./polynomial.js";
import { evaluatePredictor, pointFunction, predictorGradient } from "./predictor.js";

const evaluate = (network, x) =>
  withWorkspace((workspace) => evaluatePredictor(workspace, network, x));

const networks = fc
  .record({
    name: fc.constantFrom(...kernels.map(({ name }) => name)),
    units: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 250, max: 270 })),
    inputs: fc.integer({ min: 1, max: 9 }),
    outputs: fc.integer({ min: 1, max: 3 }),
    degree: fc.integer({ min: -1, max: 2 }),
    normalized: fc.boolean(),
  })
  .map(({ name, units, inputs, outputs, degree, normalized }) => {
    const kernel = bindKernel(name, inputs);
    return createNetwork({
      kernel,
      centers: randomMatrix(units, inputs, 1),
      widths: randomMatrix(units, 1, 2).data.map((value) => 8 + Math.abs(value)),
      weights: randomMatrix(units, outputs, 3),
      degree,
      tail: randomMatrix(termCount(inputs, degree), outputs, 4).data,
      normalized: normalized && isLocal(kernel),
      masses:
        normalized && isLocal(kernel) ? randomMatrix(units, 1, 5).data.map(Math.exp) : undefined,
    });
  });

function bruteForce(network, x, row, output) {
  let [sum, divisor] = [0, 0];
  for (let j = 0; j < network.units; j++) {
    const t = squaredDistance(x, row, centersOf(network), j) / network.widths[j] ** 2;
    const activation = (network.masses?.[j] ?? 1) * kernelValue(network.kernel, t);
    sum += activation * network.weights[j * network.outputs + output];
    divisor += activation;
  }
  return tailTerms(network.inputs, network.degree).reduce(
    (total, term, p) =>
      total +
      term.reduce(
        (value, k) => value * rowOf(x, row)[k],
        network.tail[p * network.outputs + output],
      ),
    network.normalized ? sum / divisor : sum,
  );
}

test("networks match brute force, and one point gives the bits of a batch", () => {
  const property = fc.property(networks, (network) => {
    const x = randomMatrix(6, network.inputs, 6);
    const { data } = evaluate(network, x);
    const expected = data.map((_, i) =>
      bruteForce(network, x, Math.floor(i / network.outputs), i % network.outputs),
    );
    expect(largestDifference(data, expected)).toBeLessThan(1e-11);
    const out = new Float64Array(network.outputs);
    pointFunction(network)(rowOf(x, 0), out);
    expect(out).toEqual(data.slice(0, network.outputs));
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

test("gradients match finite differences", () => {
  const property = fc.property(networks, (network) => {
    const { inputs } = network;
    const x = randomMatrix(1, inputs, 7);
    const moved = (k, step) =>
      evaluate(network, createMatrix(1, inputs, x.data.with(k, x.data[k] + step))).data;
    const { data } = withWorkspace((workspace) => predictorGradient(workspace, network, x));
    const expected = data.map(
      (_, i) =>
        (moved(i % inputs, 1e-6)[Math.floor(i / inputs)] -
          moved(i % inputs, -1e-6)[Math.floor(i / inputs)]) /
        2e-6,
    );
    expect(largestDifference(data, expected)).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});

test("tiny distances far from the origin keep their digits", () => {
  const x = createMatrix(
    5,
    8,
    randomMatrix(5, 8).data.map((value) => 1000 + 1e-6 * value),
  );
  const distances = withWorkspace((workspace) => distanceMatrix(workspace, x, x).data.slice());
  expect(distances).toEqual(
    distances.map((_, i) => squaredDistance(x, Math.floor(i / 5), x, i % 5)),
  );
});

test("a normalized network far from every unit still gives the exact ratio", () => {
  const network = createNetwork({
    kernel: bindKernel("gaussian", 2),
    centers: createMatrix(2, 2, Float64Array.of(0, 0, 1, 0)),
    widths: 1,
    weights: createMatrix(2, 1, Float64Array.of(0, 1)),
    normalized: true,
  });
  const far = createMatrix(1, 2, Float64Array.of(1, 100));
  const out = new Float64Array(1);
  pointFunction(network)(far.data, out);
  expect([out[0], evaluate(network, far).data[0]]).toEqual([
    out[0],
    expect.closeTo(1 / (1 + Math.exp(-1)), 12),
  ]);
  expect(out[0]).toBe(evaluate(network, far).data[0]);
});

test("one-point prediction stays right when many networks come and go", () => {
  const make = (weight) =>
    createNetwork({
      kernel: bindKernel("gaussian", 1),
      centers: createMatrix(100_000, 1),
      widths: 1,
      weights: createMatrix(100_000, 1, new Float64Array(100_000).fill(weight)),
    });
  const functions = [1, 2, 3, 4, 5, 6, 7, 8].map((weight) => pointFunction(make(weight)));
  const out = new Float64Array(1);
  functions.forEach((at, i) => {
    at(Float64Array.of(0), out);
    expect(out[0]).toBe(100_000 * (i + 1));
  });
});

test.each([
  ["gaussian", false],
  ["gaussian", true],
  ["wendland", false],
  ["matern32", false],
])("skipping far %s units loses nothing (normalized: %s)", (name, normalized) => {
  const network = createNetwork({
    kernel: bindKernel(name, 2),
    centers: randomMatrix(1501, 2, 1),
    widths: randomMatrix(1501, 1, 2).data.map(
      (value) => (name === "wendland" ? 0.3 : 0.015) * Math.exp(value / 3),
    ),
    weights: randomMatrix(1501, 2, 3),
    normalized,
  });
  const x = randomMatrix(700, 2, 4);
  expect(
    withWorkspace((workspace) => nearKernelSums(workspace, network, weightsOf(network), x)),
  ).toBeDefined();
  const dense = pointFunction(network);
  const expected = createMatrix(700, 2);
  for (let i = 0; i < x.rows; i++) dense(rowOf(x, i), rowOf(expected, i));
  expect(largestDifference(evaluate(network, x).data, expected.data)).toBeLessThan(1e-14);
});
