import type { Plugin } from "@rbf/core";
import { gradient } from "./gradient.js";

export const plugin: Plugin = { name: "@rbf/train-gradient", trainers: [gradient] };
