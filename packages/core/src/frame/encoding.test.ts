import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal, sample, wave } from "../testing/samples.fixture.js";
import { spline } from "../testing/spline.fixture.js";
import { train } from "../training/train.js";

const radians = (degrees) => (degrees * Math.PI) / 180;

test("a periodic input wraps, and is learned across its seam", () => {
  const x = Array.from({ length: 21 }, (_, hour) => hour + 2);
  const truth = (hour) => Math.cos(radians(15 * hour) + 1);
  const model = train(
    spline,
    { x, y: x.map(truth), inputNames: ["Hour"] },
    { periodic: { hour: 24 } },
  );
  expect(model.predictOne(0)).toBeCloseTo(truth(0), 6);
  const property = fc.property(fc.nat(23), fc.integer({ min: -99, max: 99 }), (hour, days) => {
    expect(model.predictOne(hour + 24 * days)).toBeCloseTo(model.predictOne(hour), 9);
  });
  fc.assert(property, { seed: 1 });
});

test("on the sphere -180 and 180 give one value, as does every longitude at a pole", () => {
  const x = sample(80, 2, wave).x.map(([a, b]) => [360 * a - 180, 160 * b - 80]);
  const truth = ([east, north]) => Math.exp(Math.cos(radians(north)) * Math.sin(radians(east)));
  const model = train(spline, { x, y: x.map(truth) }, { sphere: [0, 1] });
  expect(model.predictOne([-180, 20])).toBe(model.predictOne([180, 20]));
  expect(model.predictOne([180, 20])).toBeCloseTo(1, 1);
  expect(model.predictOne([10, 90])).toBeCloseTo(model.predictOne([-120, 90]), 12);
});

test("an empty angle is filled with the mean direction", () => {
  const rows = [350, 10, 340, 20, null].map((wind, y) => ({ wind, y }));
  const model = train(spline, { rows, target: "y" }, { periodic: { wind: 360 } });
  expect(model.predictOne({ wind: null })).toBeCloseTo(model.predictOne({ wind: 0 }), 9);
  expect(model.predictOne({ wind: 0 })).toBeCloseTo(4, 0);
});

test("an exact name wins over one that differs in case", () => {
  const data = { ...sample(20, 2, wave), inputNames: ["T", "t"] };
  const model = train(spline, data, { periodic: { t: 1 } });
  expect(model.predictOne([0.5, 1.25])).toBe(model.predictOne([0.5, 0.25]));
});

test.each([
  [{ periodic: { eest: 360 } }, 'Did you mean "east"'],
  [{ periodic: { site: 2 } }, "is text"],
  [{ sphere: ["north", "east"] }, "-90 to 90"],
  [{ sphere: ["east", "north"], periodic: { east: 360 } }, "Name it once"],
])("%j is refused", (options, words) => {
  const rows = [0, 1, 2, 3].map((y) => ({ east: 50 * y * y, north: y * y, site: "ab"[y % 2], y }));
  expect(refusal(() => train(spline, { rows, target: "y" }, options)).message).toContain(words);
});
