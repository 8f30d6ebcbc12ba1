import type { Plugin } from "@rbf/core";

export const plugin: Plugin = { name: "@rbf/train-growing", trainers: [] };
