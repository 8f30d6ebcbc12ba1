// Targets for memory, start-up, threads and file reading.
import { join } from "node:path";
import { writeSurface } from "./files.js";
import type { FitCost } from "./growth.js";
import { inScratchFolder, pathTo, RBF_COMMAND, runJob, runProgram } from "./processes.js";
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

function toParquet(csv: string, python: string): string {
  runProgram(python, [pathTo("../peers/to_parquet.py"), csv, `${csv}.parquet`]);
  return `${csv}.parquet`;
}

/** From CSV to CSV or, given Python to write it, from Parquet to Parquet. */
function hugeFile(folder: string, python?: string): Row {
  const [csv, model, out] = ["data.csv", "model.json", python ? "out.parquet" : "out.csv"].map(
    (name) => join(folder, name),
  );
  writeSurface(csv, 10_000_000, 4, 0.05);
  const data = python ? toParquet(csv, python) : csv;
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

const fastestProbe = (name: string, path: string) =>
  Math.min(...[1, 2, 3].map(() => probe<number>({ probe: name, path })));

function reading(folder: string): Row {
  const path = join(folder, "data.csv");
  writeSurface(path, 1_000_000, 5);
  const [ours, alone] = ["read", "parse"].map((name) => fastestProbe(name, path));
  return [
    `${duration(ours)}, ${rounded(ours / alone, 2)}× papaparse alone`,
    verdict("1.5×", ours <= 1.5 * alone),
  ];
}

function readingParquet(folder: string, python: string): Row {
  const path = join(folder, "data.csv");
  writeSurface(path, 1_000_000, 5);
  const [csv, parquet] = [path, toParquet(path, python)].map((file) => fastestProbe("read", file));
  return [
    `${duration(parquet)}, ${rounded(csv / parquet, 2)}× as fast as CSV`,
    verdict("2×", csv >= 2 * parquet),
  ];
}

const checks: Record<string, (python: string) => Row> = {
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
  "Reading Parquet of 1,000,000 rows": (python) =>
    inScratchFolder((folder) => readingParquet(folder, python)),
  "Parquet of 10,000,000 rows in one row group": (python) =>
    inScratchFolder((folder) => hugeFile(folder, python)),
};

export function runLimits({ python, wants }: Settings): void {
  printHeader("Check", "Measured", "Target");
  for (const [name, check] of Object.entries(checks))
    if (wants(name)) printRow(name, ...check(python));
}
