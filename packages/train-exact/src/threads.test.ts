import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const program = (setUp) => `
  ${setUp}
  const { train } = await import("@rbf/core");
  const { franke } = await import("@rbf/datasets");
  const { exact } = await import("@rbf/train-exact");
  const data = franke({ samples: 1800 });
  console.log(train(exact, data, { smoothing: 0.01 }).predict(data.x).join());`;

const run = (threads, setUp = "") =>
  execFileSync(process.execPath, ["--input-type=module", "-e", program(setUp)], {
    cwd: import.meta.dirname,
    env: { ...process.env, RBF_THREADS: String(threads) },
    encoding: "utf8",
  });

test("results are the same bits on any threads, and the process ends by itself", () => {
  const alone = run(1);
  expect(alone.split(",")).toHaveLength(1800);
  expect(run(3)).toBe(alone);
  expect(run(2, "delete globalThis.SharedArrayBuffer;")).toBe(alone);
  expect(
    run(
      2,
      'process.getBuiltinModule("node:worker_threads").Worker = class { constructor() { throw new Error(); } };',
    ),
  ).toBe(alone);
});
