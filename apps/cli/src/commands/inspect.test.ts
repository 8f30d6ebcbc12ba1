import { loadModel, train } from "@rbf/core";
import { kmeans } from "@rbf/train-kmeans";
import { expect, test } from "vitest";
import { createFolder } from "../rbf.fixture.js";

const { rbf, write, read } = createFolder();
const x = Array.from({ length: 60 }, (_, i) => i / 10 - 3);
const y = x.map((value, i) => 2 * Math.exp(-(value ** 2)) + (((i * i * 7) % 5) - 2) / 100);
write("bump.csv", `x0,y\n${x.map((value, i) => `${value},${y[i]}`).join("\n")}`);
write("bump.json", JSON.stringify(train(kmeans, { x, y }, { units: 9 })));

test("inspect gives the inputs' ranges and a line for each unit", () => {
  const { stdout } = rbf("inspect bump.json --show-units");
  expect(stdout).toMatch(/x0 +number +-3 to 2.9/);
  expect(stdout.match(/^ +\d +\S+ ± /gm)).toHaveLength(9);
});

test("pruning saves a smaller model that still has the bump", () => {
  const { pruning } = JSON.parse(
    rbf("inspect bump.json bump.csv --prune --out small.json --json").stdout,
  );
  const small = loadModel(read("small.json"));
  expect([pruning.before.units, pruning.after.units]).toEqual([9, small.report.units]);
  expect(small.report.units).toBeLessThan(5);
  expect(small.predictOne([0])).toBeCloseTo(2, 1);
});

test("an empty list among the trainer's choices is called none, and records are kept apart", () => {
  rbf("train bump.csv --out auto.json");
  const { stdout } = rbf("inspect auto.json");
  expect(stdout).toMatch(/warpedInputs +none\n/);
  expect(stdout).toMatch(/importance +\(input x0, share 1\)\n/);
});
