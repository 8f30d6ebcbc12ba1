import { createRandom } from "@rbf/core";
import { expect, test } from "vitest";
import { findSeason } from "./season.js";
import { readSeries } from "./series.js";

const random = createRandom(7);
const seasonOf = (series: number[]) => findSeason(readSeries({ series }));
const listOf = (length: number, at: (t: number) => number) =>
  Array.from({ length }, (_, t) => at(t));
const wave = (t: number, length: number) => Math.sin((2 * Math.PI * t) / length);

/** Noise that keeps a share of its last value; all of it makes a random walk. */
function noise(length: number, memory: number): number[] {
  let value = 0;
  return listOf(length, () => (value = memory * value + random.normal()));
}

test("noise is seldom given a season", () => {
  const seasons = [-0.4, 0, 0.6, 0.9, 1].flatMap((memory) =>
    listOf(60, (i) => seasonOf(noise(40 + i, memory))),
  );
  expect(seasons.filter(Boolean).length).toBeLessThan(0.04 * seasons.length);
});

test("a day's season is found in weather that moves far more", () => {
  const hourly = () => noise(720, 0.99).map((value, t) => 0.5 * value + 1.2 * wave(t, 24));
  expect(listOf(3, () => seasonOf(hourly()))).toEqual([24, 24, 24]);
});

test.each([
  ["weekends, on a trend", 7, 90, (t) => t / 5 - (t % 7 > 4 ? 4 : 0)],
  ["one busy month, in three years", 12, 36, (t) => (t % 12 === 11 ? 15 : 0)],
  ["a wave whose double is a calendar's", 30, 300, (t) => 4 * wave(t, 30)],
  ["days within weeks", 168, 700, (t) => wave(t, 24) * (t % 168 < 120 ? 12 : 2)],
  ["a year of weeks, with gaps", 52, 300, (t) => (t % 11 === 5 ? NaN : 5 * wave(t, 52))],
])("%s has a season of %i", (_, season, length, pattern) => {
  expect(seasonOf(noise(length, 0.5).map((value, t) => value + pattern(t)))).toBe(season);
});

test("with no noise, a repeat is a season and a line or a constant is none", () => {
  const shapes = [(t) => t % 2, (t) => wave(t, 9), (t) => 1e6 + 0.1 * t, () => 0.1, (t) => t * t];
  expect(shapes.map((shape) => seasonOf(listOf(60, shape)))).toEqual([2, 9, 0, 0, 0]);
});

test("a series that is nearly all gaps has none", () => {
  expect(seasonOf(listOf(60, (t) => (t % 2 ? NaN : wave(t, 12))))).toBe(0);
});

test.each([4, 7, 12, 52])("a season of %i is found under a trend", (season) => {
  const wave = (t: number) => t / 5 + Math.sin((2 * Math.PI * t) / season) + Math.sin(t * t) / 10;
  expect(seasonOf(listOf(300, (t) => wave(t)))).toBe(season);
});

test("noise, a random walk and a straight line have no season", () => {
  const noise = listOf(300, (t) => Math.sin(t ** 2.5));
  let total = 0;
  const others = [noise, noise.map((step) => (total += step)), noise.map((_, t) => t / 10)];
  expect(others.map(seasonOf)).toEqual([0, 0, 0]);
});
