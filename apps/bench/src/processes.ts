// Every measurement runs in a process of its own, one at a time.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const pathTo = (relative: string): string =>
  fileURLToPath(new URL(relative, import.meta.url));

export const RBF_COMMAND = pathTo("../../cli/bin/rbf.js");

/** Runs a program, and gives what it printed and the seconds from its start to its end. */
export function runProgram(
  program: string,
  parameters: string[],
  variables: Record<string, string> = {},
) {
  const env = { ...process.env, ...variables };
  // Where these are set, they hold OpenBLAS to an older, slower kernel.
  delete env.OPENBLAS_CORETYPE;
  delete env.OPENBLAS_L2_SIZE;
  const start = performance.now();
  const printed = execFileSync(program, parameters, {
    env,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 30,
  });
  return { printed, seconds: (performance.now() - start) / 1000 };
}

/** Runs a script that takes a job as JSON and prints its result as JSON. */
export function runJob<Result>(
  program: string,
  script: string,
  job: object,
  variables?: Record<string, string>,
): Result {
  const flags = program === process.execPath ? ["--expose-gc"] : [];
  return JSON.parse(
    runProgram(program, [...flags, pathTo(script), JSON.stringify(job)], variables).printed,
  ) as Result;
}

export function inScratchFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "rbf-bench-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const peakBytes = (): number => 1024 * process.resourceUsage().maxRSS;
