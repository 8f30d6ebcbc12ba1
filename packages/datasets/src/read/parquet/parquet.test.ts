// The fixtures are pyarrow's, from scripts/write-parquet-fixtures.py.
import fc from "fast-check";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { expect, test } from "vitest";
import { batchesOf } from "../batches.js";
import { estimateSize, readTable, writeParquet } from "../index.js";
import { batches, chunksOf, collect, fixture, read, valuesOf } from "../reading.fixture.js";

const TYPES = fixture("types.parquet");
const withNulls = (value, empty = NaN) =>
  Array.from({ length: 100 }, (_, i) => (i % 7 === 3 ? empty : value(i)));
const written = async (tables) =>
  new Uint8Array(Buffer.concat(await collect(writeParquet(tables))));

test("each type is read, across pages, row groups and codecs", async () => {
  const columns = await read(new Blob([TYPES]), { text: ["id", "serial"] });
  expect(columns).toMatchObject({
    x: withNulls((i) => i / 8),
    single: withNulls((i) => Math.fround(i / 10)),
    half: Array.from({ length: 100 }, (_, i) => (0 - i) / 4),
    price: withNulls((i) => (i - 2) / 100),
    ok: withNulls((i) => String(i % 2 === 1), null),
    at: withNulls((i) => Date.UTC(2024, 2, 1, 10, 15, i, 123)),
    day: withNulls((i) => Date.UTC(2024, 2, 1 + i)),
    kind: withNulls((i) => (i % 2 ? "café" : "tea"), null),
    tags: withNulls((i) => JSON.stringify([i, i + 1].slice(0, i % 3)), null),
    none: Array(100).fill(NaN),
  });
  expect([columns.id[99], columns.serial[0]]).toEqual([
    "1234567890123456880",
    "18446744073709551615",
  ]);
  expect(await read(fixture("int96.parquet"))).toEqual({ at: columns.at, x: columns.x });
});

test("a missing code matches in a column of 32-bit floats", async () => {
  expect((await read(TYPES, { missing: [0.1] })).single.slice(0, 3)).toEqual([
    0,
    NaN,
    Math.fround(0.2),
  ]);
});

test("cells keep every digit, as text and as JSON", async () => {
  const [{ cells, jsonCells }] = await batches(TYPES);
  const numbers = "1234567890123456782,18446744073709551614,0.125,0.1,-0.25,-0.01,true";
  expect(cells()[1].join()).toBe(
    `${numbers},2024-03-01T10:15:01.123456789Z,2024-03-02,00:01:00,café,[1],`,
  );
  expect(jsonCells()[1].join()).toBe(
    `${numbers},"2024-03-01T10:15:01.123456789Z","2024-03-02","00:01:00","café",[1],null`,
  );
});

test("pandas' index is neither an input nor the last column, and its categories are text", async () => {
  const bytes = fixture("pandas-index.parquet");
  expect(Object.entries(await read(bytes))).toEqual([
    ["zone", ["1", "2", "1"]],
    ["y", [0.5, 1.5, 2.5]],
  ]);
  expect((await (await readTable(bytes)).cells())[0]).toEqual(["7", "1", "0.5"]);
});

test("a stream and small batches give the same rows", async () => {
  const all = await collect(batchesOf(chunksOf(TYPES, 999), { batchBytes: 1 }, 16));
  expect(all.length).toBe(2);
  expect(valuesOf(all, 2)).toEqual(withNulls((i) => i / 8));
});

test("stored columns are written with their types and values", async () => {
  for (const bytes of [TYPES, fixture("int96.parquet")]) {
    const [original] = await batches(bytes);
    const [copy] = await batches(await written([{ columns: original.stored }]));
    expect(copy.jsonCells()).toEqual(original.jsonCells());
    expect(copy.stored.map(({ values }) => values)).toEqual(
      original.stored.map(({ values }) => values),
    );
  }
});

test("any table reads back the same", async () => {
  const row = fc.tuple(
    fc.double({ noDefaultInfinity: true }),
    fc.option(fc.constantFrom("a", "é€", "b c")),
    fc.integer().map((n) => 1000 * n + 1),
  );
  const property = fc.asyncProperty(fc.array(fc.array(row), { minLength: 1 }), async (parts) => {
    const tableOf = (rows) => ({
      columns: ["number", "text", "date"].map((type, j) => ({
        name: type,
        type,
        values: rows.map((cells) => cells[j]),
      })),
    });
    const { buffer } = await written(parts.map(tableOf));
    const expected = parts.flat().map(([number, text, date]) => ({
      number: Number.isNaN(number) ? null : number,
      text,
      date: new Date(date),
    }));
    expect(await parquetReadObjects({ file: buffer })).toEqual(expected);
    expect((await read(buffer)).date).toEqual(parts.flat().map((cells) => cells[2]));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a large row group is read a page at a time, and row groups are written as they fill", async () => {
  const values = Float64Array.from({ length: 600_000 }, (_, i) => Math.sin(i));
  const parts = await collect(
    writeParquet(
      [values, values.slice(0, 9)].map((part) => ({
        columns: [{ name: "x", type: "number", values: part }],
      })),
    ),
  );
  const blob = new Blob(parts);
  expect(
    parquetMetadata(await blob.arrayBuffer()).row_groups.map(({ num_rows }) => num_rows),
  ).toEqual([600_000n, 9n]);
  let longest = 0;
  const watched = {
    size: blob.size,
    slice: (start, end) => ((longest = Math.max(longest, end - start)), blob.slice(start, end)),
  };
  const { table } = await readTable(watched);
  expect(values.every((value, i) => table.columns[0].values[i] === value)).toBe(true);
  expect(longest).toBeLessThan(blob.size / 4);
  expect((await estimateSize(blob)).rows).toBe(600_009);
});

test("a damaged file gives our own error or an even table", async () => {
  await expect(readTable(TYPES.subarray(0, 5000))).rejects.toThrow("cut short");
  const property = fc.asyncProperty(
    fc.noBias(fc.nat(TYPES.length - 1)),
    fc.nat(255),
    async (at, byte) => {
      const file = await readTable(TYPES.with(at, byte)).catch((error) => {
        if (error.name !== "RbfError") throw error;
      });
      for (const { values } of file?.table.columns ?? [])
        expect(values.length).toBe(file.table.rows);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
