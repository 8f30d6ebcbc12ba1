import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { loadModel, train } from "@rbf/core";
import { readTable } from "@rbf/datasets/read";
import { exact, regularized } from "@rbf/train-exact";
import { expect, test, vi } from "vitest";
import { cellsOf, createFolder, plane, planeCsv } from "../rbf.fixture.js";

const { rbf, shell, start, write, read, path } = createFolder();
const { table } = await readTable(planeCsv(40));
write("plane.json", JSON.stringify(train(exact, { rows: table, target: "height" })));
const rows = Array.from({ length: 40 }, (_, i) => ({ size: i, kind: i < 20 ? "=small" : "big" }));
write("kinds.json", JSON.stringify(train(regularized, { rows, target: "kind" })));

test("every row is kept, in order, with its own cells and a prediction at full precision", () => {
  const input = "code, North ,east\n007,510.10,120.3\n008,NA,101\n";
  const { stdout, stderr } = rbf("predict plane.json -", input);
  const [header, first, second] = cellsOf(stdout.replaceAll('"', ""));
  expect(header).toEqual(["code", " North ", "east", "predicted_height"]);
  expect(first.slice(0, 3)).toEqual(["007", "510.10", "120.3"]);
  expect(Number(first[3])).toBe(loadModel(read("plane.json")).predict([[120.3, 510.1]])[0]);
  expect(second.slice(0, 3)).toEqual(["008", "NA", "101"]);
  expect(stderr).toMatch(/Filled 1 empty cell of "north"/);
});

test("a file with semicolons and decimal commas gets them back", () => {
  const [, row] = cellsOf(rbf("predict plane.json -", "east;north\n120,25;510\n").stdout, ";");
  expect(row[0]).toBe("120,25");
  expect(Number(row[2].replace(",", "."))).toBeCloseTo(plane(120.25, 510), 8);
});

test("probabilities add up, far rows are flagged and no label becomes a formula", () => {
  const { stdout } = rbf("predict kinds.json - --probabilities --outside", "size\n3\n900\n");
  const [header, near, far] = cellsOf(stdout.replaceAll('"', ""));
  expect(header.slice(2)).toEqual(["probability_=small", "probability_big", "outside"]);
  expect(near[1]).toBe("'=small");
  expect(Number(near[2])).toBeGreaterThan(0.8);
  expect(Number(near[2]) + Number(near[3])).toBeCloseTo(1, 12);
  expect([near[4], far[4]]).toEqual(["false", "true"]);
});

test("intervals come as JSON records around the prediction", () => {
  const x = Array.from({ length: 50 }, (_, i) => i);
  const y = x.map((value) => value + (((value * value * 7) % 5) - 2));
  write("line.json", JSON.stringify(train(regularized, { x, y })));
  const [record] = JSON.parse(rbf("predict line.json - --interval 0.8 --json", "x0\n25\n").stdout);
  const { lower, upper } = loadModel(read("line.json")).predictInterval([25], { level: 0.8 });
  expect(record).toMatchObject({ x0: 25, lower_y: lower[0], upper_y: upper[0] });
});

test("evaluate matches a hand calculation, and takes a file with no header in order", () => {
  const input = `110,505,${plane(110, 505) + 3}\n130,520,${plane(130, 520) - 4}\n`;
  const metrics = JSON.parse(rbf("evaluate plane.json - --json", input).stdout);
  expect(metrics.rmse).toBeCloseTo(Math.sqrt(12.5), 8);
});

test("a missing column is bad data, and the earlier output survives", () => {
  write("kept.csv", "precious");
  const { status, stderr } = rbf("predict plane.json - --out kept.csv", "east,nort\n1,2\n");
  expect([status, read("kept.csv")]).toEqual([1, "precious"]);
  expect(stderr).toMatch(/needs "north"/);
  expect(readdirSync(path(".")).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("rows come out before the input ends, and a closed pipe ends the command quietly", async () => {
  const child = start("predict plane.json -");
  const stderr = text(child.stderr);
  child.stdin.on("error", () => {});
  child.stdin.write(`east,north,note\n${`120,510,${"x".repeat(200)}\n`.repeat(20_000)}`);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await stderr).toBe("");
});

test("Ctrl-C in the middle of writing leaves the old file and no other", async () => {
  write("old.csv", "precious");
  const before = readdirSync(path("."));
  const child = start("predict plane.json - --out old.csv");
  child.stdin.write("east,north\n120,510\n");
  const hasDraft = () => expect(readdirSync(path("."))).toHaveLength(before.length + 1);
  await vi.waitFor(hasDraft, 60_000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect([read("old.csv"), readdirSync(path("."))]).toEqual(["precious", before]);
});

test("Parquet and gzip go in by name or through a pipe, and Parquet comes out", async () => {
  write("points.csv.gz", gzipSync(planeCsv(40)));
  const { status } = shell(
    "rbf predict plane.json points.csv.gz --out once.parquet && " +
      "cat once.parquet | rbf train - --trainer exact -t height --inputs east north --out again.json && " +
      "cat once.parquet | rbf predict again.json - --out twice.parquet",
  );
  expect(status).toBe(0);
  const { columns } = (await readTable(readFileSync(path("twice.parquet")))).table;
  expect(columns.slice(0, 3)).toEqual(table.columns);
  expect(columns[4].name).toBe("predicted_height_2");
  columns[4].values.forEach((value, i) => expect(value).toBeCloseTo(columns[2].values[i], 6));
});
