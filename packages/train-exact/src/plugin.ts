import type { Plugin } from "@rbf/core";
import { exact, regularized } from "./interpolation.js";
import { grnn, pnn } from "./kernel-average.js";
import { patches } from "./patches.js";

export const plugin: Plugin = {
  name: "@rbf/train-exact",
  trainers: [exact, regularized, patches, grnn, pnn],
};
