import fc from "fast-check";
import { expect, test } from "vitest";
import { batchesOf } from "./batches.js";
import { readTable } from "./index.js";

const sum = (rows, j) => rows.reduce((total, row) => total + row[j], 0);
const group = fc.array(
  fc.tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 9e5 })),
  {
    minLength: 1,
    maxLength: 15,
  },
);
const LABELS = [(name) => `${name} Total`, (name) => `Total for ${name}`, () => "Subtotal:"];
const MONEY = [
  (cents) => String(cents / 100),
  (cents) => (cents / 100).toLocaleString("de", { minimumFractionDigits: 2 }),
  (cents) => `$${(cents / 100).toLocaleString("en", { minimumFractionDigits: 2 })}`,
];

/** A report with a total under each group and a grand total, and the lines of its data. */
function report(groups, label, money) {
  const [text, dataLines] = [["region\tads\tsales"], []];
  const add = (name, ads, cents) => text.push(`${name}\t${ads}\t${money(cents)}`);
  groups.forEach((rows, k) => {
    for (const row of rows) dataLines.push(add(`Area ${k}`, ...row));
    add(label(`Area ${k}`), sum(rows, 0), sum(rows, 1));
  });
  add("Grand Total", sum(groups.flat(), 0), sum(groups.flat(), 1));
  return { text: text.join("\n"), dataLines };
}

test("subtotals and the grand total are left out, and nothing else", async () => {
  const groups = fc.array(group, { minLength: 1, maxLength: 6 });
  const forms = [fc.constantFrom(...LABELS), fc.constantFrom(...MONEY)];
  const property = fc.asyncProperty(groups, ...forms, async (...given) => {
    const { text, dataLines } = report(...given);
    expect(Array.from((await readTable(text)).table.lines)).toEqual(dataLines);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([20, 400])("so they are in a stream whose groups have %i rows", async (size) => {
  const rows = Array.from({ length: size }, (_, i) => [1 + (i % 7), 100 + i]);
  const { text, dataLines } = report(Array(1200 / size).fill(rows), LABELS[0], MONEY[0]);
  const lines = [];
  for await (const { table } of batchesOf([Buffer.from(text)], { batchBytes: 900 }, 1500)) {
    lines.push(...table.lines);
  }
  expect(lines).toEqual(dataLines);
});

test.each([
  ["a,2\na,4\na,9\na Average,5\nb,1\nb,2\nb Average,1.5", [2, 4, 9, 1, 2]],
  ["a,2\na,4\n---,---\nTotal,6\nMean,3\n\nSource: ours", [2, 4]],
  ["2020,2\n2020,4\n2020 Total,6\n2021,1\n2021,5", [2, 4, 1, 5]],
  ["Dent,2\nTotal loss,90\nDent,4\nDent,4\nTotal loss,100", [2, 90, 4, 4, 100]],
  ["Poor,2\nGood,4\nAbove average,3\nAverage,3", [2, 4, 3, 3]],
  ["Heat,7\nTotal Recall,8\nMean Girls,7.5", [7, 8, 7.5]],
])("the data in %j is %j", async (rows, values) => {
  const { table } = await readTable(`name,y\n${rows}\n`);
  expect([...table.columns[1].values]).toEqual(values);
});

test("a label that a model knows is data, whatever its numbers", async () => {
  const columns = [{ name: "name", type: "category", levels: ["Dent", "Total"] }];
  const { table } = await readTable("name,y\nDent,2\nDent,4\nTotal,6\n", { columns });
  expect(table.rows).toBe(3);
});
