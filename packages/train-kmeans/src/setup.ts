import {
  isRbfError,
  RbfError,
  type BoundKernel,
  type Matrix,
  type Problem,
  type Query,
} from "@rbf/core";
import { bindKernel, mergeRepeats } from "@rbf/core/fitting";
import { counted } from "@rbf/core/internal";
import type { SharedOptions } from "./options.js";
import type { Placement } from "./placement.js";

/** A run's options, checked against each other and put in the problem's units. */
export interface Setup extends Omit<SharedOptions, "kernel" | "centers"> {
  readonly placement: Placement;
  readonly kernel: BoundKernel;
  readonly degree: number;
  readonly start?: Matrix;
  /** With `hideRows`, the distinct rows, of which each center must pool several. */
  readonly hiddenRows?: Matrix;
  /** Numbers the run's progress reports, through all its stages. */
  nextStep(): number;
}

function readCenters(problem: Problem, centers: Query): Matrix {
  try {
    return problem.transformRows(centers);
  } catch (cause) {
    if (!isRbfError(cause)) throw cause;
    const message = `Option "centers" cannot be used. ${cause.message}`;
    throw new RbfError("bad-option", message, { option: "centers", cause });
  }
}

export function readSetup(problem: Problem, placement: Placement, options: SharedOptions): Setup {
  const { centers, units, width, overlap, solver, smoothing } = options;
  const refuse = (option: string, message: string) =>
    new RbfError("bad-option", message, { option });
  if (width !== undefined && overlap !== undefined) {
    throw refuse("overlap", 'Options "width" and "overlap" both set the widths. Give only one.');
  }
  if (solver === "lms" && smoothing !== "auto" && smoothing > 0) {
    const message = 'The LMS rule has no smoothing. Leave it out, or use solver "direct".';
    throw refuse("smoothing", message);
  }
  const start = centers && readCenters(problem, centers);
  if (start?.rows === 0) throw refuse("centers", 'Option "centers" is empty. Give at least one.');
  if (start && units !== undefined && units !== start.rows) {
    const found = `Option "units" is ${units}, but "centers" has ${counted(start.rows, "row")}.`;
    throw refuse("units", `${found} Leave "units" out.`);
  }
  let step = 0;
  return {
    ...options,
    placement,
    kernel: bindKernel(options.kernel, problem.x.columns),
    degree: options.degree ?? 0,
    units: start?.rows ?? units,
    start,
    hiddenRows: problem.hideRows ? mergeRepeats(problem, problem.twins).samples.x : undefined,
    nextStep: () => ++step,
  };
}
