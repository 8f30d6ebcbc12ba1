import type { Plugin } from "@rbf/core";
import { kmeans } from "./kmeans.js";
import { sampled } from "./sampled.js";
import { sofm } from "./sofm.js";

export const plugin: Plugin = { name: "@rbf/train-kmeans", trainers: [kmeans, sampled, sofm] };
