// How each trainer's time and memory grow at ten times the rows, with default options.
import { runJob } from "./processes.js";
import { registry } from "./registry.js";
import type { Settings } from "./settings.js";
import { duration, megabytes, printHeader, printRow, rounded } from "./table.js";

/** The usual number of rows, where it is not 2,000. */
const USUAL_ROWS: Record<string, number> = {
  exact: 500,
  regularized: 400,
  residual: 500,
  patches: 20_000,
};

export interface FitCost {
  readonly seconds: number;
  readonly bytes: number;
  readonly units: number;
}

export function runGrowth({ wants }: Settings): void {
  printHeader(
    "Trainer",
    "Rows",
    "Time",
    "Memory",
    "Units",
    "Time at 10×",
    "Memory at 10×",
    "Units at 10×",
    "Growth in time",
  );
  for (const { name } of registry.trainers.filter((trainer) => wants(trainer.name))) {
    const rows = USUAL_ROWS[name] ?? 2000;
    const costs = [rows, 10 * rows].map((count) =>
      runJob<FitCost>(process.execPath, "./probes.js", {
        probe: "fit",
        trainer: name,
        rows: count,
      }),
    );
    const cells = costs.flatMap(({ seconds, bytes, units }) => [
      duration(seconds),
      megabytes(bytes),
      units,
    ]);
    printRow(`\`${name}\``, rows, ...cells, `${rounded(costs[1].seconds / costs[0].seconds, 2)}×`);
  }
}
