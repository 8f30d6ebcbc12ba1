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
