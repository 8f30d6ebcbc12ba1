import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readTable, tableToCsv, writeCsv } from "./index.js";

test.each([
  "=1+1",
  "+SUM(A1)",
  "-2+3",
  "@name",
  " =1",
  "\t1",
  "=1\n2",
  "-1\n+2",
  "-ve",
  "-1 A1",
  "-1+cmd|x",
])("%j cannot run as a formula", (text) => {
  expect(writeCsv([[text]])).toBe(`"'${text}"\n`);
});

test("signed numbers stay numbers, at full precision", () => {
  expect(writeCsv([[-0.1 - 0.2, "-1.5e-3", "+7", "-1,5", "-", NaN, null]])).toBe(
    '-0.30000000000000004,-1.5e-3,+7,"-1,5",-,,\n',
  );
  expect(writeCsv([[-1.5, "a;=b"]], { delimiter: ";", decimal: "," })).toBe('-1,5;"a;=b"\n');
});

test("Papa Parse reads any text back, with at most an apostrophe added", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 ",;\t\n\r=-'.split("")) });
  const property = fc.property(fc.array(text, { minLength: 2 }), (row) => {
    const [read] = Papa.parse(writeCsv([row]), { delimiter: ",", newline: "\n" }).data;
    expect(read.map((cell) => cell.replace(/^'/, ""))).toEqual(row);
    expect(read.filter((cell) => /^\s*(=|-.*[a=])/s.test(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("a negative amount with its unit is left as it is", () => {
  expect(writeCsv([["-5 °C", "-2.5 m/s", "+3%", "-$4"]])).toBe("-5 °C,-2.5 m/s,+3%,-$4\n");
});

test.each([",", ";", "\t", " "])("any text reads back the same, between %j", async (delimiter) => {
  const lineEnds = delimiter === " " ? "" : "\n";
  const text = fc.string({ unit: fc.constantFrom(...`a1 ',;\t=-@${lineEnds}`.split("")) });
  const property = fc.asyncProperty(fc.array(text, { minLength: 1 }), async (texts) => {
    const rows = texts.map((cell, i) => [String(i), cell, "1"]);
    const csv = writeCsv([["n", "=name", "one"], ...rows], { delimiter });
    const file = await readTable(csv, { delimiter, header: 1, only: [] });
    expect([file.header[1], await file.cells()]).toEqual(["=name", rows]);
  });
  await fc.assert(property, { seed: 1 });
});

test("a table is written with its header, ISO dates and empty cells", () => {
  const columns = [
    { name: "day", type: "date", values: Float64Array.of(0, NaN, 1000) },
    { name: "=y", type: "text", values: ["a", "b", null] },
  ];
  expect(tableToCsv({ rows: 3, columns })).toBe(
    `day,"'=y"\n1970-01-01,a\n,b\n1970-01-01T00:00:01.000Z,\n`,
  );
});
