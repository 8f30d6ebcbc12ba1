import { createRandom } from "@rbf/core";
import {
  bindKernel,
  complete,
  createMatrix,
  evaluateNetwork,
  pickRows,
  pickSamples,
  range,
  solveWithJitter,
  squaredDistance,
  subtract,
  sum,
} from "@rbf/core/fitting";
import { applyTransforms, withWorkspace } from "@rbf/core/internal";
import { judge } from "./criterion.js";
import { crossEntropy } from "./leave-one-out.js";
import { likelihood } from "./likelihood.js";
import { describeInputs, placeRows, plainMetric, transformsOf } from "./metric.js";
import { describe, expect, test } from "vitest";

const ROWS = 30;
const random = createRandom(3);
const draw = (count, next) => Float64Array.from({ length: count }, next);
const x = createMatrix(
  ROWS,
  3,
  draw(3 * ROWS, (_, at) => (at % 3 ? random.normal() : Math.exp(random.normal()))),
);
const y = createMatrix(
  ROWS,
  2,
  draw(2 * ROWS, (_, at) =>
    Number(x.data[3 * (at >> 1) + 1] > 0.3 * Math.sin(at >> 1) === (at % 2 === 0)),
  ),
);
const blocks = {
  y,
  ends: [12, ROWS],
  weights: draw(ROWS, () => random.uniform(0.5, 2)),
  scatter: createMatrix(
    ROWS,
    2,
    draw(2 * ROWS, () => random.uniform(0, 0.01)),
  ),
  degreesOfFreedom: draw(ROWS, () => 1),
};
const inputs = describeInputs(x, { inputNames: ["a", "b", "c"] });
const metric = {
  ...plainMetric(inputs, inputs.lengthScales[0]),
  stretches: draw(3, () => 0.3 * random.normal()),
  warps: draw(6, () => 0.3 * random.normal()),
  mixing: draw(9, () => 0.3 * random.normal()),
};

const singly = [new Int32Array(12).fill(1), new Int32Array(18).fill(1)];
const grouped = [Int32Array.of(3, 1, 4, 4), Int32Array.of(1, 6, 2, 5, 4)];

describe.each([
  ["the likelihood", likelihood, singly],
  ["the cross entropy", crossEntropy, singly],
  ["the cross entropy of held-out groups", crossEntropy, grouped],
])("%s", (_, criterion, runs) => {
  const verdictAt = (at, smoothing = 0.1) =>
    withWorkspace((workspace) => {
      const { points, pullBack } = placeRows(workspace, inputs, at, x);
      const kernel = bindKernel("matern32", 3);
      const verdict = complete(
        judge(workspace, { ...blocks, runs, x: points }, criterion, kernel, smoothing),
      );
      return { ...verdict, slopes: pullBack(verdict.inputSlopes) };
    });
  const STEP = 1e-4;
  const slopeOf = (lossAt) => (lossAt(STEP) - lossAt(-STEP)) / (2 * STEP);

  test.each(["width", "stretches", "warps", "mixing"])(
    "has the slopes in %s that finite differences give",
    (part) => {
      const { slopes } = verdictAt(metric);
      metric[part].forEach((value, k) => {
        const lossAt = (step) =>
          verdictAt({ ...metric, [part]: metric[part].with(k, value + step) }).loss;
        expect(slopes[part][k]).toBeCloseTo(slopeOf(lossAt), 2);
      });
    },
  );

  test("has the slope in the smoothing that finite differences give", () => {
    const lossAt = (step) => verdictAt(metric, 0.1 * Math.exp(step)).loss;
    expect(verdictAt(metric).smoothingSlope).toBeCloseTo(slopeOf(lossAt), 2);
  });
});

test("the saved transforms keep the distances that the search saw", () => {
  const searched = withWorkspace((workspace) => placeRows(workspace, inputs, metric, x).points);
  const saved = applyTransforms(transformsOf(inputs, metric), x);
  for (let i = 1; i < ROWS; i++) {
    expect(squaredDistance(saved, 0, saved, i)).toBeCloseTo(
      squaredDistance(searched, 0, searched, i),
      10,
    );
  }
});

test("a run's errors and its share of the likelihood are those of a fit without it", () =>
  withWorkspace((workspace) => {
    const kernel = bindKernel("matern32", 3);
    const rowsFrom = (first) => ({
      ...pickSamples({ ...blocks, x }, range(ROWS).subarray(first)),
      ends: [ROWS - first],
      runs: [Int32Array.of(2, ...new Array(ROWS - first - 2).fill(1))],
      scatter: createMatrix(ROWS - first, 2),
      degreesOfFreedom: new Float64Array(ROWS - first),
    });
    const [all, rest] = [0, 2].map((first) =>
      complete(judge(workspace, rowsFrom(first), likelihood, kernel, 0.1)),
    );
    const system = { kernel, smoothing: 0.1, width: 1, degree: 0 };
    const { network } = complete(solveWithJitter(workspace, rowsFrom(2), system));
    const outputs = evaluateNetwork(workspace, network, pickRows(x, [0, 1]));
    subtract(pickRows(y, [0, 1]), outputs).data.forEach((error, at) =>
      expect(all.errors.data[at]).toBeCloseTo(error, 8),
    );
    // The loss leaves out half a nat for each row, and fits the amplitude afresh.
    expect(sum(all.rowLosses.subarray(0, 2))).toBeCloseTo(all.loss - rest.loss + 1, 1);
  }));
