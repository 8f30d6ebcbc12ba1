import { expect, test } from "vitest";
import { learnColumns } from "./learn-columns.js";
import { readColumns } from "./read-columns.js";
import { tableFromRecords } from "./records.js";

const learn = (rows, choice = {}) =>
  learnColumns(tableFromRecords(rows), { target: ["y"], ...choice });
const many = (count, record) => Array.from({ length: count }, (_, i) => ({ ...record(i), y: i }));
const ROWS = [
  { size: 1, color: "red", y: "Yes" },
  { size: 900, color: "green", y: null },
  { size: null, color: "Red", y: "yes" },
  { size: 5, color: "blue", y: "no" },
  { size: 3, color: "", y: "yes" },
  { size: 3, color: "red", y: "no" },
];

test("gaps are filled from the rows that have a target, and each repair is counted", () => {
  const { inputs, x, targets, sourceRows, repairs } = learn(ROWS);
  expect(inputs).toEqual([
    { name: "size", type: "number", fill: 3 },
    { name: "color", type: "category", levels: ["blue", "red"], shares: [0.25, 0.75] },
  ]);
  expect([...x.data]).toEqual([1, 1, 3, 1, 5, 0, 3, -1, 3, 1]);
  expect(targets[0].values).toEqual(["yes", "yes", "no", "yes", "no"]);
  expect([...sourceRows]).toEqual([0, 2, 3, 4, 5]);
  expect(repairs.map(({ kind, count, column }) => [kind, count, column])).toEqual([
    ["missing-target", 1, undefined],
    ["filled-missing", 1, "size"],
    ["merged-labels", 1, "color"],
    ["filled-missing", 1, "color"],
    ["merged-labels", 1, "y"],
  ]);
});

test("weights count as repeated rows", () => {
  const weighted = learn(ROWS, { weights: Float64Array.of(1, 1, 1, 2, 1, 1) });
  expect(weighted.inputs).toEqual(learn([...ROWS, ROWS[3]]).inputs);
});

test("identifiers, prose and empty columns are left out, and coordinates are not", () => {
  const rows = many(50, (i) => ({
    "": i,
    PassengerId: 7 * i,
    "Sample No.": i + 1,
    order_number: 5000 + 37 * i,
    "Parcel #": 900 - i,
    Auftragsnummer: i,
    code: `K${i}`,
    remark: i < 5 ? `seen on the way home, day ${i}` : "",
    blank: null,
    year: 1900 + i,
    t: i,
    atomic_number: i + 1,
    Weber_number: 25 * i,
    "cycle no.": i,
    employee_num: 40 + i * i,
    wavenumber: 3000 + i,
    grid: i,
    site_id: i % 3,
  }));
  expect(learn(rows).inputs.map(({ name }) => name)).toEqual([
    "year",
    "t",
    "atomic_number",
    "Weber_number",
    "cycle no.",
    "employee_num",
    "wavenumber",
    "grid",
    "site_id",
  ]);
  expect(learn(rows, { inputs: ["passengerid", "code"] }).inputs).toHaveLength(2);
  expect(learn(many(50, (index) => ({ index }))).inputs).toHaveLength(1);
  expect(() => learn(many(50, (i) => ({ code: `K${i}` })))).toThrow("looks like an identifier");
});

const levelsOf = (counts) => {
  const labels = Object.entries(counts).flatMap(([label, count]) => Array(count).fill(label));
  return learn(many(labels.length, (i) => ({ label: labels[i] }))).inputs[0].levels;
};

test.each([
  [{ AA: 25, Aa: 40, aa: 25 }, ["AA", "Aa", "aa"]],
  [{ AA: 80, Aa: 19, aa: 1 }, ["AA", "Aa", "aa"]],
  [{ AABB: 9, AaBb: 9, aabb: 9 }, ["AABB", "AaBb", "aabb"]],
  [{ mW: 9, MW: 9, kW: 9 }, ["kW", "MW", "mW"]],
  [{ M: 40, m: 2, F: 40, f: 3 }, ["F", "M"]],
  [{ Yes: 20, yes: 19, No: 20, no: 19, NO: 9 }, ["No", "Yes"]],
  [{ "New York": 9, "new york": 8, "NEW  YORK": 7, Rome: 9 }, ["New York", "Rome"]],
])("the labels %j are the categories %j", (counts, levels) => {
  expect(levelsOf(counts)).toEqual(levels);
});

test("classes that differ only in case are kept apart likewise, and always in verbatim text", () => {
  const y = ["AA", "Aa", "aa"].flatMap((label) => Array(5).fill(label));
  expect(learn(y.map((label, x) => ({ x, y: label }))).targets[0].values).toEqual(y);
  const columns = [
    { name: "x", type: "text", values: ["Polish", "polish", "polish"], verbatim: true },
    { name: "y", type: "number", values: Float64Array.of(1, 2, 3) },
  ];
  expect([...learnColumns({ rows: 3, columns }, { target: ["y"] }).x.data]).toEqual([0, 1, 1]);
});

test("only the most common categories are kept", () => {
  const { inputs, repairs } = learn(many(1000, (i) => ({ shop: i < 500 ? "z" : `s${i % 100}` })));
  expect(inputs[0].levels).toHaveLength(64);
  expect(inputs[0].levels).toContain("z");
  expect(repairs).toMatchObject([{ kind: "rare-levels", count: 5 * 37 }]);
});

test("a wrong choice of columns says what is wrong", () => {
  expect(() => learn(ROWS, { ignore: ["colour"] })).toThrow('Did you mean "color"?');
  expect(() => learn(ROWS, { inputs: ["size", "Y"] })).toThrow("named twice");
  expect(() => learn([{ x: 1, y: "" }])).toThrow('Every row lacks a value for "y"');
});

test("new rows are matched by name, whatever type their few cells suggest", () => {
  const inputs = [
    { name: "Size", type: "number", fill: 3 },
    { name: "day", type: "date", fill: 9 },
    { name: "kids", type: "category", levels: ["01", "02", "3+"], shares: [0.5, 0.25, 0.25] },
  ];
  const read = (...rows) => [...readColumns(inputs, tableFromRecords(rows)).data];
  expect(read({ kids: "02", " size": "4", day: null })).toEqual([4, 9, 1]);
  expect(read({ kids: "many", Size: "", day: new Date(1) })).toEqual([3, 1, -1]);
  expect(read({ kids: null, Size: 1, day: "" })).toEqual([1, 9, -1]);
  expect(() => read({ kids: 1, Size: "big", day: "" })).toThrow('row 0: "big" is not a number');
  expect(() => read({ kids: 1, Size: 1, day: 44_000 })).toThrow("trained on dates");
  expect(() => read({ kids: 1, day: "" })).toThrow('There is no column "Size"');
});
