import { train } from "@rbf/core";
import { readTable } from "@rbf/datasets/read";
import { exact } from "@rbf/train-exact";
import { describe, expect, test } from "vitest";
import { predictFile } from "../files.js";

const modelOf = async (text, target) =>
  train(exact, { rows: (await readTable(text)).table, target });
// A thin-plate spline reproduces a plane, here y = a + b / 2.
const plane = await modelOf("a,b,y\n0,0,0\n4,0,4\n0,4,2\n4,4,6\n1,2,2\n", "y");
const line = await modelOf("a,y\n0,0\n2,1\n4,2\n", "y");

/** The output, with our own numbers rounded. */
async function predicted(content, options = {}, model = plane) {
  const parts = [];
  for await (const part of predictFile(model, Buffer.from(content), options)) parts.push(part);
  const rounded = (_, whole, mark, rest) =>
    String(+Number(`${whole}.${rest}`).toFixed(6)).replace(".", mark);
  return Buffer.concat(parts)
    .toString()
    .replace(/(\d+)([.,])(\d{13,16})\b/g, rounded);
}

describe("the file's own spelling", () => {
  test.each([
    ["tabs", "a\tb\n1\t1\n", "a\tb\tpredicted_y\n1\t1\t1.5\n"],
    ["spaces", 'a  b  c\n1  1  ""\n', 'a b c predicted_y\n1 1 "" 1.5\n'],
    ["Windows' line ends", "a,b\r\n1,1\r\n", "a,b,predicted_y\r\n1,1,1.5\r\n"],
    ["semicolons and points", "a;b\n1.0;1\n", "a;b;predicted_y\n1.0;1;1.5\n"],
    ["semicolons and no marks", "a;b\n1;1\n", "a;b;predicted_y\n1;1;1,5\n"],
    ["a mark in an unused column", "a|b|c\n1|1|0,5\n", "a|b|c|predicted_y\n1|1|0,5|1,5\n"],
    [
      "blank and repeated names",
      "c,,a,b,c,\n7,x,1,1,8,\n",
      "c,,a,b,c,,predicted_y\n7,x,1,1,8,,1.5\n",
    ],
  ])("comes back: %s", async (_, input, output) => {
    expect(await predicted(input)).toBe(output);
  });

  test("gives way to a format that is asked for", async () => {
    expect(await predicted("a\tb\n1\t1\n", { format: "csv" })).toBe("a,b,predicted_y\n1,1,1.5\n");
    expect(await predicted("a\tb\n1,0\t1\n", { format: "csv" })).toMatch(/\n1,0;1;1,5\n/);
    expect(await predicted("a,b\n1,1\n", { format: "tsv" })).toMatch(/\n1\t1\t1.5\n/);
  });

  test("becomes UTF-8 with a mark, where it was Windows-1252", async () => {
    const input = Buffer.from("town,a,b\nKöln,1,1\n", "latin1");
    expect(await predicted(input)).toBe("\uFEFFtown,a,b,predicted_y\nKöln,1,1,1.5\n");
  });

  test("has commas, where a single column had no delimiter", async () => {
    expect(await predicted("a\n3\n", {}, line)).toBe("a,predicted_y\n3,1.5\n");
  });
});

test("a single column keeps the empty cells at its end, as pandas writes them", async () => {
  for (const end of ["", "\n", "\n\n"]) {
    expect(await predicted(`a\n3\n""\n""${end}`, {}, line)).toBe("a,predicted_y\n3,1.5\n,1\n,1\n");
  }
});

test("a file with no header gets the model's names, so that it reads back", async () => {
  expect(await predicted("1,1\n2,1\n")).toBe("a,b,predicted_y\n1,1,1.5\n2,1,2.5\n");
});

test("units, repeated headers and totals keep their places, with no prediction", async () => {
  const input = "Survey\n\nk,a,b\n,m,m\nx,1,1\nk,a,b\n# east\ny,2,1\nz,3,1\nTotal,6,3\n";
  const output =
    "k,a,b,predicted_y\n,m,m,\nx,1,1,1.5\nk,a,b,predicted_y\ny,2,1,2.5\nz,3,1,3.5\nTotal,6,3,\n";
  expect(await predicted(input)).toBe(output);
  expect(await predicted(output)).toMatch(/\nz,3,1,3.5,3.5\nTotal,6,3,,\n$/);
});

test("they do so wherever a long file is cut into pieces", async () => {
  const lines = Array.from({ length: 40_000 }, (_, i) => (i % 4097 === 0 ? "id,a,b" : `${i},1,1`));
  const output = await predicted(lines.join("\n"));
  expect(output.replace(/,(1.5|predicted_y)$/gm, "")).toBe(`${lines.join("\n")}\n`);
});

test("features that a sparse LIBSVM file never mentions are 0", async () => {
  const rows = ["0 1:0", "1 1:1", "2 2:1", "4 3:1", "7 1:1 2:1 3:1", "10 1:2 3:2"];
  const model = await modelOf(rows.join("\n"), "label");
  const records = JSON.parse(await predicted("0 1:0.5\n0 1:1.5\n", { format: "json" }, model));
  expect(records).toMatchObject([
    { feature3: 0, predicted_label: 0.5 },
    { feature3: 0, predicted_label: 1.5 },
  ]);
});

test("a date is predicted as a date", async () => {
  const model = await modelOf("x,due\n1,2024-03-01\n2,2024-03-02\n4,2024-03-04\n", "due");
  expect(await predicted("x\n3\n", {}, model)).toBe("x,predicted_due\n3,2024-03-03\n");
});

describe("JSON", () => {
  test("keeps each value's type and characters", async () => {
    const fields = '"id":1234567890123456781,"code":"12","tags":[1,"x"],"ok":true,"a":1.00,"b":1';
    expect(await predicted(`[{${fields}}]`, { format: "json" })).toBe(
      `[\n{${fields},"predicted_y":1.5}\n]\n`,
    );
  });

  test("has numbers from text only in the model's numeric columns, or where none is changed", async () => {
    const input = "code,n,x,x,a,b\n12e3,1,007,,1.00,1\n1.10,NA,7,k,2,1\n12,3,8,,3,1\n";
    expect(JSON.parse(await predicted(input, { format: "json" }))).toEqual([
      { code: "12e3", n: 1, x: "007", x_2: null, a: 1, b: 1, predicted_y: 1.5 },
      { code: "1.10", n: "NA", x: "7", x_2: "k", a: 2, b: 1, predicted_y: 2.5 },
      { code: "12", n: 3, x: "8", x_2: null, a: 3, b: 1, predicted_y: 3.5 },
    ]);
  });
});

describe("Parquet", () => {
  async function asParquet(content, options = {}) {
    const parts = [];
    const given = { ...options, format: "parquet" };
    for await (const part of predictFile(plane, Buffer.from(content), given)) parts.push(part);
    return Buffer.concat(parts);
  }

  test("has a text file's numbers as numbers and its codes as text, and keeps them so", async () => {
    const once = await asParquet("id,zip,a,b\n1234567890123456781,007,1.50,1\n2,,2,2\n");
    const [first, second] = JSON.parse(await predicted(await asParquet(once), { format: "json" }));
    const own = { id: "1234567890123456781", zip: "007", a: 1.5, b: 1 };
    expect(first).toEqual({ ...own, predicted_y: 2, predicted_y_2: 2, predicted_y_3: 2 });
    expect(second).toMatchObject({ id: "2", zip: null, predicted_y: 3 });
  });

  test("refuses a label far down a column of numbers, unless the column is named as text", async () => {
    const text = `room,a,b,pad\n${`1,1,1,${"p".repeat(2000)}\n`.repeat(600)}2b,1,1,p\n`;
    await expect(asParquet(text)).rejects.toMatchObject({ option: "text" });
    const { table } = await readTable(await asParquet(text, { text: ["room"] }), { only: [] });
    expect(table.columns[0].values.at(-1)).toBe("2b");
  });
});
