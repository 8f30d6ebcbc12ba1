import type { Plugin } from "@rbf/core";
import { functions } from "./generators/functions.js";
import { laggedSeries } from "./generators/mackey-glass.js";
import { shapes } from "./generators/shapes.js";
import { realSamples } from "./real-samples.js";

/** Every data set, for a registry. */
export const plugin = {
  name: "@rbf/datasets",
  datasets: [...functions, laggedSeries, ...shapes]
    .map((generator) => generator.dataset)
    .concat(realSamples),
} satisfies Plugin;
