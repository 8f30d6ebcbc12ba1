import { createRandom } from "@rbf/core";
import { bindKernel, complete, createMatrix, squaredDistance } from "@rbf/core/fitting";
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

describe.each([
  ["the likelihood", likelihood],
  ["the cross entropy", crossEntropy],
])("%s", (_, criterion) => {
  const verdictAt = (at, smoothing = 0.1) =>
    withWorkspace((workspace) => {
      const { points, pullBack } = placeRows(workspace, inputs, at, x);
      const kernel = bindKernel("matern32", 3);
      const verdict = complete(
        judge(workspace, { ...blocks, x: points }, criterion, kernel, smoothing),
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
