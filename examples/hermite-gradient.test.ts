import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("the batch descent program reaches its target and prints a fit near the curve", () => {
  const program = fileURLToPath(new URL("hermite-gradient.js", import.meta.url));
  const [summary, , ...lines] = execFileSync(process.execPath, [program], { encoding: "utf8" })
    .trim()
    .split("\n");
  const rows = lines.map((line) => line.trim().split(/\s+/).map(Number));
  expect(summary).toContain("target error reached");
  expect(rows.map(([x]) => x)).toEqual([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
  for (const [x, fit, truth] of rows) {
    expect(truth).toBeCloseTo(1.1 * (1 - x + 2 * x * x) * Math.exp((-x * x) / 2), 3);
    expect(Math.abs(fit - truth)).toBeLessThan(0.25);
  }
});
