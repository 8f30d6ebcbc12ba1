// Data that the scenes need, added to the registry as any plugin would add it.
import { createRandom, type Dataset, type Plugin, type Table } from "@rbf/core";
import * as z from "zod";

export interface DriftingDataset extends Dataset {
  /** The true function once `share` of the rows have passed. */
  readonly truthAt: (row: ArrayLike<number>, share: number) => number;
}

const bump = (x: number, center: number, width: number) => Math.exp(-(((x - center) / width) ** 2));

function curveTable(x: Float64Array, y: (x: number, row: number) => number): Table {
  const columns = [
    { name: "x", type: "number", values: x },
    { name: "y", type: "number", values: x.map(y) },
  ] as const;
  return { rows: x.length, columns };
}

const twoBumps = ({ 0: x }: ArrayLike<number>) => 2 * bump(x, -1.5, 1) + bump(x, 1.5, 0.8);

const bumps: Dataset = {
  name: "bumps",
  description: "Two Gaussian bumps at 100 even points, which two units fit exactly",
  options: z.strictObject({}),
  target: ["y"],
  truth: twoBumps,
  load: () =>
    curveTable(
      Float64Array.from({ length: 100 }, (_, i) => (8 * i) / 99 - 4),
      (x) => twoBumps([x]),
    ),
};

/** A hill slides to the right, while a second one grows on the left and then sinks away. */
const drifting = ({ 0: x }: ArrayLike<number>, share: number) =>
  1.5 * bump(x, 4 * share - 1.5, 1) - 1.2 * bump(share, 0.5, 0.2) * bump(x, -2.6, 0.7);

const driftOptions = z.strictObject({
  samples: z.int().min(10).max(100_000).default(1500).describe("Number of rows"),
  noise: z.number().min(0).default(0.04).describe("Standard deviation of the Gaussian noise"),
  seed: z.int().default(1).describe("The same seed gives the same rows"),
});

const drift: DriftingDataset = {
  name: "drift",
  description: "A stream whose curve changes as the rows arrive; the latest rows are shown",
  options: driftOptions,
  target: ["y"],
  truthAt: drifting,
  load({ samples, noise, seed }: z.output<typeof driftOptions>) {
    const random = createRandom(seed);
    const x = Float64Array.from({ length: samples }, () => random.uniform(-4, 4));
    return curveTable(x, (at, row) => drifting([at], row / samples) + noise * random.normal());
  },
};

export const plugin: Plugin = { name: "playground", datasets: [bumps, drift] };
