// Measurements that need a fresh process, since they read its memory.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout } from "node:timers/promises";
import { train } from "@rbf/core";
import { readTable } from "@rbf/datasets/read";
import { peakBytes } from "./processes.js";
import { registry } from "./registry.js";
import { sampleSurface } from "./surface.js";

const { probe, trainer, rows, path } = JSON.parse(process.argv[2]) as {
  probe: string;
  trainer: string;
  rows: number;
  path: string;
};

function fit(name: string, count: number) {
  const chosen = registry.trainer(name);
  const { x, y } = sampleSurface(count, 3, 0.05);
  const start = performance.now();
  const { report } = train(chosen, {
    x,
    y: chosen.task === "classification" ? y.map(Math.sign) : y,
  });
  return {
    seconds: (performance.now() - start) / 1000,
    bytes: peakBytes(),
    units: report.units,
    error: report.training,
  };
}

async function settledBytes(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    await setTimeout(200);
    gc!();
  }
  return process.memoryUsage.rss();
}

async function secondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const probes: Record<string, () => unknown> = {
  fit: () => fit(trainer, rows),

  async manyFits() {
    const sizes = [];
    for (let thousand = 0; thousand < 2; thousand++) {
      for (let i = 0; i < 1000; i++) fit("exact", 200 + (i % 100));
      sizes.push(await settledBytes());
    }
    return sizes;
  },

  async largeFit() {
    const before = await settledBytes();
    return { before, ...fit("exact", rows), after: await settledBytes() };
  },

  read: () => secondsFor(() => readTable(readFileSync(path))),

  parse() {
    const papaparse = createRequire(import.meta.url)("papaparse") as {
      parse(text: string): unknown;
    };
    return secondsFor(() => papaparse.parse(readFileSync(path, "utf8")));
  },
};

console.log(JSON.stringify(await probes[probe]()));
