// The user's tolerance and goal, which are stated for the rows as given, before repeats are merged.
import type { Problem } from "@rbf/core";
import { meanSquare, pickRows, subtract, sum, totalWeight, type Merged } from "@rbf/core/fitting";
import type { Options } from "./options.js";
import type { Errors, StopRule } from "./stopping.js";

/** Turns errors on the merged rows into each output's share of the mean squared error on all rows. */
export function meanErrors(problem: Problem, { samples, groupOf }: Merged) {
  const { y, weights } = problem;
  const total = y.columns * totalWeight(problem);
  // Rows with the same inputs scatter about their mean, whatever the fit.
  const scatter = new Float64Array(y.columns);
  subtract(y, pickRows(samples.y, groupOf)).data.forEach((difference, at) => {
    scatter[at % y.columns] += (weights?.[Math.floor(at / y.columns)] ?? 1) * difference ** 2;
  });
  return ({ squares }: Errors) => squares.map((value, o) => (value + scatter[o]) / total);
}

/** The user's tolerance and goal, if there is either, as a test. */
export function goalTest(
  { y, weights, targetScale }: Problem,
  meansOf: (errors: Errors) => Float64Array,
  { tolerance, goal }: Options,
): StopRule["met"] {
  if (tolerance === undefined && goal === undefined) return undefined;
  const variance = meanSquare(y, weights);
  return (errors) => {
    const means = meansOf(errors);
    if (tolerance !== undefined && sum(means) <= tolerance * variance) return "tolerance met";
    const unscaled = sum(means.map((mean, o) => mean * targetScale.spreads[o] ** 2));
    return goal !== undefined && unscaled <= goal ? "goal met" : undefined;
  };
}
