import fc from "fast-check";
import { expect, test } from "vitest";
import { plainSpelling } from "./cells.js";
import { tableFromRecords } from "./records.js";

const columnOf = (cells) => tableFromRecords(cells.map((x) => ({ x }))).columns[0];

test.each([
  [
    [1, "2.5", " -3e2 ", "", null, undefined, NaN, "NA", "-"],
    "number",
    [1, 2.5, -300, ...Array(6).fill(NaN)],
  ],
  [[new Date(5), "1970-01-02", "1970-01-01 01:00+01", ""], "date", [5, 86_400_000, 0, NaN]],
  [[true, false, null], "text", ["true", "false", null]],
  [["None", "Na", "NA", " a "], "text", ["None", "Na", null, "a"]],
  [[1, 2, "3+", 1, "3+"], "text", ["1", "2", "3+", "1", "3+"]],
  [["a", "b", 7], "text", ["a", "b", "7"]],
])("%j is a column of type %s", (cells, type, values) => {
  const column = columnOf(cells);
  expect([column.type, [...column.values]]).toEqual([type, values]);
});

test("one mistyped number is an error with its row, however long the column", () => {
  const cells = fc.array(fc.nat(5), { minLength: 2, maxLength: 60 });
  const property = fc.property(cells, fc.nat(), (numbers, at) => {
    const row = at % numbers.length;
    expect(() => columnOf(numbers.with(row, "1O"))).toThrow(`Column "x", row ${row}: "1O"`);
  });
  fc.assert(property, { seed: 1 });
});

test("infinity, nested values and rows that are not records are refused by row", () => {
  expect(() => columnOf([1, -Infinity])).toThrow('row 1: "-Infinity" is not a finite number');
  expect(() => columnOf([1, [2]])).toThrow("row 1 holds a list");
  expect(() => tableFromRecords([{ x: 1 }, [1]])).toThrow("Row 1 is not a record");
});

test("an unused column cannot be an error", () => {
  const rows = [{ x: 1 }, { x: 2 }, { x: "oops" }, { x: Object.create(null) }];
  expect(tableFromRecords(rows, () => false).columns[0].type).toBe("text");
});

test("names that objects inherit are ordinary names", () => {
  const { columns } = tableFromRecords(JSON.parse('[{"__proto__":1,"constructor":2},{}]'));
  expect(columns.map(({ name, values }) => [name, ...values])).toEqual([
    ["__proto__", 1, NaN],
    ["constructor", 2, NaN],
  ]);
});

test("ISO dates agree with Date", () => {
  const dates = fc.date({
    min: new Date("0001-01-01"),
    max: new Date("9999-01-01"),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(dates, (date) => plainSpelling.date(date.toISOString()) === date.getTime()),
    { seed: 1 },
  );
  expect(plainSpelling.date("2021-02-29")).toBeNaN();
});
