import type { Plugin } from "@rbf/core";
import { mran, ran } from "./sequential/trainers.js";

export const plugin: Plugin = { name: "@rbf/train-growing", trainers: [ran, mran] };
