import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("jobs past the limits are refused, or cut to the data, in little memory", () => {
  const script = fileURLToPath(new URL("limits.fixture.js", import.meta.url));
  const output = execFileSync(process.execPath, ["--max-old-space-size=128", script], {
    encoding: "utf8",
    timeout: 100_000,
  });
  const answers = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const isRight = ({ job, error, units, megabytes }) =>
    megabytes < 400 && (error === "RbfError" || (job.includes("units") && units <= 100));
  expect(answers.length).toBeGreaterThan(40);
  expect(answers.filter((answer) => !isRight(answer))).toEqual([]);
});
