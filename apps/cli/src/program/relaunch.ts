// V8 reserves 10 GB of addresses for each WebAssembly memory, so as to need no bounds checks.
// Clusters often limit addresses ("ulimit -v"), and only a flag at Node's start turns that off.
import { readFileSync } from "node:fs";

const CHECK_BOUNDS = "--disable-wasm-trap-handler";
const PASSED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function needsRelaunch(): boolean {
  if (process.execArgv.includes(CHECK_BOUNDS)) return false;
  try {
    return /^Max address space +\d/m.test(readFileSync("/proc/self/limits", "utf8"));
  } catch {
    return false;
  }
}

/** Runs this command again with the flag, and ends as that run does. */
export function relaunch(): void {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const args = [CHECK_BOUNDS, ...process.execArgv, ...process.argv.slice(1)];
  const child = spawn(process.execPath, args, { stdio: "inherit" });
  for (const signal of PASSED_SIGNALS) process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => {
    process.exitCode = code ?? 1;
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  });
}
