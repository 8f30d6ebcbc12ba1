// Real surveys: their errors beside ordinary kriging's, and whether a map overshoots its data.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, errorOf, evaluate, train, type Model } from "@rbf/core";
import { extent, moments } from "@rbf/core/fitting";
import { readTable } from "@rbf/datasets/read";
import { registry } from "../registry.js";
import type { Settings } from "../settings.js";
import { printHeader, printRow, rounded, verdict } from "../table.js";

interface Survey {
  readonly x: number[][];
  readonly y: number[];
}

// PyKrige 1.7's test RMSE with a spherical variogram. On walker-v that could not be fitted, so the
// figure is a Gaussian process's.
const KRIGING = { "jura-cd": 0.76, "jura-ni": 6.32, "sic04-dayx": 12.43, "walker-v": 146 };
const [SUBSET_SHARE, GRID_SIDE] = [0.8, 100];

async function readSurvey(folder: string, name: string): Promise<Survey> {
  const { table } = await readTable(readFileSync(join(folder, `${name}.csv`)));
  const [east, north, y] = table.columns.map(({ values }) => [...(values as Float64Array)]);
  return { x: east.map((value, i) => [value, north[i]]), y };
}

/** The greatest value that `rbf grid --mask` would give, over the greatest in the data. */
function overshoot(model: Model<"number">, { x, y }: Survey): number {
  const limits = [0, 1].map((j) => extent(x.map((point) => point[j])));
  const grid = Array.from({ length: GRID_SIDE ** 2 }, (_, i) =>
    limits.map(([low, high], j) => {
      const step = Math.floor(i / GRID_SIDE ** j) % GRID_SIDE;
      return low + ((high - low) * step) / (GRID_SIDE - 1);
    }),
  );
  const outside = model.isOutside(grid);
  return extent(model.predict(grid.filter((_, i) => !outside[i])))[1] / extent(y)[1];
}

export async function runSurveys({ data, trainer, seeds, wants }: Settings): Promise<void> {
  if (!data) return;
  const fit = (survey: Survey) => train(registry.trainer(trainer), survey, { uncertainty: true });
  const within = (ratio: number, most: number) => verdict(rounded(ratio), ratio <= most);

  const surveys = Object.entries(KRIGING).filter(([name]) => wants(`surveys/${name}`));
  if (surveys.length > 0) {
    printHeader("Survey", "RMSE", "Stated", "Ordinary kriging", "Ratio");
    const ratios = [];
    for (const [name, kriging] of surveys) {
      const model = fit(await readSurvey(data, `surveys/${name}`));
      const error = errorOf(evaluate(model, await readSurvey(data, `surveys/${name}-test`)));
      const stated = errorOf(model.report.heldOut!.metrics);
      ratios.push(error / kriging);
      printRow(name, rounded(error), rounded(stated), kriging, within(error / kriging, 1.05));
    }
    printRow("Mean", "", "", "", within(moments(ratios).mean, 1));
  }

  if (!wants("meuse")) return;
  const meuse = await readSurvey(data, "meuse");
  const subsets = seeds.map((seed) => {
    const rows = [
      ...createRandom(seed).sample(meuse.y.length, Math.round(SUBSET_SHARE * meuse.y.length)),
    ];
    return { x: rows.map((row) => meuse.x[row]), y: rows.map((row) => meuse.y[row]) };
  });
  const random = createRandom(seeds[0]);
  const twice = {
    x: [...meuse.x, ...meuse.x].map((point) => point.map((value) => value + random.normal())),
    y: [...meuse.y, ...meuse.y],
  };
  printHeader("meuse", "Greatest value inside the mask, over the data's", "Stated RMSE");
  for (const [name, versions] of Object.entries({
    "All rows": [meuse],
    "Each row twice, with 1 m of jitter": [twice],
    [`The worst of ${subsets.length} random subsets`]: subsets,
  })) {
    const models = versions.map(fit);
    const worst = extent(models.map((model, k) => overshoot(model, versions[k])))[1];
    const stated = models.length === 1 ? rounded(errorOf(models[0].report.heldOut!.metrics)) : "";
    printRow(name, within(worst, 1.25), stated);
  }
}
