// Data that the scenes need, added to the registry as any plugin would add it.
import { createRandom, type Dataset, type Plugin, type Table } from "@rbf/core";
import * as z from "zod";
import type { View } from "../protocol.js";

export interface SceneDataset extends Dataset {
  /** Axes with room for what happens during a run. */
  readonly spans: View["spans"];
  /** The true function once `share` of the rows have passed. */
  readonly truthAt?: (row: ArrayLike<number>, share: number) => number;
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

const sampling = (samples: number, noise: number) =>
  z.strictObject({
    samples: z.int().min(2).max(100_000).default(samples).describe("Number of rows"),
    noise: z.number().min(0).default(noise).describe("Standard deviation of the Gaussian noise"),
    seed: z.int().default(1).describe("The same seed gives the same rows"),
  });

type Sampling = z.output<ReturnType<typeof sampling>>;

const bumps: SceneDataset = {
  name: "bumps",
  description: "Two Gaussian bumps at evenly spaced points, which two units can fit exactly",
  options: sampling(100, 0),
  target: ["y"],
  spans: { x: [-4.9, 4.9] },
  truth: twoBumps,
  load({ samples, noise, seed }: Sampling) {
    const random = createRandom(seed);
    const x = Float64Array.from({ length: samples }, (_, i) => (8 * i) / (samples - 1) - 4);
    return curveTable(x, (at) => twoBumps([at]) + noise * random.normal());
  },
};

/** A hill slides to the right, while a second one grows on the left and then sinks away. */
const drifting = ({ 0: x }: ArrayLike<number>, share: number) =>
  1.5 * bump(x, 4 * share - 1.5, 1) - 1.2 * bump(share, 0.5, 0.2) * bump(x, -2.6, 0.7);

const drift: SceneDataset = {
  name: "drift",
  description: "A stream whose curve changes as the rows arrive; the latest rows are shown",
  options: sampling(1500, 0.04),
  target: ["y"],
  spans: { x: [-4.3, 4.3], y: [-1.7, 2.1] },
  truthAt: drifting,
  load({ samples, noise, seed }: Sampling) {
    const random = createRandom(seed);
    const x = Float64Array.from({ length: samples }, () => random.uniform(-4, 4));
    return curveTable(x, (at, row) => drifting([at], row / samples) + noise * random.normal());
  },
};

export const plugin: Plugin = { name: "playground", datasets: [bumps, drift] };
