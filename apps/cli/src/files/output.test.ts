import { chmodSync, existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { loadModel, train } from "@rbf/core";
import { readTable } from "@rbf/datasets/read";
import { exact } from "@rbf/train-exact";
import { describe, expect, test } from "vitest";
import { createFolder, planeCsv } from "../rbf.fixture.js";

const { rbf, shell, write, read, path } = createFolder();
write("plane.csv", planeCsv(60));
const { table } = await readTable(planeCsv(60));
write("plane.json", JSON.stringify(train(exact, { rows: table, target: "height" })));
const PREDICT = "predict plane.json plane.csv";
const predicted = rbf(PREDICT).stdout;

describe.skipIf(process.platform === "win32")("in a shell", () => {
  // Each is written at once, so that no later write can be the one to fail.
  test.each([
    PREDICT,
    "export plane.json --format python",
    "train plane.csv --trainer exact --out -",
    "inspect plane.json --json",
    "--help",
  ])("%s fails when stdout takes only a part", (line) => {
    const { status, stderr } = shell(`ulimit -f 1; rbf ${line} > cut.txt`);
    expect(read("cut.txt")).not.toBe("");
    expect(stderr).toContain("Cannot write to stdout: the file has reached the limit on its size");
    expect(status).toBe(1);
  });

  test("a file that does not fit leaves the old one, and no other", () => {
    write("old.csv", "precious");
    const before = readdirSync(path("."));
    expect(shell(`ulimit -f 1; rbf ${PREDICT} --out old.csv`).status).toBe(1);
    expect([read("old.csv"), readdirSync(path("."))]).toEqual(["precious", before]);
  });

  test.each(["/dev/stdout >>", "/dev/fd/3 3>>", "/dev/stderr 2>>", "to-stdout >>"])(
    "--out %s log appends",
    (redirection) => {
      write("log", "earlier\n");
      shell(`ln -sf /dev/stdout to-stdout; rbf ${PREDICT} --out ${redirection} log`);
      expect(read("log")).toBe(`earlier\n${predicted}`);
    },
  );

  test("a model sent to /dev/stdout is not mixed with its summary", () => {
    const { stdout } = rbf("train plane.csv --trainer exact --out /dev/stdout");
    expect(loadModel(stdout).targetNames).toEqual(["height"]);
  });

  test("a replaced file keeps its mode, whatever the umask", () => {
    write("shared.csv", "old");
    chmodSync(path("shared.csv"), 0o664);
    shell(`umask 077; rbf ${PREDICT} --out shared.csv`);
    expect([read("shared.csv"), statSync(path("shared.csv")).mode & 0o777]).toEqual([
      predicted,
      0o664,
    ]);
  });

  test("a symbolic link stays, and its file is made or replaced", () => {
    shell(`mkdir runs; ln -s runs/1.csv latest.csv; rbf dataset xor --out latest.csv`);
    expect(read("runs/1.csv")).toMatch(/^x/);
    rbf(`${PREDICT} --out latest.csv`);
    expect([read("runs/1.csv"), lstatSync(path("latest.csv")).isSymbolicLink()]).toEqual([
      predicted,
      true,
    ]);
  });

  test("a named pipe is written to, and stays a pipe", () => {
    const { stdout } = shell(`mkfifo pipe; cat pipe & rbf ${PREDICT} --out pipe; wait`);
    expect([stdout, statSync(path("pipe")).isFIFO()]).toEqual([predicted, true]);
  });

  test("the file that is read is not appended to", () => {
    const { status, stderr } = shell(`rbf ${PREDICT} >> plane.csv`);
    expect([status, read("plane.csv")]).toEqual([2, planeCsv(60)]);
    expect(stderr).toContain("plane.csv, which this command reads");
  });
});

test.each([
  ["grid plane.json --out z.obj", "A grid is not written as .obj. End --out in .asc, .csv"],
  ["grid plane.json --format asc --out z.csv", "End --out in .asc."],
  [`${PREDICT} --out z.ASC`, "A table is not written as .asc"],
  [`${PREDICT} --json --out z.csv`, "End --out in .json."],
  ["export plane.json --format c --out z.py", "End --out in .c."],
  ["plot plane.json --format svg --out z.png", "End --out in .svg."],
  ["train plane.csv --out z.pkl", "End --out in .json or .rbf."],
])("%s is refused", (line, message) => {
  const { status, stderr } = rbf(line);
  expect(stderr).toContain(message);
  expect([status, existsSync(path(line.split(" ").at(-1)))]).toEqual([2, false]);
});

test("an ending that promises nothing is left alone", () => {
  rbf(`${PREDICT} --out run.v2`);
  expect(read("run.v2")).toBe(predicted);
});
