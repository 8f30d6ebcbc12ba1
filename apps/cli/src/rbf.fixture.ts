// Runs the built command as a user would, in a folder of its own.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

const BIN = fileURLToPath(new URL("../bin/rbf.js", import.meta.url));

export function createFolder() {
  const cwd = mkdtempSync(join(tmpdir(), "rbf-cli-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const path = (name: string) => join(cwd, name);
  return {
    path,
    write: (name: string, content: string | Uint8Array) => writeFileSync(path(name), content),
    read: (name: string) => readFileSync(path(name), "utf8"),
    /** The arguments are separated by spaces. */
    rbf: (line: string, input = "", bin = BIN) => {
      const options = { cwd, input, encoding: "utf8", maxBuffer: 1e8 } as const;
      return spawnSync(process.execPath, [bin, ...line.split(" ")], options);
    },
    /** A line for sh, in which `rbf` is the command. */
    shell: (line: string) => {
      const script = `rbf() { "$NODE" "$BIN" "$@"; }; ${line}`;
      const env = { ...process.env, NODE: process.execPath, BIN };
      return spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
    },
    start: (line: string) => spawn(process.execPath, [BIN, ...line.split(" ")], { cwd }),
  };
}

export const plane = (east: number, north: number) => 3 + 2 * east - 0.5 * north;

/** Scattered points on `plane`, which a thin-plate spline reproduces exactly. */
export function planeCsv(rows: number): string {
  const lines = Array.from({ length: rows }, (_, i) => {
    const [east, north] = [100 + ((i * 37) % 41), 500 + ((i * 11) % 29)];
    return `${east},${north},${plane(east, north)}\n`;
  });
  return `east,north,height\n${lines.join("")}`;
}

export const cellsOf = (csv: string, delimiter = ",") =>
  csv
    .trimEnd()
    .split("\n")
    .map((line) => line.split(delimiter));
