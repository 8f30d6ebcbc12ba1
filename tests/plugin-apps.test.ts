import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chromiumPath } from "../scripts/chromium.js";
import { root } from "../scripts/workspace.js";
import { expectPlayground } from "./playground.fixture.js";

const rbf = join(root, "apps/cli/bin/rbf.js");
const cwd = join(root, "examples");
const flags = ["--plugin", "rbf-plugin-example"];

test("the command trains with the example plugin's trainer, options and kernel", () => {
  const rows = Array.from({ length: 40 }, (_, i) => `${i / 8},${Math.sin(i / 8)}`);
  const options = "--trainer farthest --units 12 --overlap 3 --kernel two-scale:halo=0.5 --json";
  const args = [rbf, "train", "-", ...flags, ...options.split(" ")];
  const input = ["x,y", ...rows].join("\n");
  const summary = JSON.parse(execFileSync(process.execPath, args, { cwd, input, stdio: "pipe" }));
  expect(summary).toMatchObject({ trainer: "farthest", units: 12, kernel: "two-scale" });
  expect(summary.training.rmse).toBeLessThan(0.01);
});

test.runIf(chromiumPath || process.env.CI)("the playground trains with them too", () =>
  expectPlayground({ rbf, flags, cwd, trainer: "farthest", kernel: "two-scale" }),
);
