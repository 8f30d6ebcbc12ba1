// Whole commands, from CSV to CSV, beside a Python script that does the same.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeSurface } from "./files.js";
import { inScratchFolder, pathTo, RBF_COMMAND, runProgram } from "./processes.js";
import type { Settings } from "./settings.js";
import {
  centersFit,
  olsFit,
  patchesJob,
  ridgeFit,
  smallAuto,
  thinPlateFit,
} from "./speed/cases.js";
import { rmse } from "./surface.js";
import { duration, printHeader, printRow, rounded, verdict } from "./table.js";
import { fastest } from "./timing.js";

const cases = [
  thinPlateFit(100, 2),
  thinPlateFit(5000, 2),
  ridgeFit(2000, 8),
  centersFit("kmeans", 50_000, 8, 200),
  olsFit(5000, 8, 200),
  patchesJob(100_000, 2),
  smallAuto,
];

/** Each line's last cell, and the one before it. */
function errorIn(path: string): number {
  const rows = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(",").slice(-2).map(Number))
    .filter(([value]) => !Number.isNaN(value));
  return rmse(
    rows.map((row) => row[0]),
    rows.map((row) => row[1]),
  );
}

export function runCommandLine({ python, wants }: Settings): void {
  printHeader(
    "Train, then predict",
    "`rbf`",
    "Python",
    "Ratio",
    "Target",
    "Our error",
    "Its error",
  );
  for (const { name, rows, inputs, noise, ours, peers } of cases.filter((row) => wants(row.name))) {
    inScratchFolder((folder) => {
      const [data, test, model, out] = ["data.csv", "test.csv", "model", "out.csv"].map((file) =>
        join(folder, file),
      );
      writeSurface(data, rows, inputs, noise);
      writeSurface(test, rows, inputs, 0, 2);
      const time = (program: string, ...commands: string[][]) => ({
        seconds: fastest(() => commands.map((command) => runProgram(program, command))).seconds,
        error: errorIn(out),
      });
      const flags = Object.entries(ours.options).map(
        ([option, value]) => `--${option}=${String(value)}`,
      );
      const rbf = time(
        process.execPath,
        [RBF_COMMAND, "train", data, "--out", model, ...flags],
        [RBF_COMMAND, "predict", model, test, "--out", out],
      );
      const script = pathTo("../peers/command.py");
      const [{ method, options }] = peers;
      const peer = time(
        python,
        [script, "train", data, model, method, JSON.stringify(options)],
        [script, "predict", model, test, out],
      );
      const ratio = peer.seconds / rbf.seconds;
      printRow(
        name,
        duration(rbf.seconds),
        duration(peer.seconds),
        `${rounded(ratio, 2)}×`,
        verdict("2×", ratio >= 2),
        rounded(rbf.error),
        rounded(peer.error),
      );
    });
  }
}
