import type { Plugin } from "@rbf/core";
import { ols } from "./ols.js";

export const plugin: Plugin = { name: "@rbf/train-ols", trainers: [ols] };
