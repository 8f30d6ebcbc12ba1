import { RbfError } from "../../base/errors.js";
import { bindKernel } from "../../kernels/bind.js";
import { formulaFault, type Formula } from "../../kernels/formula.js";
import type { BoundKernel, Kernel } from "../../kernels/kernel.js";
import type { Network } from "../../network/network.js";
import type { PatchLevel } from "../../network/patches.js";
import { termCount } from "../../network/polynomial.js";
import type { Predictor } from "../../network/predictor.js";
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

function readPositive(field: Field, length: number): Float64Array {
  const values = field.doubles(length);
  field.expect(
    values.every((value) => value > 0),
    "above 0",
  );
  return values;
}

/** What every kind of predictor has. */
function readShared(field: Field, inputs: number, outputs: number, kernels: readonly Kernel[]) {
  const units = field.at("units").integer();
  return {
    kernel: readKernel(field.at("kernel"), inputs, kernels),
    units,
    inputs: field.at("inputs").oneOf(inputs),
    outputs: field.at("outputs").oneOf(outputs),
    degree: field.at("degree").integer(-1, MOST_DEGREE),
    centers: field.at("centers").doubles(units * inputs),
  };
}

type Shared = ReturnType<typeof readShared>;

function readNetwork(field: Field, shared: Shared): Network {
  const { units, inputs, outputs, degree } = shared;
  const masses = field.at("masses").optional((list) => readPositive(list, units));
  return {
    kind: field.at("kind").oneOf("network"),
    ...shared,
    normalized: field.at("normalized").oneOf(true, false),
    widths: readPositive(field.at("widths"), units),
    weights: field.at("weights").doubles(units * outputs),
    tail: field.at("tail").doubles(termCount(inputs, degree) * outputs),
    ...(masses && { masses }),
  };
}

function readLevel(field: Field, { units, inputs, outputs, degree }: Shared): PatchLevel {
  const readCenters = (list: Field, length: number) => {
    const indices = list.doubles(length);
    list.expect(
      indices.every((index) => Number.isInteger(index) && index >= 0 && index < units),
      "indices of centers",
    );
    return indices;
  };
  const balls = (field.at("radii").value as ArrayLike<number> | null)?.length ?? 0;
  const starts = field.at("starts").doubles(balls + 1);
  const rising = starts.every(
    (start, i) => Number.isInteger(start) && (i === 0 ? start === 0 : start > starts[i - 1]),
  );
  field.at("starts").expect(rising, "whole numbers that rise from 0");
  return {
    anchors: readCenters(field.at("anchors"), balls),
    radii: readPositive(field.at("radii"), balls),
    widths: readPositive(field.at("widths"), balls),
    starts,
    members: readCenters(field.at("members"), starts[balls]),
    weights: field.at("weights").doubles(starts[balls] * outputs),
    tails: field.at("tails").doubles(balls * termCount(inputs, degree) * outputs),
  };
}

export function readPredictor(
  field: Field,
  inputs: number,
  outputs: number,
  kernels: readonly Kernel[],
): Predictor {
  const kind = field.at("kind").oneOf("network", "patches");
  const shared = readShared(field, inputs, outputs, kernels);
  if (kind === "network") return readNetwork(field, shared);
  const levels = field.at("levels").list((level) => readLevel(level, shared));
  const base = field.at("base");
  return {
    kind,
    ...shared,
    levels,
    base: readNetwork(base, readShared(base, inputs, outputs, kernels)),
  };
}
