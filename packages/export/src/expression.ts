// Arithmetic as data. Every format is written from these, so each formula is stated once.
import type { BoundKernel } from "@rbf/core";

/** offset + Σ counter × stride. */
export interface Index {
  readonly offset: number;
  readonly strides: readonly (readonly [counter: string, stride: number])[];
}

export interface Element {
  readonly array: string;
  readonly index: Index;
}

export type Infix = "add" | "subtract" | "multiply" | "divide";
export type Call =
  "power" | "max" | "min" | "exp" | "log" | "sqrt" | "sin" | "atan2" | "floor" | "abs";

/** A string is a variable. `below` is its third term if its first is less than its second, else its fourth. */
export type Expression =
  number | string | Element | readonly [Infix | Call | "below", ...Expression[]];

export function element(array: string, offset: number, ...strides: Index["strides"]): Element {
  return { array, index: { offset, strides } };
}

export function isElement(expression: Expression): expression is Element {
  return typeof expression === "object" && "array" in expression;
}

export const square = (term: Expression): Expression => ["multiply", term, term];

/** A formula kernel's value at the variable `t`. */
export function kernelExpression({ formula, atZero }: BoundKernel): Expression {
  // Small enough to be 0 for every purpose, and still a normal float32.
  return ["below", "t", 1e-37, atZero, formula!];
}
