import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { loadModel } from "@rbf/core";
import { expect, test } from "vitest";
import { createFolder, plane, planeCsv } from "../rbf.fixture.js";

const { rbf, write, read, path } = createFolder();
write("plane.csv", planeCsv(40));

test("a piped example trains, shows an error near its noise and says that nothing was saved", () => {
  const { stdout, status } = rbf("train -", rbf("dataset hermite --noise 0.1").stdout);
  expect(status).toBe(0);
  const rmse = Number(/Unseen rows +(\S+)/.exec(stdout)![1]);
  expect(rmse).toBeGreaterThan(0.07);
  expect(rmse).toBeLessThan(0.15);
  expect(stdout).toMatch(/Model +auto[^]*Unseen rows: leave-one-out/);
  expect(stdout).toMatch(/NOT SAVED.*--out/);
});

test("cross-validation exposes an interpolation of noise, and the saved model has every row", () => {
  const rows = Array.from({ length: 60 }, (_, i) => `${i},${(i * i * 7919) % 13}`);
  const line = "train - --trainer exact --kernel linear --cv 4 --json --out noise.rbf";
  const summary = JSON.parse(rbf(line, `x,y\n${rows.join("\n")}`).stdout);
  expect(summary.training.rmse).toBeLessThan(1e-8);
  expect(summary.unseen).toEqual({ method: "4-fold cross-validation", metrics: expect.anything() });
  expect(summary.unseen.metrics.rmse).toBeGreaterThan(3);
  expect(summary.saved.format).toBe("binary");
  expect(loadModel(readFileSync(path("noise.rbf"))).report).toMatchObject({
    rows: 60,
    kernel: "linear",
  });
});

test("--hold-out keeps out of the model the rows that a second fit is tested on", () => {
  const summary = (flags) =>
    JSON.parse(rbf(`train plane.csv --trainer ran --json ${flags}`).stdout);
  const [whole, part] = [summary("--seed 1"), summary("--hold-out")];
  expect([whole.rows, part.rows]).toEqual([40, 32]);
  expect(whole.unseen.method).toBe("1 of 5 folds, held out of a second fit");
  expect(part.unseen.metrics.rmse).toBeCloseTo(whole.unseen.metrics.rmse, 10);
  expect(rbf("train plane.csv --hold-out --cv").status).toBe(2);
});

test("a list of columns before the file, and flags from the schemas, reach the trainer", () => {
  const flags = "--trainer kmeans --units 6 --degree 1 --bounds ,0 --out m.json";
  expect(rbf(`train ${flags} --inputs north,east --target height plane.csv`).status).toBe(0);
  const model = loadModel(read("m.json"));
  expect([model.inputNames, model.report.units]).toEqual([["north", "east"], 6]);
  expect(model.predictOne([525, 105])).toBeCloseTo(plane(105, 525), 3);
  expect(model.predictOne([500, 140])).toBe(0);
});

test("a streamed pipe gives the model of the whole file", () => {
  const flags = "--trainer kmeans --units 5 --out -";
  const streamed = loadModel(rbf(`train - --stream ${flags}`, planeCsv(40)).stdout);
  const whole = loadModel(rbf(`train plane.csv ${flags}`).stdout);
  expect(streamed.predictOne([120, 510])).toBeCloseTo(whole.predictOne([120, 510]) as number, 8);
});

test.each([
  ["plane.csv --trainer kmaens", "", 2, /Did you mean "kmeans"/],
  ["plane.csv --target heigth", "", 2, /Did you mean "height"/],
  ["plane.csv --trainer kmeans --learning-rate 9", "", 2, /--learning-rate cannot be 9/],
  ["plane.csv --overlap 2", "", 2, /"auto" has no --overlap.*kmeans/],
  ["absent.csv", "", 1, /Cannot read absent.csv/],
  ["-", "x,y,id\n1,2,1\n2,3,2\n3,5,3\n", 2, /"id", looks like an identifier.*--target/],
  ["-", "day,y\n03/04/2020,1\n04/05/2020,2\n", 1, /03\/04\/2020.*--date-order/],
])("train %s is refused with its cause", (line, input, status, message) => {
  const result = rbf(`train ${line}`, input);
  expect([result.status, result.stdout]).toEqual([status, ""]);
  expect(result.stderr).toMatch(message);
  expect(result.stderr).not.toMatch(/\n +at /);
});

test("an input is never replaced, even under another name", () => {
  symlinkSync(path("plane.csv"), path("alias.csv"));
  const before = readdirSync(path("."));
  expect(rbf("train plane.csv --out alias.csv").status).toBe(2);
  expect(read("plane.csv")).toBe(planeCsv(40));
  expect(readdirSync(path("."))).toEqual(before);
});

test("compare ranks the trainers, and goes on past one that cannot run", () => {
  const { stdout } = rbf("compare plane.csv --trainers grnn pnn exact --cv 3 --json");
  const { results, failed } = JSON.parse(stdout);
  expect(results.map(({ trainer }) => trainer)).toEqual(["exact", "grnn"]);
  expect(results[0].error).toBeLessThan(1e-8);
  expect(failed).toEqual([{ trainer: "pnn", reason: expect.stringMatching(/classification/) }]);
});

test("a name that promises another format is refused, and its file kept", () => {
  write("survey.csv", "kept");
  const model = rbf("train - --out survey.csv", planeCsv(20));
  expect([model.status, read("survey.csv")]).toEqual([2, "kept"]);
  expect(model.stderr).toContain("A model is not written as .csv. End --out in .json or .rbf.");
  expect(rbf("dataset iris --out iris.xlsx").stderr).toContain("A table is not written as .xlsx");
});

test("the summary says what was held out, and gives the error beside a row as the easier", () => {
  const rows = Array.from({ length: 320 }, (_, i) => [Math.floor(i / 40) / 0.9, (i % 40) / 5.6]);
  const lines = rows.map(([a, b]) => `${a},${b},${Math.sin(2.5 * a + b) + Math.cos(b * a * 0.3)}`);
  const { stdout } = rbf("train - --trainer exact", `a,b,y\n${lines.join("\n")}`);
  const [unseen, easier] = ["Unseen rows", "Easier test"].map((name) =>
    Number(new RegExp(`${name} +(\\S+)`).exec(stdout)![1]),
  );
  expect(unseen).toBeGreaterThan(3 * easier);
  expect(stdout).toMatch(/Unseen rows: .* cells as wide as the gaps.*\nEasier test: leave-one-out/);
});

test("--groups and --in-order reach cross-validation, in train and in compare", () => {
  const rows = Array.from({ length: 40 }, (_, i) => `s${i % 10},${i},${i * i}`);
  write("sites.csv", `site,t,y\n${rows.join("\n")}`);
  const unseen = (flags) =>
    JSON.parse(rbf(`train sites.csv --trainer grnn --json --groups site ${flags}`).stdout).unseen;
  const [grouped, ordered] = [unseen("--cv"), unseen("--in-order")];
  expect(grouped.method).toBe("5-fold cross-validation of 10 groups of rows");
  expect(ordered.method).toBe("5-fold cross-validation in time order");
  expect(ordered.metrics.rmse).toBeGreaterThan(3 * grouped.metrics.rmse);
  expect(rbf("compare sites.csv --trainers grnn --ignore site --in-order").stdout).toMatch(
    /^y on 34 rows, by 5-fold cross-validation in time order/,
  );
});
