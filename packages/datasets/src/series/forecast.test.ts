// By their paths, since those packages depend on this one for their own tests.
import { regularized } from "../../../train-exact/dist/index.js";
import { ols } from "../../../train-ols/dist/index.js";
import { expect, test } from "vitest";
import { backtest, forecast } from "./forecast.js";

const listOf = (length: number, at: (t: number) => number) =>
  Array.from({ length }, (_, t) => at(t));
const jitter = (t: number) => Math.sin(t ** 2.5);

test("a chaotic map, which no linear rule predicts, is followed for several steps", () => {
  const values = [0.1, 0.3];
  for (let t = 2; t < 304; t++) values.push(1 - 1.4 * values[t - 1] ** 2 + 0.3 * values[t - 2]);
  const result = forecast(regularized, { series: values.slice(0, 300) }, { horizon: 4 });
  result.values.forEach((value, i) => expect(value).toBeCloseTo(values[300 + i], 1));
});

test("a trend is carried past the values seen, through gaps and past one at the end", () => {
  const truth = (t: number) => t + 5 * Math.sin((Math.PI * t) / 6);
  const series = listOf(150, (t) => ([40, 41, 90, 149].includes(t) ? NaN : truth(t)));
  const { values, recipe } = forecast(regularized, { series }, { horizon: 24 });
  expect(recipe.season).toBe(12);
  values.forEach((value, i) => expect(Math.abs(value - truth(150 + i))).toBeLessThan(1.5));
});

test("the naive errors match a hand calculation", () => {
  const series = listOf(100, (t) => 2 * t + (t % 2 ? 3 : -3));
  const { start, steps } = backtest(regularized, { series }, { horizon: 3, season: 2 });
  expect(start).toBe(80);
  expect(steps.map(({ forecasts }) => forecasts)).toEqual([20, 19, 18]);
  expect(steps[0].naive).toBeCloseTo(Math.sqrt((8 ** 2 + 4 ** 2) / 2), 12);
  expect(steps.map(({ seasonalNaive }) => seasonalNaive)).toEqual([4, 4, 8]);
});

test("the tested values have no part in the settings, and noise cannot be predicted", () => {
  const series = listOf(150, (t) => (t % 7 === 3 ? NaN : jitter(t)));
  const found = backtest(regularized, { series });
  const changed = series.map((value, t) => (t >= found.start ? 50 * value + t : value));
  expect(backtest(regularized, { series: changed }).recipe).toEqual(found.recipe);
  expect(found.steps[0].rmse).toBeGreaterThan(0.8 * Math.SQRT1_2);
});

test("an input's delay is found, and its future is not used unless it was given", () => {
  const [cause, series] = [listOf(200, jitter), listOf(200, (t) => 3 * jitter(Math.abs(t - 2)))];
  const { recipe, steps } = backtest(regularized, { series, inputs: { cause } }, { horizon: 3 });
  expect(recipe.inputLags.cause).toContain(2);
  expect(steps[1].rmse).toBeLessThan(0.1);
  expect(steps[2].rmse).toBeGreaterThan(1);
});

test("a count that dwindles stops at 0, and a constant stays as it is", () => {
  const series = listOf(42, (t) => Math.max(0, 42 - 2 * Math.abs(t - 22)));
  const { values } = forecast(
    regularized,
    { series },
    { horizon: 9, difference: "first", lags: 1 },
  );
  expect(Math.min(...values)).toBe(0);
  const constant = forecast(regularized, { series: listOf(12, () => 7) }, { horizon: 2 });
  expect([...constant.values]).toEqual([7, 7]);
});

test.each([
  [{ series: [1, 2, 3] }, {}, /at least 10/],
  [{ series: listOf(30, jitter) }, { horizon: 0 }, /"horizon" cannot be 0/],
  [{ series: listOf(30, jitter) }, { lags: 29 }, /shorter lags/],
  [{ series: listOf(30, jitter), inputs: { u: [1] } }, {}, /"u" has 1 value/],
])("bad input is refused with its remedy (%#)", (data, options, message) => {
  expect(() => forecast(regularized, data, options)).toThrow(message);
});

test("a trainer that has an option for rows in time order is told that they are", () => {
  const told = new Set();
  const trainer = {
    ...ols,
    fit: (problem, options) => (told.add(options.series), ols.fit(problem, options)),
  };
  forecast(trainer, { series: listOf(40, jitter) }, { lags: 2, difference: "none" });
  expect([...told]).toEqual([true]);
});
