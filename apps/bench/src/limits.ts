// Targets for memory, start-up, threads and file reading.
import { join } from "node:path";
import { writeSurface } from "./files.js";
import type { FitCost } from "./growth.js";
import { inScratchFolder, RBF_COMMAND, runJob, runProgram } from "./processes.js";
import type { Settings } from "./settings.js";
import { centersFit, gaussianPrediction, thinPlateFit, type Case } from "./speed/cases.js";
import { withCase } from "./speed/run.js";
import { duration, megabytes, printHeader, printRow, rounded, verdict } from "./table.js";
import { fastest } from "./timing.js";

type Row = [measured: string, target: string];

const probe = <Result>(job: object) => runJob<Result>(process.execPath, "./probes.js", job);

function secondCore(row: Case): Row {
  const [one, two] = withCase(row, (measure) =>
    ["1", "2"].map((RBF_THREADS) => measure(row.ours, undefined, { RBF_THREADS })),
  );
  const [gain, same] = [one.seconds / two.seconds, one.error === two.error];
  return [
    `${rounded(gain)}×, ${same ? "same" : "different"} result`,
    verdict("1.7×", gain >= 1.7 && same),
  ];
}

function hugeFile(folder: string): Row {
  const [data, model, out] = ["data.csv", "model.json", "out.csv"].map((name) =>
    join(folder, name),
  );
  writeSurface(data, 10_000_000, 4, 0.05);
  const runs = [
    ["train", data, "--out", model],
    ["predict", model, data, "--out", out],
  ].map((command) => {
    const { printed, seconds } = runProgram(process.execPath, [
      "--import",
      import.meta.resolve("./report-peak.js"),
      RBF_COMMAND,
      ...command,
    ]);
    return { name: command[0], seconds, bytes: Number(printed.trim().split("\n").at(-1)) };
  });
  const measured = runs.map(
    ({ name, seconds, bytes }) => `${name} ${duration(seconds)}, ${megabytes(bytes)}`,
  );
  return [
    measured.join("; "),
    verdict(
      "500 MB",
      runs.every(({ bytes }) => bytes < 500e6),
    ),
  ];
}

function reading(folder: string): Row {
  const path = join(folder, "data.csv");
  writeSurface(path, 1_000_000, 5);
  const [ours, alone] = ["read", "parse"].map((name) =>
    Math.min(...[1, 2, 3].map(() => probe<number>({ probe: name, path }))),
  );
  return [
    `${duration(ours)}, ${rounded(ours / alone, 2)}× papaparse alone`,
    verdict("1.5×", ours <= 1.5 * alone),
  ];
}

const checks: Record<string, () => Row> = {
  "`rbf --help`"() {
    const [help, bare] = [
      [RBF_COMMAND, "--help"],
      ["-e", "0"],
    ].map((command) => fastest(() => runProgram(process.execPath, command)).seconds);
    return [duration(help), verdict(duration(2 * bare + 0.05), help < 2 * bare + 0.05)];
  },
  "Second core, prediction": () => secondCore(gaussianPrediction(8, 2)),
  "Second core, thin-plate fit of 5,000 rows": () => secondCore(thinPlateFit(5000, 2)),
  "Second core, `kmeans` on 50,000 rows": () => secondCore(centersFit("kmeans", 50_000, 8, 200)),
  "Memory after 1,000 fits, then 1,000 more"() {
    const [first, second] = probe<number[]>({ probe: "manyFits" });
    return [
      `${megabytes(first)}, then ${megabytes(second)}`,
      verdict("no growth", second < 1.05 * first),
    ];
  },
  "`exact` on 15,000 rows"() {
    const { before, after, seconds, bytes } = probe<FitCost & { before: number; after: number }>({
      probe: "largeFit",
      rows: 15_000,
    });
    const measured = `${duration(seconds)}; ${megabytes(before)} before, ${megabytes(bytes)} at its peak, ${megabytes(after)} after`;
    return [measured, verdict("memory given back", after - before < (bytes - before) / 10)];
  },
  "`ols` on 50,000 rows"() {
    const { seconds, bytes } = probe<FitCost>({ probe: "fit", trainer: "ols", rows: 50_000 });
    return [`${duration(seconds)}, ${megabytes(bytes)}`, verdict("1,000 MB", bytes < 1e9)];
  },
  "`auto` on 1,000,000 rows"() {
    const { seconds, bytes } = probe<FitCost>({ probe: "fit", trainer: "auto", rows: 1e6 });
    return [`${duration(seconds)}, ${megabytes(bytes)}`, verdict("2,000 MB", bytes < 2e9)];
  },
  "Reading a CSV of 1,000,000 rows": () => inScratchFolder(reading),
  "A CSV of 10,000,000 rows": () => inScratchFolder(hugeFile),
};

export function runLimits({ wants }: Settings): void {
  printHeader("Check", "Measured", "Target");
  for (const [name, check] of Object.entries(checks)) if (wants(name)) printRow(name, ...check());
}
