import type { Plugin } from "@rbf/core";
import { residual } from "./residual/residual.js";
import { mran, ran } from "./sequential/trainers.js";

export const plugin: Plugin = { name: "@rbf/train-growing", trainers: [ran, mran, residual] };
