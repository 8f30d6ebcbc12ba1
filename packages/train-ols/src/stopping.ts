// How many of the selected units to keep.
import { sum } from "@rbf/core/fitting";
import type { Errors } from "./errors.js";
import type { Options } from "./options.js";

export interface StopRule {
  readonly criterion: NonNullable<Options["stop"]>;
  readonly most: number;
  /** The name of the user's tolerance or goal, if these errors meet it. */
  readonly met?: (errors: Errors) => string | undefined;
}

export interface Verdict {
  readonly units: number;
  /** Absent while more units might do better. */
  readonly reason?: string;
}

const LEAST_PATIENCE = 5;
// A long selection crosses longer plateaus.
const PATIENCE_PER_UNIT = 1;
// Residuals this small beside the targets are rounding error, which must not decide anything.
const EXACT = 1e-24;

const criteria: Record<
  StopRule["criterion"],
  (errors: Errors, rows: number, units: number) => number
> = {
  // The best of many candidates lowers the error by about one noise variance through chance alone.
  "leave-one-out": ({ press, squares }, rows, units) => press + (units * sum(squares)) / rows,
  gcv: ({ squares, parameters }, rows) => sum(squares) / Math.max(rows - parameters, 0) ** 2,
  bic: ({ squares, parameters }, rows) =>
    parameters < rows - 1
      ? rows * Math.log(sum(squares) / rows) + parameters * Math.log(rows)
      : Infinity,
  units: ({ squares }) => sum(squares),
};

/** Entry k of `errors` is for k units. */
export function judge(errors: readonly Errors[], rows: number, rule: StopRule): Verdict {
  const { criterion, met } = rule;
  let [best, least] = [0, Infinity];
  for (let units = 0; units < errors.length; units++) {
    const reason = met?.(errors[units]);
    if (reason) return { units, reason };
    if (sum(errors[units].squares) <= EXACT * rows) return { units, reason: "exact fit" };
    const value = criteria[criterion](errors[units], rows, units);
    if (value < least) [best, least] = [units, value];
    if (criterion !== "units" && units - best >= Math.max(LEAST_PATIENCE, PATIENCE_PER_UNIT * best))
      return { units: best, reason: `${criterion} minimum` };
  }
  return { units: best };
}
