import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createFolder } from "../apps/cli/src/rbf.fixture.js";
import { predictions } from "../apps/playground/src/worker/predictions.js";
import { train } from "../packages/core/dist/index.js";
import { readTable } from "../packages/datasets/dist/read/index.js";
import { predictFile } from "../packages/jobs/dist/files.js";
import { regularized } from "../packages/train-exact/dist/index.js";
import { messyTables, trainingCsv } from "./messy-tables.fixture.js";

const model = train(regularized, { rows: (await readTable(trainingCsv)).table, target: "crop" });

async function predicted(text) {
  const parts = [];
  for await (const part of predictFile(model, Buffer.from(text))) parts.push(part);
  return Buffer.concat(parts).toString();
}

/** The one change that is made to a cell, for the formulas that the tables have. */
const guarded = (cell) => (/^(=1\+1|@home|-ve)$|^\t/.test(cell) ? `'${cell}` : cell);

test("every row comes back with its own cells and its own prediction", async () => {
  const property = fc.asyncProperty(messyTables, async ({ text, cells, records, style }) => {
    const output = await predicted(text);
    expect(output.startsWith("\uFEFF")).toBe(style.byteOrderMark);
    const rows = parse(output, { delimiter: style.delimiter, bom: true });
    expect(rows.map((row) => row.slice(0, -1))).toEqual(cells.map((row) => row.map(guarded)));
    const numbers = rows.slice(1).map((row) => Number(row.at(-1).replace(",", ".")));
    expect(numbers).toEqual(Array.from(model.predict(records)));

    // It reads back the same, so a second prediction only repeats the first.
    const again = parse(await predicted(output), { delimiter: style.delimiter, bom: true });
    expect(again.map((row) => row.slice(0, -1))).toEqual(rows);
    expect(again.slice(1).map((row) => row.at(-1))).toEqual(rows.slice(1).map((row) => row.at(-1)));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("the playground's download is byte for byte the command's, with the same notes", async () => {
  const { rbf, write, path } = createFolder();
  write("model.rbf", model.toBytes());
  for (const { text } of fc.sample(messyTables, { seed: 1, numRuns: 5 })) {
    write("new.csv", text);
    const { stderr } = rbf("predict model.rbf new.csv --out predictions.csv");
    const data = { file: new File([text], "new.csv"), options: {} };
    const { content, notices } = await predictions(model.toBytes(), data);
    expect(Buffer.from(await content.arrayBuffer())).toEqual(readFileSync(path("predictions.csv")));
    expect(notices.map((notice) => `note: ${notice}\n`).join("")).toBe(stderr);
  }
});
