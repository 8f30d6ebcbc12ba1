import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { createFolder, planeCsv } from "../rbf.fixture.js";

const { path, write, read } = createFolder();
const bin = fileURLToPath(new URL("../../bin/rbf.js", import.meta.url));
const limited = (...args: string[]) =>
  spawnSync("sh", ["-c", 'ulimit -v 8000000; exec "$@"', "sh", process.execPath, ...args], {
    cwd: import.meta.dirname,
    encoding: "utf8",
    env: { ...process.env, RBF_THREADS: "8" },
  });

describe.skipIf(process.platform !== "linux")("with 8 GB of addresses", () => {
  test("the command works on eight threads, and keeps its exit codes", () => {
    write("plane.csv", planeCsv(1150));
    const flags = ["--trainer", "exact", "--out", path("plane.json")];
    expect(limited(bin, "train", path("plane.csv"), ...flags).status).toBe(0);
    expect(JSON.parse(read("plane.json")).report.training.rmse).toBeLessThan(1e-6);
    expect(limited(bin, "trian").status).toBe(2);
  });

  test("the library names the remedy", () => {
    const program = `import { train } from "@rbf/core"; import { exact } from "@rbf/train-exact";
      train(exact, { x: [0, 1, 2], y: [0, 1, 4] });`;
    const { stderr } = limited("--input-type=module", "-e", program);
    expect(stderr).toMatch(/RbfError: .*--disable-wasm-trap-handler/);
  });
});
