// `auto` on real tables, beside the recorded errors of tuned scikit-learn models.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inScratchFolder, runJob } from "./processes.js";
import { splitTable } from "./real-tables.js";
import type { Settings } from "./settings.js";
import type { Job, Measurement } from "./speed/cases.js";
import { duration, megabytes, printHeader, printRow, rounded, verdict } from "./table.js";

export interface TableResult extends Measurement {
  readonly rows: number;
  readonly units: number;
  /** The share of test rows inside their 90% interval. */
  readonly coverage?: number;
}

const MOST_WRONG_LABELS: Record<string, number> = {
  letter: 0.025,
  digits: 0.017,
  "breast-cancer": 0.044,
};
const TIMED_TABLES = ["kin8nm", "california-housing"];

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function readPeerScores(folder: string): Map<string, Record<string, number>> {
  const scores = new Map<string, Record<string, number>>();
  for (const line of readFileSync(join(folder, "peer-scores.csv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)) {
    const [table, peer, error] = line.split(",");
    scores.set(table, { ...scores.get(table), [peer]: Number(error) });
  }
  return scores;
}

/** Times scikit-learn's Gaussian process on a table of numbers. */
async function timeProcess(python: string, path: string): Promise<Measurement> {
  const { training, test } = await splitTable(path);
  return inScratchFolder((folder) => {
    for (const [{ rows, columns }, xName, yName] of [
      [training, "x", "y"],
      [test, "query", "truth"],
    ] as const) {
      const inputs = columns.length - 1;
      writeFileSync(
        join(folder, xName),
        Float64Array.from(
          { length: rows * inputs },
          (_, i) => columns[i % inputs].values[Math.floor(i / inputs)] as number,
        ),
      );
      writeFileSync(join(folder, yName), columns[inputs].values as Float64Array);
    }
    const job: Job = {
      folder,
      inputs: test.columns.length - 1,
      timed: "fit",
      method: "gaussian_process",
      options: {},
    };
    return runJob<Measurement>(python, "../peers/job.py", job);
  });
}

export async function runAccuracy({ python, data, wants }: Settings): Promise<void> {
  if (!data)
    throw new Error("The accuracy suite needs --data, the folder that holds peer-scores.csv.");
  const pathOf = (table: string) => join(data, `${table}.csv`);
  const results = new Map<string, TableResult>();
  const ratios: number[] = [];
  printHeader(
    "Table",
    "Rows",
    "`auto`",
    "Best kernel peer",
    "Ratio",
    "Boosted trees",
    "90% interval",
    "Units",
    "Time",
    "Memory",
  );
  for (const [table, { "boosted-trees": trees, ...peers }] of readPeerScores(data)) {
    if (!wants(table)) continue;
    const limit = MOST_WRONG_LABELS[table];
    const ours = runJob<TableResult>(process.execPath, "./table-job.js", {
      path: pathOf(table),
      task: limit ? "classification" : "regression",
    });
    results.set(table, ours);
    const [peer, best] = Object.entries(peers).sort((a, b) => a[1] - b[1])[0];
    if (!limit) ratios.push(ours.error / best);
    const show = limit ? percent : (error: number) => rounded(error, 4);
    const boosted = trees < ours.error ? `**${show(trees)}**` : show(trees);
    const cost = [ours.units, duration(ours.seconds), megabytes(ours.bytes)];
    printRow(
      table,
      ours.rows,
      show(ours.error),
      `${show(best)} (${peer})`,
      (ours.error / best).toFixed(2),
      boosted,
      ours.coverage ? percent(ours.coverage) : "",
      ...cost,
    );
  }

  printHeader("Summary", "Measured", "Target");
  const mean = ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length);
  printRow("Regression ratio, geometric mean", rounded(mean), verdict("0.95", mean <= 0.95));
  printRow(
    "Regression ratio, worst",
    rounded(Math.max(...ratios)),
    verdict("1.05", Math.max(...ratios) <= 1.05),
  );
  for (const [table, { error, seconds }] of results) {
    const limit = MOST_WRONG_LABELS[table];
    if (limit)
      printRow(`Wrong labels, ${table}`, percent(error), verdict(percent(limit), error <= limit));
    if (!TIMED_TABLES.includes(table)) continue;
    const peer = await timeProcess(python, pathOf(table));
    const measured = `${rounded(seconds / peer.seconds, 2)} (${duration(seconds)} against ${duration(peer.seconds)})`;
    printRow(
      `Time over the Gaussian process's, ${table}`,
      measured,
      verdict("0.2", seconds <= peer.seconds / 5),
    );
  }
}
