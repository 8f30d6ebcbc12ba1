import fc from "fast-check";
import { expect, test } from "vitest";
import { embedLags } from "./lags.js";

test("each row holds the values before its target, and none touches a gap", () => {
  const data = { series: [1, 2, 3, NaN, 5, 6, 7], inputs: { u: [10, 20, 30, 40, 50, 60, 70] } };
  expect(embedLags(data, { lags: 2, inputLags: [0] })).toEqual({
    x: [
      [2, 1, 30],
      [6, 5, 70],
    ],
    y: [3, 7],
    inputNames: ["y_lag1", "y_lag2", "u_lag0"],
    targetNames: ["y"],
    times: [2, 6],
  });
});

test("on a series that counts, the target leads each lag by the lag and the steps ahead", () => {
  const series = Array.from({ length: 50 }, (_, t) => t);
  const small = fc.integer({ min: 1, max: 20 });
  fc.assert(
    fc.property(fc.uniqueArray(small, { minLength: 1 }), small, (lags, ahead) => {
      const { x, y } = embedLags({ series }, { lags, ahead });
      expect(y).toHaveLength(50 - Math.max(...lags) - ahead + 1);
      expect(x).toEqual(y.map((target) => lags.map((lag) => target - lag - ahead + 1)));
    }),
    { seed: 1 },
  );
});

test("lags longer than the series are refused", () => {
  expect(() => embedLags({ series: [1, 2, 3] }, { lags: 3 })).toThrow(/longer series/);
});
