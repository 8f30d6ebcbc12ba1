import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const program = fileURLToPath(new URL("hermite-kmeans.js", import.meta.url));

function printedError(seed) {
  const printed = execFileSync(process.execPath, [program, seed], { encoding: "utf8" });
  const [, ...lines] = printed.trimEnd().split("\n");
  const rows = lines.map((line) => line.trim().split(/\s+/).map(Number));
  expect(rows.map(([x]) => x)).toEqual([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
  for (const [x, truth] of rows) {
    expect(truth).toBeCloseTo(1.1 * (1 - x + 2 * x * x) * Math.exp((-x * x) / 2), 3);
  }
  return Math.hypot(...rows.map(([, truth, fitted]) => fitted - truth)) / 3;
}

test("the k-means Hermite program typically fits the curve to well within the noise", () => {
  const errors = ["1", "2", "3", "4", "5"].map(printedError).sort((a, b) => a - b);
  expect(errors[2]).toBeLessThan(0.07);
});
