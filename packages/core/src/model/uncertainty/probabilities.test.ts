import { expect, test } from "vitest";
import { indexOfMax, sum } from "../../base/statistics.js";
import { refusal, sample, wave } from "../../testing/samples.fixture.js";
import { spline } from "../../testing/spline.fixture.js";
import { train } from "../../training/train.js";

function chances([a, b]) {
  const odds = [6 * a, 6 * b, 3].map(Math.exp);
  return odds.map((each) => each / sum(odds));
}

function draw(row, random) {
  const [first, second] = chances(row);
  const luck = random.uniform();
  return luck < first ? "a" : luck < first + second ? "b" : "c";
}

const data = sample(600, 2, draw);
const unseen = sample(3000, 2, draw, 2);
const logLoss = (rows) =>
  -sum(rows.map((p, i) => Math.log(p["abc".indexOf(unseen.y[i])]))) / rows.length;

test.each([true, false])(
  "log-loss is near the true chances' (trainer's held-out: %s)",
  (heldOut) => {
    const model = train(spline, data, { ridge: 10, heldOut, uncertainty: true });
    const probabilities = model.predictProbabilities(unseen.x);
    expect(logLoss(probabilities)).toBeLessThan(logLoss(unseen.x.map(chances)) + 0.03);
  },
);

test("they sum to 1, agree with predict, and are right as often as they say", () => {
  const model = train(spline, data, { ridge: 10 });
  const labels = model.predict(unseen.x);
  const bins = [0, 1, 2].map(() => ({ said: 0, right: 0, rows: 0 }));
  model.predictProbabilities(unseen.x).forEach((row, i) => {
    const best = indexOfMax(row);
    expect([sum(row).toFixed(12), model.classes[best]]).toEqual(["1.000000000000", labels[i]]);
    const bin = bins[row[best] < 0.6 ? 0 : row[best] < 0.8 ? 1 : 2];
    bin.said += row[best];
    bin.right += Number(labels[i] === unseen.y[i]);
    bin.rows++;
  });
  for (const { said, right, rows } of bins)
    expect(Math.abs(said - right) / rows).toBeLessThan(0.06);
});

test("a fit that learned only noise is not sure of itself", () => {
  const model = train(
    spline,
    sample(200, 2, (_, random) => random.uniform() < 0.5),
  );
  expect(Math.max(...model.predictProbabilities(sample(50, 2, wave, 2).x).flat())).toBeLessThan(
    0.7,
  );
});

test("classes that never overlap are likely but not certain, and doubtful far from the data", () => {
  const model = train(
    spline,
    sample(60, 1, ([a]) => a > 0.5),
  );
  const [[, near], [, far]] = model.predictProbabilities([0.9, 50]);
  expect(near).toBeGreaterThan(0.95);
  expect(near).toBeLessThan(1 - 1e-6);
  expect(far).toBeCloseTo(0.5, 1);
});

test("far from the data a rare class is as rare as it was in the rows", () => {
  const rare = sample(800, 2, ([a], random) => random.uniform() < 0.06 * a);
  const share = rare.y.filter(Boolean).length / 800;
  const model = train(spline, rare, { ridge: 100 });
  const risks = model
    .predictProbabilities([1.3, 2, -4, 50].map((a) => [a, 0.5]))
    .map((row) => row[1]);
  expect(Math.max(...risks)).toBeLessThan(3 * share);
  expect(risks[3] / share).toBeCloseTo(1, 1);
});

test("a lone class, or one that a fold never saw, still gets a probability", () => {
  const options = { heldOut: false, uncertainty: true };
  const lone = train(spline, { x: [1, 2, 3], y: ["a", "a", "a"] }, options);
  expect(lone.predictProbabilities([2])).toEqual([[1]]);
  const rare = train(spline, { x: [1, 2, 3, 4, 5, 6], y: "aaabbc".split("") }, options);
  expect(Math.min(...rare.predictProbabilities([2])[0])).toBeGreaterThan(0);
});

test("numbers have no probabilities, classes no intervals, and scores are not passed off as any", () => {
  const few = sample(30, 2, draw);
  const numbers = train(spline, sample(30, 2, wave));
  expect(refusal(() => numbers.predictProbabilities(few.x)).message).toContain("predictInterval");
  expect(refusal(() => train(spline, few).predictInterval(few.x)).code).toBe("unsupported");
  const plain = train(spline, few, { heldOut: false });
  expect(refusal(() => plain.predictProbabilities(few.x)).option).toBe("uncertainty");
});
