// What a saved model holds of its training rows; the manual lists it.
import { expect, test } from "vitest";
import { createRandom } from "../base/random.js";
import { fitMean } from "../training/mean-fit.js";
import { spline } from "../testing/spline.fixture.js";
import { train } from "../training/train.js";

const random = createRandom(1);
const x = Array.from({ length: 3000 }, () => [random.uniform(), random.uniform()]);
const y = x.map(([a, b]) => a + b + random.normal());
// Its predictor holds no rows, so whatever the file has of them is core's doing.
const mean = { ...spline, fit: fitMean };

function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [];
}

test("a model without uncertainty data holds no sample of the rows", () => {
  const saved = JSON.parse(JSON.stringify(train(mean, { x, y }, { uncertainty: false })));
  expect(saved.uncertainty).toBeUndefined();
  expect(numbersIn(saved).length).toBeLessThan(60);
});

test("uncertainty data holds only rounded averages of five rows or more", () => {
  const saved = JSON.parse(JSON.stringify(train(mean, { x, y }, { uncertainty: true })));
  const { rows, anchors, offsets, intervals, ...others } = saved.uncertainty;
  const { rootErrors, ...calibration } = intervals;
  expect(rows).toBeLessThanOrEqual(3000 / 5);
  expect([anchors.length, offsets.length, rootErrors.length]).toEqual([2 * rows, rows, rows]);
  expect([...anchors, ...offsets].filter((value) => value !== Number(value.toFixed(3)))).toEqual(
    [],
  );
  expect(rootErrors.filter((root) => root < 0 || root !== Number(root.toPrecision(2)))).toEqual([]);
  expect(numbersIn([others, calibration]).length).toBeLessThan(250);
});
