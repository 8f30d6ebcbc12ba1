// A model is trained by the command, and new files are then read the way that its own was.
import { expect, test } from "vitest";
import { cellsOf, createFolder } from "../rbf.fixture.js";

const { rbf, write } = createFolder();

function trainOn(name, header, rows, rowAt, flags = "") {
  write(`${name}.csv`, [header, ...Array.from({ length: rows }, (_, i) => rowAt(i))].join("\n"));
  const { status } = rbf(`train ${name}.csv --trainer regularized --out ${name}.json${flags}`);
  expect(status).toBe(0);
}

const predictionsOf = ({ stdout }) =>
  cellsOf(stdout)
    .slice(1)
    .map((row) => Number(row.at(-1)));

test("grams and pounds are not taken for kilograms", () => {
  trainOn("mass", "mass,y", 30, (i) => `${i + 1} kg,${2 * (i + 1)}`);
  expect(predictionsOf(rbf("predict mass.json -", "mass\n20 kg\n"))).toEqual([
    expect.closeTo(40, 2),
  ]);
  for (const unit of ["g", "lb"]) {
    const { status, stdout, stderr } = rbf("predict mass.json -", `mass\n20 ${unit}\n`);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(new RegExp(`line 2.*"${unit}".*"kg"`));
  }
});

test("a code for an empty cell is still one in predict and evaluate", () => {
  const rowAt = (i) => [i % 10 === 0 ? -999 : i % 7, i, i === 5 ? -999 : (i % 7) + i];
  trainOn("coded", "a,b,y", 60, rowAt, " --missing -999");
  const [coded, empty] = predictionsOf(rbf("predict coded.json -", "a,b\n-999,25\n,25\n"));
  expect(coded).toBe(empty);
  expect(Math.abs(coded - 28)).toBeLessThan(1);
  const { rows, r2 } = JSON.parse(rbf("evaluate coded.json coded.csv --json").stdout);
  expect([rows, r2]).toEqual([59, expect.closeTo(1, 2)]);
});

test("a column T does not stand for t as well", () => {
  trainOn("cases", "t,T,y", 20, (i) => [i, (i * i) % 7, 2 * i + ((i * i) % 7)]);
  const { status, stderr } = rbf("predict cases.json -", "T\n3\n");
  expect([status, stderr]).toEqual([1, expect.stringContaining('needs "t"')]);
});

test("an empty row gets a prediction, and a first row of words is refused like any other", () => {
  const rowAt = (i) => [i % 2 ? "clay" : "sand", `2024-03-${10 + i}`, (i * 7) % 11, i];
  trainOn("crops", "soil,sown,rain,crop", 20, rowAt);
  const { stdout } = rbf("predict crops.json -", "soil,sown,rain\n,,\nclay,2024-03-12,4\n,,\n");
  expect(stdout).toMatch(/^soil,.*\n,,,\d.*\nclay,.*\n,,,\d.*\n$/);
  const words = "id,soil,sown,rain\nA,clay,unknown,unknown\nB,clay,2024-03-12,4\n";
  expect(rbf("predict crops.json -", words).stderr).toContain('line 2: "unknown" is not a date');
});

test("labels that look like formulas are guarded, and read back the same", () => {
  trainOn("signs", "a,sign", 12, (i) => `${i},${i < 6 ? "-ve" : "+ve"}`);
  const { stdout } = rbf("predict signs.json signs.csv");
  expect(stdout).toContain(`\n0,"'-ve","'-ve"\n`);
  expect(JSON.parse(rbf("evaluate signs.json - --json", stdout).stdout).accuracy).toBe(1);
});
