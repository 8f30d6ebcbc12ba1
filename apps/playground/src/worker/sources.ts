import {
  describeSchema,
  loadDataset,
  type Dataset,
  type NumberColumn,
  type Table,
} from "@rbf/core";
import { extent, median } from "@rbf/core/fitting";
import { findColumn } from "@rbf/core/internal";
import type { Source, Thumbnail, Values } from "../protocol.js";
import { registry } from "./registry.js";
import { evenRows, withTruth } from "./rows.js";

const TEST_ROWS = 400;
const TEST_SEED_OFFSET = 1000;
const THUMBNAIL_DOTS = 90;

/** A generator gives new rows from another seed, free of noise if it knows the true function. */
async function freshRows(dataset: Dataset, options: Values): Promise<Table | undefined> {
  const known = describeSchema(dataset.options);
  const [seed, samples] = ["seed", "samples"].map((key) => known.find(({ name }) => name === key));
  if (!seed) return undefined;
  const table = await loadDataset(dataset, {
    ...options,
    seed: Number(options.seed ?? seed.default ?? 0) + TEST_SEED_OFFSET,
    samples: samples && Math.min(TEST_ROWS, samples.maximum ?? Infinity),
  });
  return dataset.truth ? withTruth(table, dataset.target[0], (row) => dataset.truth!(row)) : table;
}

export async function loadSource(name: string, options: Values): Promise<Source> {
  const dataset = registry.dataset(name);
  const table = await loadDataset(dataset, options);
  return { table, target: dataset.target, test: await freshRows(dataset, options), dataset: name };
}

export async function thumbnailOf(name: string): Promise<Thumbnail> {
  const dataset = registry.dataset(name);
  const table = evenRows(await loadDataset(dataset), THUMBNAIL_DOTS);
  const target = findColumn(table, dataset.target[0]);
  const inputs = table.columns.filter((column) => column !== target && column.type !== "text");
  // A column of a few values would only draw stripes.
  const varied = inputs.filter(({ values }) => new Set<unknown>(values).size > 10);
  const [across, up = target] = varied as NumberColumn[];
  if (!across || up.type === "text") return [];
  const [x, y] = [across, up].map(({ values }) => {
    const [low, high] = extent(values);
    return values.map((value) => (value - low) / (high - low));
  });
  const labels = [...new Set<unknown>(target.values)];
  const middle = target.type === "text" ? 0 : median(target.values);
  const inkOf = (row: number) => {
    if (target.type === "text") return labels.indexOf(target.values[row]);
    return up !== target && target.values[row] > middle ? "contrast" : "fit";
  };
  return Array.from(x, (_, row) => ({ x: x[row], y: y[row], ink: inkOf(row) }) as const).filter(
    (dot) => Number.isFinite(dot.x + dot.y),
  );
}
