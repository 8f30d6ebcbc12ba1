import { expect, test } from "vitest";
import { kernels } from "../kernels/built-in.js";
import { checkKernel } from "./check-kernel.js";

const bell = { name: "bell", evaluate: (t) => Math.exp(-t) };

test.each(kernels)("the built-in $name passes", (kernel) => {
  expect(() => checkKernel(kernel)).not.toThrow();
});

test("a plain function passes", () => {
  expect(() => checkKernel({ ...bell, definiteness: "positive" })).not.toThrow();
});

test.each([
  ["finite-values", { evaluate: Math.exp }],
  ["value-at-zero", { evaluate: (t) => Math.sin(t) / t, atZero: 0 }],
  ["repeatability", { evaluate: (t) => Math.exp(-t) + 1e-6 * Math.random() }],
  ["derivative", { derivative: (t) => Math.exp(-t) }],
  ["support", { support: 4 }],
  ["definiteness", { evaluate: (t) => Math.max(1 - t, 0), definiteness: "positive" }],
  ["definiteness", { evaluate: Math.sqrt, definiteness: "conditional", minDegree: 0 }],
  ["scale-free", { scaleFree: true }],
  ["save-and-load", { formula: ["exp", ["multiply", -1, "t"]], definiteness: "strict" }],
])("a kernel that breaks %s is told so", (name, fault) => {
  expect(() => checkKernel({ ...bell, ...fault })).toThrow(`- ${name}: `);
});
