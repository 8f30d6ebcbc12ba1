import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { batchesOf } from "./batches.js";
import { estimateSize, readBatches, readTable } from "./index.js";
import { batches, chunksOf, collect, fixture, read, valuesOf } from "./reading.fixture.js";

const each = (rows, line) => rows.map((row) => `${line(row)}\n`).join("");
const pairs = (row, from, between) =>
  row.flatMap((value, j) => (value ? `${j + from}${between}${value}` : []));
const NAMES = ["feature1", "feature2", "label"];
const ARFF = `% made up\n@RELATION r\n${each(NAMES, (name) => `@attribute ${name} real`)}\n@data\n`;
const FORMATS = {
  geoeas: (rows) =>
    `Title\n3 10 10 1\n${each(NAMES, String)}${each(rows, (row) => `  ${row.join("   ")}`)}`,
  arff: (rows) => ARFF + each(rows, (row) => row.join(", ")),
  sparseArff: (rows) => ARFF + each(rows, (row) => `{${pairs(row, 0, " ").join()}}`),
  libsvm: (rows) => each(rows, ([a, b, y]) => [y, ...pairs([a, b], 1, ":")].join(" ")),
  aligned: (rows) =>
    each([NAMES, ...rows], (row) => row.map((cell) => String(cell).padStart(9)).join("")),
};

test("every text format gives the same rows, gzipped or not, however it is cut", async () => {
  const value = fc.oneof(
    fc.constant(0),
    fc.integer({ min: 1, max: 999 }).map((n) => n / 8 - 9),
  );
  const table = fc
    .array(fc.tuple(value, value, value), { maxLength: 90, size: "max" })
    .map((rows) => [[0.5, 1.5, 1], ...rows]);
  const format = fc.constantFrom(...Object.values(FORMATS));
  const property = fc.asyncProperty(
    table,
    format,
    fc.boolean(),
    fc.integer({ min: 1, max: 99 }),
    async (rows, write, isPacked, size) => {
      const bytes = isPacked ? gzipSync(write(rows)) : Buffer.from(write(rows));
      const all = await collect(batchesOf(chunksOf(bytes, size), { batchBytes: 100 }, 400));
      expect(all[0].header).toEqual(NAMES);
      NAMES.forEach((_, j) => expect(valuesOf(all, j)).toEqual(rows.map((row) => row[j])));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ["y\n2\n3\n4\n5\n", { y: [2, 3, 4, 5] }],
  ["1 10:30\n2 11:45\n", { column1: [1, 2], column2: ["10:30", "11:45"] }],
  ["p q  y\nA B  1\nC D  2\n", { p: ["A", "C"], q: ["B", "D"], y: [1, 2] }],
  ["PAR1,PAR2\n1,2\n", { PAR1: [1], PAR2: [2] }],
  ["@relation,y\n1,2\n", { "@relation": [1], y: [2] }],
])("%j only resembles another format", async (text, expected) => {
  expect(await read(text)).toEqual(expected);
});

test.each([
  ["t\n2\nx\ny\n1 2\n3\n", "Line 6 has 1 value, but the file declares 2 columns"],
  [`${ARFF}1,2\n`, "Line 8 has 2 values"],
  [`${ARFF}{3 1}\n`, 'Line 8 has the index "3"'],
  [`${ARFF}1,2,3,{5}\n`, "Line 8 ends with a weight"],
  ["@relation r\n@attribute bag relational\n", "Line 2 has an attribute"],
  ["@relation r\n@attribute x real\n", "no @data line"],
  ["1 1:0.5\n2 1:x\n", 'Line 2 has "1:x"'],
  ["1 1:0.5\n2 1355191:1\n", "Line 2 has feature 1355191"],
  ["a b c\n1 2 3\n4 5 6\n7 8\n1 2 3\n", "Line 4 has 2 cells"],
])("a mistake in %j is reported by place", async (text, message) => {
  await expect(readTable(text)).rejects.toThrow(message);
});

test("ARFF's nominal attributes are categories, and a sparse row has their first values", async () => {
  const head =
    "@relation r\n@attribute 'the site' {'it\\'s, here', NA}\n@attribute day date \"yyyy-MM-dd\"\n@attribute class{1,0}\n@data\n";
  expect(await read(`${head}NA,"1970-01-02",0 % a note\n?,?,1\n{1 1970-01-01}\n`)).toEqual({
    "the site": ["NA", null, "it's, here"],
    day: [86_400_000, NaN, 0],
    class: ["0", "1", "1"],
  });
});

describe("LIBSVM", () => {
  test("may count from 0, and have queries and comments", async () => {
    expect(await read("# ranks\n+1 qid:7 0:1.5 # first\n-1 qid:8 1:2\n")).toEqual({
      feature0: [1.5, 0],
      feature1: [0, 2],
      qid: ["7", "8"],
      label: [1, -1],
    });
  });

  test("for a model may lack the labels and the highest features", async () => {
    const columns = [1, 2, 3].map((j) => ({ name: `feature${j}`, type: "number" }));
    expect(await read("1:0.5\n2:1\n", { columns })).toEqual({
      feature1: [0.5, 0],
      feature2: [0, 1],
      feature3: [0, 0],
    });
  });

  test("has a feature that only its end uses, which a stream can only refuse", async () => {
    const bytes = gzipSync(`${"1 1:0.5\n".repeat(100)}2 3:1\n`);
    expect(valuesOf(await collect(batchesOf(bytes, {}, 200)), 2)).toEqual([
      ...Array(100).fill(0),
      1,
    ]);
    await expect(collect(batchesOf([bytes], {}, 200))).rejects.toThrow("Line 101 has feature 3");
  });
});

test("aligned columns may have blank cells and labels with spaces", async () => {
  const text = [
    "Made up profile",
    "-------------------------------",
    "town           x   grade   wind",
    "-------------------------------",
    "Rome       31.12   24.31       ",
    "New York    6.80   11.07      1",
    "Oslo               17.53      2",
    "Lima       18.18    1.82      3",
    "Kyiv       66.97   15.91     14",
    "La Paz     37.99              5",
  ].join("\n");
  expect(await read(text)).toEqual({
    town: ["Rome", "New York", "Oslo", "Lima", "Kyiv", "La Paz"],
    x: [31.12, 6.8, NaN, 18.18, 66.97, 37.99],
    grade: [24.31, 11.07, 17.53, 1.82, 15.91, NaN],
    wind: [NaN, 1, 2, 3, 14, 5],
  });
});

describe("gzip", () => {
  const rows = Array.from(
    { length: 150_000 },
    (_, i) => `${(i * 7919) % 10_007},${(i * i) % 977}\n`,
  ).join("");

  test("holds any format, in any number of members", async () => {
    for (const name of ["readings.xlsx", "types.parquet"]) {
      expect(await read(gzipSync(fixture(name)))).toEqual(await read(fixture(name)));
    }
    expect(await read(Buffer.concat([gzipSync("x\n1\n"), gzipSync("2\n")]))).toEqual({ x: [1, 2] });
  });

  test("is refused if it is cut short or damaged", async () => {
    const bytes = gzipSync(rows.slice(0, 20_000));
    for (const broken of [
      bytes.subarray(0, 2000),
      bytes.subarray(0, -1),
      bytes.with(bytes.length - 6, ~bytes.at(-6)),
    ]) {
      await expect(batches(broken)).rejects.toThrow("cut short or damaged");
    }
  });

  test("is unpacked no faster than it is read", async () => {
    const member = gzipSync(rows, { level: 1 });
    let taken = 0;
    function* endless() {
      for (; ; taken++) yield member;
    }
    const reader = readBatches(endless());
    await reader.next();
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect(taken).toBeLessThan(4);
    await reader.return();
  });

  test("has about the size of what it holds", async () => {
    const size = await estimateSize(new Blob([gzipSync(rows, { level: 1 })]));
    expect(size.rows / 150_000).toBeCloseTo(1, 1);
    expect(size.bytes / rows.length).toBeCloseTo(1, 1);
  });
});

test.each([
  ["\0\0\x27\x0a\0\0\0\0", "a shapefile"],
  ["ncols 2\nnrows 1\nxllcorner 0\n", "an ESRI ASCII grid"],
  ["CDF\x01\0\0", "NetCDF"],
  ["\x89HDF\r\n\x1a\n", "HDF5"],
  ["SQLite format 3\0", "an SQLite database"],
  ["%PDF-1.7\n1 0 obj\n", "a PDF"],
  ["\x89PNG\r\n\x1a\n", "an image"],
  ["<!DOCTYPE html>\n<html>\n", "a web page"],
])("%j is refused as %s", async (start, name) => {
  await expect(readTable(Buffer.from(start, "latin1"))).rejects.toMatchObject({
    message: expect.stringContaining(name),
    option: undefined,
  });
});

test("random bytes are not a table, and no option is blamed", async () => {
  const bytes = fc.noBias(fc.uint8Array({ minLength: 200, maxLength: 3000 }));
  const property = fc.asyncProperty(bytes, async (content) => {
    await expect(readTable(content)).rejects.toMatchObject({
      message: expect.stringContaining("not a table"),
      option: undefined,
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
