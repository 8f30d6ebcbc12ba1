import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("the online example stays near the noise of 5 W while a frozen model falls behind", () => {
  const script = fileURLToPath(new URL("online-stream.js", import.meta.url));
  const lines = execFileSync(process.execPath, [script], { encoding: "utf8" }).trim().split("\n");
  const [readings, , learner, frozen] = lines.at(-1).split("\t").map(Number);
  expect(readings).toBe(12_000);
  expect(learner).toBeLessThan(12);
  expect(frozen).toBeGreaterThan(5 * learner);
});
