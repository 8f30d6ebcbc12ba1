import { auto } from "./auto.js";

export const plugin = { name: "@rbf/train-auto", trainers: [auto] };
