import fc from "fast-check";
import { expect, test } from "vitest";
import { batchesOf } from "./batches.js";
import { readTable } from "./index.js";
import { batches, collect, read, valuesOf } from "./reading.fixture.js";

const windows1252 = (text) => Buffer.from(text.replaceAll("€", "\x80"), "latin1");

test("one word that is not ASCII is read as written, wherever it is, in either usual encoding", async () => {
  const word = fc.constantFrom("°C", "m²", "café", "µg", "Süd", "Ø", "año", "€", "±x", "Größe");
  // Some headers start as a bitmap, a program or an MP3 does.
  const name = fc.constantFrom("x", "BMI", "MZ", "ID3");
  const encode = fc.constantFrom((text) => Buffer.from(text), windows1252);
  const property = fc.asyncProperty(
    word,
    name,
    fc.nat(200),
    fc.nat(200),
    encode,
    async (label, first, before, after, toBytes) => {
      const text = `${first},kind\n${"1,plain\n".repeat(before)}2,${label}${"\n3,plain".repeat(after)}`;
      const { table, notices } = await readTable(toBytes(text), { header: 1 });
      expect(table.columns[1].values[before]).toBe(label);
      expect(notices.some((notice) => notice.includes("windows-1252"))).toBe(
        toBytes === windows1252,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test("a stream's encoding is settled, and told once, where its ASCII ends", async () => {
  const plain = `x,kind\n${"1,plain\n".repeat(100)}2,caf`;
  for (const [bytes, encoding, told] of [
    [Buffer.from(`${plain}é\n3,plain\n`), "utf-8", 0],
    [windows1252(`${plain}é\n3,plain\n`), "windows-1252", 1],
  ]) {
    for (const end of [400, plain.length, plain.length + 1, plain.length + 2]) {
      const all = await collect(batchesOf(bytes, { batchBytes: 64 }, end));
      expect(valuesOf(all, 1).at(-2)).toBe("café");
      expect(all.at(-1).layout.encoding).toBe(encoding);
      expect(all.flatMap(({ notices }) => notices).length).toBe(told);
    }
  }
});

test.each([
  [Buffer.from("x\n1\n"), "utf-8", false, "\n"],
  [Buffer.from("\ufeffx\r\n1\r\n"), "utf-8", true, "\r\n"],
  [Buffer.from("\ufeffx\r1\r", "utf16le"), "utf-16le", true, "\r"],
  [Buffer.from("\ufeffx\n1\n", "utf16le").swap16(), "utf-16be", true, "\n"],
])("the layout tells how file %# is stored", async (bytes, encoding, byteOrderMark, lineEnd) => {
  const [{ layout, header }] = await batches(bytes);
  expect({ ...layout, header }).toMatchObject({ encoding, byteOrderMark, lineEnd, header: ["x"] });
});

test("another encoding is read once it is named", async () => {
  const cyrillic = Buffer.from([0xe2, 0xe5, 0xf1, 10, 49]);
  expect(await read(cyrillic, { encoding: "windows-1251" })).toEqual({ вес: [1] });
  const unmarked = Buffer.from("size\n1\n", "utf16le");
  await expect(readTable(unmarked)).rejects.toThrow("Name its encoding: utf-16le");
  expect(await read(unmarked, { encoding: "utf-16le" })).toEqual({ size: [1] });
});
