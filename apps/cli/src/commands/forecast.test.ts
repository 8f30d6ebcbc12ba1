import { expect, test } from "vitest";
import { cellsOf, createFolder } from "../rbf.fixture.js";

const { rbf, read } = createFolder();
const sales = (month: number) =>
  100 + 2 * month + [5, -3, 8, 0, -6, 1, 9, -4, 2, -7, 3, -8][month % 12];
const monthEnd = (month: number) =>
  new Date(Date.UTC(2010, month + 1, 0)).toISOString().slice(0, 10);

test("monthly rows, newest first and with one missing, are continued on the calendar", () => {
  const months = Array.from({ length: 120 }, (_, i) => 119 - i).filter((month) => month !== 30);
  const input = `month,sales\n${months.map((m) => `${monthEnd(m)},${sales(m)}`).join("\n")}`;
  const flags = "--trainer regularized --horizon 3 --out next.csv --plot next.svg --json";
  const { stdout, stderr } = rbf(`forecast - ${flags}`, input);
  const [header, ...rows] = cellsOf(read("next.csv"));
  expect(header).toEqual(["month", "predicted_sales", "lower_sales", "upper_sales"]);
  expect(rows.map(([day]) => day)).toEqual(["2020-01-31", "2020-02-29", "2020-03-31"]);
  rows.forEach(([, value], i) => expect(Math.abs(Number(value) - sales(120 + i))).toBeLessThan(1));
  const { season, backtest } = JSON.parse(stdout);
  expect([season, backtest.steps[0].seasonalNaive]).toEqual([12, 24]);
  expect(stderr).toMatch(/skips 1 step/);
  expect(read("next.svg")).toContain("sales");
});

test("rows with no target give the inputs' future and the horizon", () => {
  const price = (t: number) => (t * t * 7) % 11;
  const rows = Array.from(
    { length: 82 },
    (_, t) => `${price(t)},${t < 80 ? 50 - 3 * price(t) : ""}`,
  );
  const line = "forecast - --inputs price --trainer regularized --season 0 --json";
  const { forecast } = JSON.parse(rbf(line, `price,sold\n${rows.join("\n")}`).stdout);
  expect(forecast.map((point) => Math.round(point.forecast))).toEqual(
    [80, 81].map((t) => 50 - 3 * price(t)),
  );
});

test("two series in one file are refused rather than interleaved", () => {
  const rows = Array.from({ length: 40 }, (_, i) => `${monthEnd(i >> 1)},${i}`);
  const { status, stderr } = rbf("forecast -", `month,sales\n${rows.join("\n")}`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/same time on line 2 and line 3/)]);
});

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const packed = (time: number) => new Date(time).toISOString().slice(0, 10).replaceAll("-", "");

test.each([
  ["date", (i) => packed(Date.UTC(2023, 0, 12 + i)), "2023-03-01"],
  ["month", (i) => packed(Date.UTC(2020, i)).slice(0, 6), "2024-01-01"],
  ["when", (i) => `${2010 + (i >> 2)}Q${(i % 4) + 1}`, "2022-01-01"],
  ["when", (i) => `${MONTHS[i % 12]}-${String(98 + Math.floor(i / 12)).slice(-2)}`, "2002-01-01"],
])("%s in periods, newest first, is continued forward (%#)", (name, spell, next) => {
  const rows = Array.from({ length: 48 }, (_, i) => `${spell(i)},${100 + 2 * i}`).reverse();
  const input = `${name},sales\n${rows.join("\n")}`;
  const [point] = JSON.parse(rbf("forecast - --trainer regularized --json", input).stdout).forecast;
  expect([point.time, Math.round(point.forecast)]).toEqual([next, 196]);
});

test("days of a month are not taken for years, and the assumed order is stated", () => {
  const rows = Array.from({ length: 20 }, (_, i) => `Jan-${10 + i},${i}`);
  const line = "forecast - --trainer regularized --json";
  const { stdout, stderr } = rbf(line, `when,sales\n${rows.join("\n")}`);
  expect(JSON.parse(stdout).forecast[0].time).toBe(21);
  expect(stderr).toContain("oldest first, since no column holds times");
});

const DAY = 86_400_000;
const timesOf = (input: string, flags: string) =>
  JSON.parse(rbf(`forecast - --trainer regularized --json ${flags}`, input).stdout).forecast.map(
    ({ time }) => time,
  );

test.each([
  ["Chicago's days", "-05:00", "-06:00", 7, ["12-03", "12-04", "12-05"]],
  ["Sydney's working days", "+10:00", "+11:00", 5, ["12-03", "12-06", "12-07"]],
  ["London's working days", "+01:00", "+00:00", 5, ["12-03", "12-06", "12-07"]],
])("%s go on at local midnight after the clocks change", (_, before, after, week, next) => {
  const rows = Array.from({ length: 60 }, (_, i) => {
    const day = new Date(Date.UTC(2021, 9, 4) + i * DAY).toISOString().slice(0, 10);
    return `${day} 00:00:00${i < 35 ? before : after},${i}`;
  }).filter((_, i) => i % 7 < week);
  expect(timesOf(`date,value\n${rows.join("\n")}`, "--horizon 3")).toEqual(
    next.map((day) => `2021-${day}T00:00:00${after}`),
  );
});

test("hourly rows run on through the hour that the clocks repeat", () => {
  const rows = Array.from({ length: 40 }, (_, i) => {
    const [utc, offset] = [Date.UTC(2021, 9, 30, i), i < 25 ? 2 : 1];
    return `${new Date(utc + offset * 3_600_000).toISOString().slice(0, 19)}+0${offset}:00,${i}`;
  });
  expect(timesOf(`time,load\n${rows.join("\n")}`, "--horizon 1")).toEqual([
    "2021-10-31T17:00:00+01:00",
  ]);
});

test("a text input is a category, and its future rows count", () => {
  const weather = (t: number) => ["sun", "rain", "Snow"][Math.floor(t ** 1.5) % 3];
  const holiday = (t: number) => (t % 13 === 3 ? "fair" : "");
  const sold = (t: number) =>
    50 + { sun: 9, rain: -4, Snow: 0 }[weather(t)]! + (holiday(t) ? 20 : 0);
  const rows = Array.from({ length: 124 }, (_, t) => [
    weather(t),
    holiday(t),
    t < 120 ? sold(t) : "",
  ]);
  const line = "forecast - --inputs weather holiday --trainer regularized --season 0 --json";
  const { forecast } = JSON.parse(rbf(line, `weather,holiday,sold\n${rows.join("\n")}`).stdout);
  expect(forecast.map((point) => Math.round(point.forecast))).toEqual(
    [120, 121, 122, 123].map(sold),
  );
});
