import { utils, write } from "@e965/xlsx";
import { afterEach, expect, test, vi } from "vitest";
import { readTable } from "./index.js";
import { fixture, read } from "./reading.fixture.js";

const MARCH = Date.UTC(2024, 2, 1);
const steps = (count, step) => Array.from({ length: count }, (_, i) => MARCH + i * step);

function workbook(rows, extras = {}, bookType = "xlsx") {
  const book = utils.book_new();
  utils.book_append_sheet(book, { ...utils.aoa_to_sheet(rows), ...extras });
  return write(book, { type: "buffer", bookType });
}

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["dates-1904", "day", steps(12, 86_400_000)],
  ["packed-dates", "day", steps(12, 86_400_000)],
  ["ten-minutes", "time", steps(240, 600_000)],
  ["iso-cells", "time", steps(240, 3_600_000)],
])("%s.xlsx has its dates to the millisecond, in any time zone", async (name, column, times) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const { table } = await readTable(fixture(`${name}.xlsx`));
  expect(table.columns[0]).toMatchObject({
    name: column,
    type: "date",
    values: Float64Array.from(times),
  });
});

test("durations are seconds", async () => {
  const { table, notices } = await readTable(fixture("durations.xlsx"));
  expect(table.columns[1].type).toBe("number");
  expect([...table.columns[1].values].slice(0, 2)).toEqual([187, 247]);
  expect(notices).toEqual(['Read the durations in "lap" as seconds.']);
});

test.each([
  ["h:mm AM/PM", 0.75, "18:00:00"],
  ["h:mm", 45_352.5, "2024-03-01T12:00:00.000Z"],
  ["mm:ss.0", 90.5 / 86_400, "90.5"],
  ["[h]:mm", 1.5, "129600"],
  ["[$-409]mmmm", 45_352, "2024-03-01"],
  ["d/m/yyyy", 59, "1900-02-28"],
  ['0.0 "days"', 3, "3"],
  ["[Red]0.00E+00", 3, "3"],
])("in the format %s, %d is %s", async (z, v, text) => {
  const file = await readTable(
    workbook([
      ["x", "y"],
      [{ t: "n", v, z }, 1],
    ]),
  );
  expect((await file.cells())[0][0]).toBe(text);
});

test("a chart or a hidden sheet is passed over, and a hidden one can be named", async () => {
  const charted = await readTable(fixture("chart-sheet.xlsx"));
  expect([charted.table.rows, ...charted.notices]).toEqual([9, 'Read sheet "Data", not "Other".']);
  expect((await read(fixture("hidden-sheet.xlsx"))).y[1]).toBe(1);
  expect((await read(fixture("hidden-sheet.xlsx"), { sheet: "Lookup" })).y[1]).toBe(100);
});

test("a label merged down is on each of its rows, and a title merged across stays a title", async () => {
  const sites = ["north", "south", "east"].flatMap((site) => Array(4).fill(site));
  expect((await read(fixture("merged-cells.xlsx"))).site).toEqual(sites);
  const titled = workbook([["Survey"], ["x", "y"], [1, 2]], {
    "!merges": [utils.decode_range("A1:B1")],
  });
  expect(await read(titled)).toEqual({ x: [1], y: [2] });
});

test("formulas with no saved result are refused by their column, unless it is not used", async () => {
  const bytes = fixture("uncached-formulas.xlsx");
  await expect(readTable(bytes)).rejects.toThrow(/"z".*formulas.*without their results/);
  expect((await read(bytes, { ignore: ["z"] })).y[2]).toBe(4);
  expect((await read(bytes, { only: ["x", "y"] })).y[2]).toBe(4);
  const zero = { t: "n", v: 0, f: "A2-A2" };
  expect(
    (
      await read(
        workbook([
          ["x", "y"],
          [1, zero],
          [2, zero],
        ]),
      )
    ).y,
  ).toEqual([0, 0]);
});

test("an error cell is named, and #N/A is empty", async () => {
  const withError = (v) =>
    workbook([
      ["x", "y"],
      [1, 1],
      [2, 2],
      [3, { t: "e", v }],
      [4, 4],
    ]);
  expect((await read(withError(0x2a))).y).toEqual([1, 2, NaN, 4]);
  await expect(readTable(withError(0x07))).rejects.toThrow('line 4: "#DIV/0!"');
});

test("other spreadsheets are refused by name, and a damaged workbook as that", async () => {
  await expect(readTable(workbook([[1]], {}, "xls"))).rejects.toThrow("such as xls");
  await expect(readTable(workbook([[1]], {}, "ods"))).rejects.toThrow("an ods spreadsheet");
  await expect(readTable(fixture("durations.xlsx").subarray(0, 4000))).rejects.toThrow(
    "not a sound xlsx",
  );
});
