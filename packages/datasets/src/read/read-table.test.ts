import { describe, expect, test } from "vitest";
import { readTable } from "./index.js";
import { fixture, read } from "./reading.fixture.js";

const CLEAN = "site,depth,load\nNorth,1.5,1200\nSüd,-0.25,\nNorth,3,25000.5\n";
const EXPECTED = {
  site: ["North", "Süd", "North"],
  depth: [1.5, -0.25, 3],
  load: [1200, NaN, 25000.5],
};
const RECORDS = EXPECTED.site.map((site, i) => ({
  site,
  depth: EXPECTED.depth[i],
  load: EXPECTED.load[i],
}));
const eachLine = (change) => CLEAN.trim().split("\n").map(change).join("\n");
const european = CLEAN.replaceAll(",", ";").replaceAll(".", ",");

test.each(
  Object.entries({
    "plain commas": CLEAN,
    tabs: CLEAN.replaceAll(",", "\t"),
    bars: CLEAN.replaceAll(",", " | "),
    "aligned spaces": CLEAN.replace(",\n", ",?\n").replaceAll(",", "   "),
    "decimal commas": european,
    "quoted decimal commas": CLEAN.replace(/(-?\d+)\.(\d+)/g, '"$1,$2"'),
    "thousands points": european.replace("1200", "1.200").replace("25000", "25.000"),
    "thousands commas": CLEAN.replace("1200", '"1,200"').replace("25000.5", '"25,000.5"'),
    "thousands spaces": european.replace("1200", "1\u202f200").replace("25000", "25 000"),
    "currency signs": CLEAN.replace("1200", "$1200").replace("25000", "$25000"),
    "a typeset minus": CLEAN.replace("-", "−"),
    "negatives in brackets": CLEAN.replace("-0.25", "(0.25)"),
    "Fortran exponents": CLEAN.replace("1200", "1.2D+03"),
    "a byte order mark": `\ufeff${CLEAN}`,
    "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
    "Windows-1252": Buffer.from(CLEAN, "latin1"),
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    "bare carriage returns": CLEAN.replaceAll("\n", "\r"),
    "a sep line": `sep=;\n${european}`,
    titles: `Survey of loads, spring\nRun,7,\n\n${CLEAN}`,
    comments: `# By hand, twice, in full\n${CLEAN.replace("Süd", "# Moved\nSüd")}`,
    "a header written as a comment": `# Survey\n# ${CLEAN}`,
    "a row of units": CLEAN.replace("\n", "\n,m,kg\n"),
    "a row of groups": `,Measured,\n${CLEAN}`,
    "a repeated header": CLEAN.replace("Süd", "site,depth,load\nSüd"),
    "a total and a footnote": `${CLEAN}Total,4.25,26200.5\n\nSource: own survey,,\n`,
    "empty rows after a total": `${CLEAN}Total,4.25,26200.5\n${",,\n".repeat(50)}`,
    "thousands of comments": "# note\n".repeat(5000) + european,
    "blank rows": CLEAN.replaceAll("\n", "\n\n,,\n"),
    "empty trailing columns": eachLine((line) => `${line},,`),
    "a delimiter after each row of data": eachLine((line, i) => (i ? `${line},` : line)),
    "pandas' index": eachLine((line, i) => `${i ? i - 1 : ""},${line}`),
    "R's row names with no header cell": eachLine((line, i) => (i ? `"${i}",${line}` : line)),
    "spaces before quotes": eachLine((line) => `"${line.replaceAll(",", '", "')}"`),
    "each whole line in quotes": eachLine((line) => `"${line.replace("North", '""North""')}"`),
    "NA for an empty cell": CLEAN.replace(",\n", ",NA\n"),
    "JSON records": JSON.stringify(RECORDS, null, 2),
    "JSON records in a wrapper": JSON.stringify({ count: 3, results: RECORDS }),
    "JSON columns": JSON.stringify(EXPECTED),
    "JSON rows": JSON.stringify([Object.keys(EXPECTED), ...RECORDS.map(Object.values)]),
    "JSON with Python's NaN": JSON.stringify(RECORDS).replace("null", "NaN"),
    "JSON Lines": RECORDS.map((record) => JSON.stringify(record)).join("\n"),
  }),
)("a file with %s gives the clean table", async (_, content) => {
  expect(await read(content)).toEqual(EXPECTED);
});

test.each([
  ["1,2\n3,4", { column1: [1, 3], column2: [2, 4] }],
  ["1,5;2,5\n3;4", { column1: [1.5, 3], column2: [2.5, 4] }],
  ["1 2\n3 4", { column1: [1, 3], column2: [2, 4] }],
  ["a,1\nb,2", { column1: ["a", "b"], column2: [1, 2] }],
  ["0.5,7", { column1: [0.5], column2: [7] }],
  ["x\n1,5\n2,25", { x: [1.5, 2.25] }],
  ["x\n1.234\n2.345", { x: [1.234, 2.345] }],
  ["wind speed\n1\n2", { "wind speed": [1, 2] }],
  ["city\nNew York\nSan Jose", { city: ["New York", "San Jose"] }],
  ["when\n1970-01-01 00:01\n1970-01-01 00:02", { when: [60_000, 120_000] }],
  ["x y\nNA NA\n1 2", { x: [NaN, 1], y: [NaN, 2] }],
  ["x,y", { x: [], y: [] }],
  ["x,y\nNA,NA", { x: [NaN], y: [NaN] }],
  ["a,b\nred,tall\nblue,short", { a: ["red", "blue"], b: ["tall", "short"] }],
  ["0,1,2\n5.5,1,8\n2,4,1", { 0: [5.5, 2], 1: [1, 4], 2: [8, 1] }],
  ["400,410,y\n0.1,0.2,5\n0.3,0.1,6", { 400: [0.1, 0.3], 410: [0.2, 0.1], y: [5, 6] }],
  ["x,y\nfathoms,fathoms\n1,2", { x: [1], y: [2] }],
  ["[m],[s]\n1,2", { "[m]": [1], "[s]": [2] }],
  ["x,x,\n1,2,3\n4,5,6", { x: [1, 4], x_2: [2, 5], column3: [3, 6] }],
  [",y\n1970-01-01,1\n1970-01-02,2", { column1: [0, 86_400_000], y: [1, 2] }],
  ["#,y\n1,5\n2,6", { "#": [1, 2], y: [5, 6] }],
  ["color,y\n#ff0000,1\n#abcdef,2", { color: ["#ff0000", "#abcdef"], y: [1, 2] }],
  ["tag,y\n#win,1\n#loss,2", { tag: ["#win", "#loss"], y: [1, 2] }],
  [
    "grade,y\nGood,5\nPoor,1\nGood,4\nAverage,3",
    { grade: ["Good", "Poor", "Good", "Average"], y: [5, 1, 4, 3] },
  ],
  ["x,y\n1,2.5\n2,3\n3,4\n4,6\n,15.5", { x: [1, 2, 3, 4], y: [2.5, 3, 4, 6] }],
  ["x,y\n1,2.5\n2,3\n3,4\n4,6\n,15", { x: [1, 2, 3, 4, NaN], y: [2.5, 3, 4, 6, 15] }],
  ["x,y\n1,1\n2,1\n3,2\n4,4\n5,8", { x: [1, 2, 3, 4, 5], y: [1, 1, 2, 4, 8] }],
  ["town,y\nRome,1\nNew York,", { town: ["Rome", "New York"], y: [1, NaN] }],
  ["tags,y\na;b,1\nc;d,2", { tags: ["a;b", "c;d"], y: [1, 2] }],
  ["kids,y\n1,1\n3+,2\n2,3\n3+,4", { kids: ["1", "3+", "2", "3+"], y: [1, 2, 3, 4] }],
  ["a,b,c\n1,,\n2,,\n3,4,5", { a: [1, 2, 3], b: [NaN, NaN, 4], c: [NaN, NaN, 5] }],
  ['{"a":{"b":1},"c":true}', { "a.b": [1], c: ["true"] }],
  ['{"a":{"0":1,"1":2},"b":{"0":3,"1":4}}', { a: [1, 2], b: [3, 4] }],
  ['{"columns":["a"],"index":[0,1],"data":[[1],[2]]}', { a: [1, 2] }],
  ['[{"a":1},{"__proto__":2}]', { a: [1, NaN], ["__proto__"]: [NaN, 2] }],
])("%j is read as people mean it", async (content, expected) => {
  expect(await read(content)).toEqual(expected);
});

test.each([
  ["2020-03-14", "2020-03-14"],
  ["2020-03-14 23:59:58", "2020-03-14T23:59:58Z"],
  ["2020-03-14T01:02:03.045Z", "2020-03-14T01:02:03.045Z"],
  ["20240301T101500Z", "2024-03-01T10:15:00Z"],
  ["20240301T1015", "2024-03-01T10:15:00Z"],
  ["20240301T101500,25-0330", "2024-03-01T13:45:00.250Z"],
  ["20240301T101500+05:30", "2024-03-01T04:45:00Z"],
  ["2024-03-01T10Z", "2024-03-01T10:00Z"],
  ["2024-03-01T10+01", "2024-03-01T09:00Z"],
  ["2024-W09-5", "2024-03-01"],
  ["2020W53", "2020-12-28"],
  ["2020/3/14", "2020-03-14"],
  ["14/03/2020", "2020-03-14"],
  ["3/14/20 1:05 PM", "2020-03-14T13:05Z"],
  ["12/14/1999 12:00:30 am", "1999-12-14T00:00:30Z"],
  ["03.04.2020", "2020-04-03"],
  ["14-Mar-85", "1985-03-14"],
  ["March 14th, 2020", "2020-03-14"],
  ["Mar 2020", "2020-03-01"],
  ["Sat, 14 Mar 2020 08:00:00 GMT", "2020-03-14T08:00Z"],
  ["2020-03-14T08:00:00.250+05:30", "2020-03-14T02:30:00.250Z"],
])("%s is the date %s", async (text, iso) => {
  expect((await read(`day,y\n"${text}",1`)).day).toEqual([Date.parse(iso)]);
});

test("a date column tells the UTC offset of each cell, in every batch", async () => {
  const rows = [
    "2021-11-06 00:00:00-05:00",
    "2021-11-08T00-06",
    "2021-11-09",
    "",
    "9/11/2021 1:00+0530",
  ];
  const read = async (lines) =>
    (await readTable(`day,y\n${lines.join(",1\n")},1`, { dateOrder: "dmy" })).table.columns[0];
  expect([...(await read(rows)).utcOffsets]).toEqual([-300, -360, 0, 0, 330]);
  expect((await read(["November 9-2021", "2021-11-09T10:00Z"])).utcOffsets).toBeUndefined();
  const { utcOffsets } = await read([...Array(50_000).fill("2021-03-01T10:00:00Z"), rows[0]]);
  expect([utcOffsets.length, utcOffsets[0], utcOffsets.at(-1)]).toEqual([50_001, 0, -300]);
});

describe("an ambiguous file", () => {
  test.each([
    ['x,y\n"1,234",5', "decimal", ",", { x: [1.234], y: [5] }],
    ["x;y\n1.234;5", "decimal", ",", { x: [1234], y: [5] }],
    ["x,y\n03/04/2020,5", "dateOrder", "mdy", { x: [Date.UTC(2020, 2, 4)], y: [5] }],
    ["x,y\n20-01-25,5", "dateOrder", "ymd", { x: [Date.UTC(2020, 0, 25)], y: [5] }],
    ["first,second\nx,y\n1,2", "header", 2, { x: [1], y: [2] }],
  ])("%j names the option %s, which settles it", async (content, option, value, expected) => {
    await expect(readTable(content)).rejects.toMatchObject({ code: "ambiguous", option });
    expect(await read(content, { [option]: value })).toEqual(expected);
  });

  test("has one order for all its dates, even with dots", async () => {
    const days = [Date.UTC(2020, 2, 4), Date.UTC(2020, 2, 25)];
    expect((await read("a,y\n03.04.2020,1\n03.25.2020,2")).a).toEqual(days);
    expect((await read("a,y\n03.04.2020,1", { dateOrder: "mdy" })).a).toEqual([days[0]]);
  });

  test("is settled by another cell or column", async () => {
    expect((await read("x;y\n1.234;0,5")).x).toEqual([1234]);
    expect((await read("a,b\n03/04/2020,25/04/2020")).a).toEqual([Date.UTC(2020, 3, 3)]);
  });
});

const column = (last) => `x,y\n${"1.125,1\n2.375,2\n".repeat(4)}${last},3\n`;

test.each([
  [column("1.2o"), 'Column "x", line 10: "1.2o" is not a number'],
  [column('"1,5"'), 'Column "x"'],
  [column('"1,234"').replace("1.125", "0.5"), 'Column "x", line 10: "1,234"'],
  [column("0x10"), 'line 10: "0x10" is not a number'],
  [column("1e999"), "is not a finite number"],
  [column("1,5"), "Line 10 has 3 cells, but the table has 2 columns"],
  [column('"1.5'), "Line 10 has a quoted cell that is not closed"],
  ["name,y\na,oops\nb,2\nc,3\nd,4", "line 1 or line 2"],
  ["k,x,y\nclay,unknown,unknown\nsand,2,2\nclay,3,3", 'Column "x", line 2: "unknown"'],
  [`x,y\n${"1 kg,1\n".repeat(60)}500 g,2`, 'line 62: "500 g" is in "g", but the column is in "kg"'],
  ["day,y\n2021-W53,1\n2021-W52,1\n2021-W51,1", 'line 2: "2021-W53" is not a date'],
  ["x,y\n1,oops\n2,2\n3,3", 'Column "y", line 2: "oops"'],
  ["1,2o,3\n4,5,6\n7,8,9", 'Column "column2", line 1: "2o"'],
  ['note,y\n"two\nlines",1\n\nb,2\nc,x', 'Column "y", line 6'],
  ["a,b,c\n1,2,3\n4,5\n6,7,8", "Line 3 has 2 cells"],
  ["day,y\n2021-02-28,1\n2021-02-30,2", 'line 3: "2021-02-30" is not a date'],
  ['{"a":1}\n{"a":}', "Line 2 is not valid JSON"],
  ['{"a":[1,2],"b":[1]}', "differ in length"],
  [" \n", "The file is empty"],
  ["[]", "The file is empty"],
  ["PK\x03\x04 and no more", "a zip archive"],
  ["\0\0\0\0", "not a table"],
])("a mistake in %j is reported by place", async (content, message) => {
  await expect(readTable(content)).rejects.toThrow(message);
});

test("a column that only looks like numbers can be read as text", async () => {
  await expect(readTable("room\n1\n2\n2b")).rejects.toMatchObject({ option: "text" });
  expect(await read("room\n1\n2\n2b", { text: ["Room"] })).toEqual({ room: ["1", "2", "2b"] });
});

test("NA among codes is empty, with a notice, unless the column is read as text", async () => {
  const content = "a,region\n1,EU\n2,NA\n3,\n";
  expect((await readTable(content)).notices).toEqual([expect.stringContaining('"NA" in "region"')]);
  expect((await read(content, { text: ["region"] })).region).toEqual(["EU", "NA", null]);
});

test("missing codes match by value and by text", async () => {
  const options = { missing: [-9.99, "none given"] };
  expect(await read("x;y\n-9,990;none given\n1,5;a", options)).toEqual({
    x: [NaN, 1.5],
    y: [null, "a"],
  });
});

test("a first row of missing codes is no line of units", async () => {
  const options = { missing: ["absent"] };
  expect(await read("x,y\nabsent,absent\n1,2", options)).toEqual({ x: [NaN, 1], y: [NaN, 2] });
});

test("a label that is a known column's name makes no header", async () => {
  const columns = [
    { name: "male", type: "category" },
    { name: "age", type: "number" },
  ];
  expect((await readTable("male,30\nfemale,40", { columns })).table.rows).toBe(2);
});

test("known columns keep their types, and unused ones cannot fail", async () => {
  const options = {
    columns: [
      { name: "Code", type: "category" },
      { name: "y", type: "number" },
    ],
    only: [],
  };
  expect(await read("code,day,y\n007,03/04/2020,1", options)).toEqual({
    code: ["007"],
    day: ["03/04/2020"],
    y: [1],
  });
  await expect(readTable("code,y\n1,high", options)).rejects.toThrow('"high" is not a number');
});

test("the layout and the original text are reported", async () => {
  const file = await readTable("Title\n; x ;y\n0;1,50;NA\n\n1;2;a\n");
  expect(file.layout).toMatchObject({
    delimiter: ";",
    decimal: ",",
    headerLine: 2,
    skippedLines: [1],
    skippedColumns: [1],
  });
  expect(Array.from(file.table.lines)).toEqual([3, 5]);
  expect([file.header, ...(await file.cells())]).toEqual([
    ["", " x ", "y"],
    ["0", "1,50", "NA"],
    ["1", "2", "a"],
  ]);
});

test("a workbook is read past its cover sheet, title, margin and total", async () => {
  const bytes = fixture("readings.xlsx");
  expect(await read(bytes)).toEqual({
    day: [4, 11, 18, 25].map((day) => Date.UTC(2021, 2, day)),
    site: ["north", "south", "north", "south"],
    load: [-1.5, NaN, 1234.125, 7],
    ok: ["true", "false", "true", "true"],
  });
  await expect(readTable(bytes, { sheet: "Reading" })).rejects.toThrow('Did you mean "Readings"?');
});
