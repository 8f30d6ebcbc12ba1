import { RbfError } from "../base/errors.js";
import { bindKernel } from "../kernels/bind.js";
import { formulaFault, type Formula } from "../kernels/formula.js";
import type { BoundKernel, Kernel } from "../kernels/kernel.js";
import { termCount } from "../network/polynomial.js";
import type { Predictor } from "../network/predictor.js";
import type { Field } from "./field.js";

/** The highest degree of tail that any network may have. */
export const MOST_DEGREE = 10;

/** A saved kernel. One that is a plain function is looked for among `given`. */
export function readKernel(field: Field, inputs: number, given: readonly Kernel[]): BoundKernel {
  const name = field.at("name").text();
  const formula = field.at("formula");
  if (formula.value === undefined) {
    const kernel = given.find((candidate) => candidate.name === name);
    if (kernel) return bindKernel(kernel, inputs);
    const message = `The model uses kernel "${name}", a function that a file cannot hold. Give that kernel, or its plugin, when loading.`;
    throw new RbfError("unknown-name", message, { option: "plugin" });
  }
  const fault = formulaFault(formula.value, ["t"]);
  formula.expect(fault === undefined, `a formula, but ${fault}`);
  return {
    name,
    definiteness: field.at("definiteness").oneOf("positive", "conditional", "indefinite"),
    minDegree: field.at("minDegree").integer(-1, MOST_DEGREE),
    atZero: field.at("atZero").number(),
    support: field.at("support").optional((support) => support.number()),
    scaleFree: field.at("scaleFree").optional((scaleFree) => scaleFree.oneOf(true, false)),
    formula: formula.value as Formula,
  };
}

export function readPredictor(
  field: Field,
  inputs: number,
  outputs: number,
  kernels: readonly Kernel[],
): Predictor {
  const kind = field.at("kind").oneOf("network");
  const units = field.at("units").integer();
  const degree = field.at("degree").integer(-1, MOST_DEGREE);
  const widths = field.at("widths").doubles(units);
  field.at("widths").expect(
    widths.every((width) => width > 0),
    "above 0",
  );
  return {
    kind,
    kernel: readKernel(field.at("kernel"), inputs, kernels),
    units,
    inputs: field.at("inputs").oneOf(inputs),
    outputs: field.at("outputs").oneOf(outputs),
    degree,
    normalized: field.at("normalized").oneOf(true, false),
    centers: field.at("centers").doubles(units * inputs),
    widths,
    weights: field.at("weights").doubles(units * outputs),
    tail: field.at("tail").doubles(termCount(inputs, degree) * outputs),
  };
}
