import { describe, expect, test } from "vitest";
import { createMatrix } from "../../base/matrix.js";
import { createRandom } from "../../base/random.js";
import { complete } from "../../base/steps.js";
import { withWorkspace } from "../../engine/lending.js";
import { bindKernel } from "../../kernels/bind.js";
import { kernels } from "../../kernels/built-in.js";
import { evaluateNetwork } from "../../network/evaluate.js";
import { createNetwork } from "../../network/network.js";
import { termCount } from "../../network/polynomial.js";
import { gaussNewtonMatrix } from "./gauss-newton.js";
import { descendMarquardt } from "./levenberg-marquardt.js";
import { NetworkLoss } from "./network-loss.js";
import { groupsOf, networkAt, parameterScales, parametersOf } from "./parameters.js";

function randomCase({
  kernel = "gaussian",
  rows = 23,
  units = 5,
  inputs = 3,
  outputs = 1,
  degree = 0,
  normalized = false,
}) {
  const random = createRandom(rows + units);
  const values = (count, low, high) =>
    Float64Array.from({ length: count }, () => random.uniform(low, high));
  const matrix = (height, width) => createMatrix(height, width, values(height * width, -1, 1));
  const network = createNetwork({
    kernel: bindKernel(kernel, inputs),
    centers: matrix(units, inputs),
    widths: values(units, 1.5, 2.5),
    weights: matrix(units, outputs),
    tail: values(termCount(inputs, degree) * outputs, -1, 1),
    degree,
    normalized,
    masses: normalized ? values(units, 1, 3) : undefined,
  });
  const y = createMatrix(rows, outputs);
  for (let i = 0; i < rows; i++) y.data[i * outputs + random.integer(outputs)] = 1;
  return { network, samples: { x: matrix(rows, inputs), y, weights: values(rows, 0.5, 2) } };
}

const outputsAt = (network, parameters, x) =>
  withWorkspace((workspace) => evaluateNetwork(workspace, networkAt(network, parameters), x)).data;

function plainLoss({ network, samples: { x, y, weights } }, parameters, loss) {
  const outputs = outputsAt(network, parameters, x);
  let [total, totalWeight] = [0, 0];
  weights.forEach((weight, i) => {
    const row = [...outputs.subarray(i * y.columns, (i + 1) * y.columns)];
    const divisor = row.reduce((sum, value) => sum + Math.exp(value), 0);
    row.forEach((value, o) => {
      const target = y.data[i * y.columns + o];
      total +=
        weight *
        (loss === "squared"
          ? (value - target) ** 2 / 2
          : -target * Math.log(Math.exp(value) / divisor));
    });
    totalWeight += weight;
  });
  return total / totalWeight;
}

const STEP = 1e-6;
const nudged = (parameters, i, by) => parameters.with(i, parameters[i] + by);

function expectTrueGradient(settings, loss = "squared", every = 1) {
  const problem = randomCase(settings);
  const parameters = parametersOf(problem.network);
  const gradient = new Float64Array(parameters.length);
  const value = withWorkspace((workspace) =>
    complete(
      new NetworkLoss(workspace, problem.network, problem.samples, { loss }).evaluate(
        parameters,
        gradient,
      ),
    ),
  );
  expect(value / plainLoss(problem, parameters, loss)).toBeCloseTo(1, 11);
  for (let i = 0; i < parameters.length; i += every) {
    const [up, down] = [STEP, -STEP].map((by) =>
      plainLoss(problem, nudged(parameters, i, by), loss),
    );
    expect(Math.abs(gradient[i] - (up - down) / (2 * STEP))).toBeLessThan(1e-7 * (1 + value));
  }
}

const plainFunction = { name: "cauchy", evaluate: (t) => 1 / (1 + t) ** 2 };

describe.each([...kernels, plainFunction])("with the $name kernel", (kernel) => {
  test("the gradient matches finite differences", () => {
    expectTrueGradient({ kernel, degree: -1 });
    expectTrueGradient({ kernel, outputs: 3, inputs: 6, degree: 1 });
    expectTrueGradient({ kernel, outputs: 3 }, "cross-entropy");
  });

  test.each([1, 2])("J'J for %i outputs matches finite differences", (outputs) => {
    const { network, samples } = randomCase({ kernel, outputs, units: 3, inputs: 2, degree: 1 });
    const parameters = parametersOf(network);
    const columns = Array.from(parameters, (_, i) => {
      const [up, down] = [STEP, -STEP].map((by) =>
        outputsAt(network, nudged(parameters, i, by), samples.x),
      );
      return up.map((value, at) => (value - down[at]) / (2 * STEP));
    });
    const matrix = withWorkspace((workspace) =>
      complete(gaussNewtonMatrix(workspace, network, samples)).data.slice(),
    );
    const totalWeight = samples.weights.reduce((a, b) => a + b);
    let worst = 0;
    columns.forEach((first, a) => {
      for (let b = a; b < columns.length; b++) {
        const product = first.reduce(
          (sum, value, at) =>
            sum + samples.weights[Math.floor(at / outputs)] * value * columns[b][at],
          0,
        );
        worst = Math.max(worst, Math.abs(matrix[a * columns.length + b] - product / totalWeight));
      }
    });
    expect(worst).toBeLessThan(1e-6);
  });

  test("the gradient is finite where a center lies on a row", () => {
    const { network, samples } = randomCase({ kernel, inputs: 6 });
    samples.x.data.set(network.centers);
    const gradient = parametersOf(network);
    withWorkspace((workspace) =>
      complete(
        new NetworkLoss(workspace, network, samples).evaluate(parametersOf(network), gradient),
      ),
    );
    expect(gradient.every(Number.isFinite)).toBe(true);
  });
});

test.each([1, 2])("the gradient of a normalized network with %i outputs is right", (outputs) => {
  expectTrueGradient({ normalized: true, outputs });
});

test("the gradient is right over many tiles and parts", () => {
  expectTrueGradient({ rows: 1501, units: 67, inputs: 5 }, "squared", 29);
  expectTrueGradient({ rows: 37, units: 1303, outputs: 2, kernel: "matern52" }, "squared", 401);
});

test("Levenberg-Marquardt finds the network behind clean data, and leaves a frozen group alone", () => {
  const { network, samples } = randomCase({ rows: 200, units: 2, inputs: 2, outputs: 2 });
  const truth = parametersOf(network);
  samples.y.data.set(outputsAt(network, truth, samples.x));
  const start = truth.map((value, i) => value + 0.1 * Math.sin(i));
  groupsOf(network, start).bias.set(network.tail);
  const { point } = withWorkspace((workspace) => {
    const loss = new NetworkLoss(workspace, network, samples);
    const scales = parameterScales(network, samples.x, ["bias"]);
    return [
      ...descendMarquardt({ workspace, random: createRandom(1) }, loss, start, scales),
    ].findLast(Boolean);
  });
  truth.forEach((value, i) => expect(point[i]).toBeCloseTo(value, 6));
  expect(groupsOf(network, point).bias).toEqual(network.tail);
});

test.each([1, 3])(
  "a batch of every row estimates the gradient of %i outputs closely",
  (outputs) => {
    const { network, samples } = randomCase({ rows: 701, units: 43, inputs: 7, outputs });
    const parameters = parametersOf(network);
    const [exact, estimated] = [parameters.slice(), parameters.slice()];
    withWorkspace((workspace) => {
      const loss = new NetworkLoss(workspace, network, samples, { smoothing: 3 });
      const value = complete(loss.evaluate(parameters, exact));
      expect(loss.estimate(parameters, estimated, 0, 701)).toBeCloseTo(value, 12);
    });
    exact.forEach((slope, i) => expect(estimated[i]).toBeCloseTo(slope, 5));
  },
);
