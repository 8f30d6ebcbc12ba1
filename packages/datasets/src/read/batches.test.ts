import fc from "fast-check";
import { expect, test } from "vitest";
import { batchesOf } from "./batches.js";
import { readBatches, readTable, tableToCsv, writeCsv } from "./index.js";
import { chunksOf, collect, valuesOf } from "./reading.fixture.js";

const seeded = { seed: 1, numRuns: 300 };

test("a file gives the same rows and lines wherever its first piece ends", async () => {
  const rows = Array.from({ length: 90 }, (_, i) => [i + 0.5, i % 7 ? "é€" : 'a\n"b"']);
  const text = `${writeCsv([["x", "note"], ...rows])}Total,\n`.replaceAll("\n", "\r\n");
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    const { table } = await readTable(bytes);
    for (let end = bytes.length - 160; end < bytes.length; end++) {
      const batches = await collect(batchesOf(chunksOf(bytes, 97), {}, end));
      expect(batches.length).toBe(2);
      expect(valuesOf(batches, 0)).toEqual(rows.map(([x]) => x));
      expect(valuesOf(batches, 1)).toEqual(rows.map(([, note]) => note));
      expect(batches.flatMap((batch) => batch.table.lines).join()).toBe(
        Array.from(table.lines).join(),
      );
    }
  }
});

const padding = "p".repeat(200);
const long = (row, last) =>
  Buffer.from(`x,y,pad\n${`${row},${padding}\n`.repeat(12_000)}${last},p\n`);

test("what the start of a long file leaves open is settled further down", async () => {
  const bytes = long("1,", '"2,5",Zoë');
  const batches = await collect(readBatches(chunksOf(bytes, 65_536)));
  expect(batches.length).toBeGreaterThan(1);
  expect([valuesOf(batches, 0).at(-1), valuesOf(batches, 1).at(-1)]).toEqual([2.5, "Zoë"]);
  const { table } = await readTable(bytes);
  expect([table.rows, table.columns[1].values[0], table.columns[1].values.at(-1)]).toEqual([
    12_001,
    null,
    "Zoë",
  ]);
});

test("a whole file is judged by all its rows when its start is ambiguous", async () => {
  const { table } = await readTable(long("01/02/2020,1", "13/02/2020,2"));
  expect(table.columns[0].values[0]).toBe(Date.UTC(2020, 1, 1));
});

test("a mistake far down a stream names its line", async () => {
  await expect(collect(readBatches([long("1,2", "1,2x")]))).rejects.toThrow('"y", line 12002');
});

test("an endless stream gives batches as it goes, and is closed when the reader stops", async () => {
  let isClosed = false;
  function* endless() {
    try {
      for (;;) yield Buffer.from(`1,2,${padding}\n`.repeat(1000));
    } finally {
      isClosed = true;
    }
  }
  for await (const { table } of readBatches(endless())) {
    expect(table.rows).toBeGreaterThan(1000);
    break;
  }
  expect(isClosed).toBe(true);
});

test("written numbers and labels read back exactly, in every dialect", async () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.tuple(fc.integer(), fc.nat(9)).map(([digits, places]) => digits / 10 ** places),
  );
  const label = fc.constantFrom("a", "b, c", 'say "hi"', "x;y", "two\nlines", "naïve");
  const dialect = fc.constantFrom([",", "."], [";", ","], ["\t", "."], ["|", "."], [",", ","]);
  const rows = fc.array(fc.tuple(number, label, number), { minLength: 1, maxLength: 20 });
  const property = fc.asyncProperty(rows, dialect, async (given, [delimiter, decimal]) => {
    const text = writeCsv([["x", "label", "y"], ...given], { delimiter, decimal });
    const { table } = await readTable(text, { decimal });
    const columns = [0, 1, 2].map((j) => given.map((row) => (row[j] === 0 ? 0 : row[j])));
    expect(table.columns.map(({ values }) => [...values])).toEqual(columns);
  });
  await fc.assert(property, seeded);
});

const SOUND = `day,site,load\n${Array.from({ length: 12 }, (_, i) => `2020-01-${i + 10},s${i % 3},${i}.25\n`).join("")}`;

test("one damaged byte gives our own error, or changes no more than the rows it touches", async () => {
  const clean = tableToCsv((await readTable(SOUND)).table).split("\n");
  const at = fc.integer({ min: SOUND.indexOf("\n") + 1, max: SOUND.length - 1 });
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from(',;"\n\t #.')));
  const property = fc.asyncProperty(at, byte, async (index, value) => {
    const bytes = Buffer.from(SOUND);
    bytes[index] = value;
    const file = await readTable(bytes).catch((error) => {
      expect(error.name).toBe("RbfError");
    });
    if (!file) return;
    expect(file.table.columns.map(({ type }) => type)).toEqual(["date", "text", "number"]);
    const lines = new Set(tableToCsv(file.table).split("\n"));
    expect(clean.filter((line) => !lines.has(line)).length).toBeLessThanOrEqual(1);
    expect(file.table.rows + file.layout.skippedLines.length).toBeGreaterThanOrEqual(12);
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});

test("any jumble gives an even table or our own error", async () => {
  const pieces = [
    ...'\n\n\n,,;\t "#[]{}:-.10aé'.split(""),
    '"a":',
    "null",
    "1/2/2020",
    "sep=",
    "1,234",
  ];
  const jumble = fc
    .array(fc.constantFrom(...pieces), { size: "medium" })
    .map((parts) => parts.join(""));
  const property = fc.asyncProperty(
    fc.oneof(jumble, fc.json(), fc.uint8Array()),
    async (content) => {
      const file = await readTable(content).catch((error) => {
        if (error.name !== "RbfError") throw error;
      });
      for (const { values } of file?.table.columns ?? [])
        expect(values.length).toBe(file.table.rows);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("batchBytes changes the size of the batches, and not their rows", async () => {
  const rows = Array.from({ length: 120_000 }, (_, i) => `${i}.25,${i % 977}.5`);
  const bytes = Buffer.from(`a,b\n${rows.join("\n")}\n`);
  const usual = await collect(readBatches([bytes]));
  const large = await collect(readBatches([bytes], { batchBytes: 2 ** 22 }));
  expect([usual.length > 4, large.length]).toEqual([true, 2]);
  expect(valuesOf(large, 1)).toEqual(valuesOf(usual, 1));
  await expect(collect(readBatches([bytes], { batchBytes: 0 }))).rejects.toThrow("batchBytes");
});
