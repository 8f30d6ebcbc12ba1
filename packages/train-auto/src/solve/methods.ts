// Core's solvers, each with the share of the work that `effort` allows it.
import type { Matrix } from "@rbf/core";
import {
  createNetwork,
  meanSquare,
  pickRows,
  range,
  sliceRows,
  solveWithJitter,
  subtract,
  type Steps,
} from "@rbf/core/fitting";
import {
  applyStencils,
  clamp,
  columnMoments,
  findGroupStencils,
  findStencils,
  fitPatches,
  heldOutputsOf,
  kernelEquations,
  POOLED_ROWS,
  solveIteratively,
  solveNystrom,
} from "@rbf/core/internal";
import { CHECKED_ROWS, type Candidate, type System, type Test } from "./system.js";

// Operations that the passes over all the rows may take at an effort of 1: some ten seconds each.
const [REDUCED_BUDGET, ITERATIVE_BUDGET] = [1.5e11, 2.2e11];
// A residual with this share of the expected squared error no longer shows in the predictions.
const TOLERANCE = 0.03;
const NEIGHBORS = 48;
// Centers are means of several rows even unasked, which costs no accuracy; of at most this many a unit.
const MOST_POOLED_ROWS = 64;

const pairCost = ({ x, y }: System) => 20 + x.columns + y.columns;

/** These solvers fit no tail, so they get centered targets, and their results get the mean back. */
function centered({ x, y, weights, groups }: System) {
  const bias = columnMoments(y, weights).means;
  const shift = (matrix: Matrix, sign = 1) => ({
    ...matrix,
    data: matrix.data.map((value, at) => value + sign * bias[at % y.columns]),
  });
  return { samples: { x, y: shift(y, -1), weights, groups }, bias, shift };
}

/** The outputs that miss the rows' targets by these errors. */
const outputsWith = ({ y }: System, rows: Int32Array, errors: Matrix) =>
  subtract(pickRows(y, rows), errors);

export const degreeFor = ({ kernel }: Pick<System, "kernel">) => Math.max(kernel.minDegree, 0);

/** The last `leaveOneOut` rows are tested. */
export function* direct(system: System, leaveOneOut = system.x.rows): Steps<Candidate> {
  const settings = { ...system, width: 1, degree: degreeFor(system), leaveOneOut };
  const solved = yield* solveWithJitter(system.workspace, system, settings);
  const { network: predictor, smoothing, condition } = solved;
  const heldOut = heldOutputsOf(system, solved);
  const rows = range(system.x.rows).subarray(system.x.rows - heldOut.outputs.rows);
  return { method: "direct", predictor, smoothing, condition, rows, heldOut };
}

/** Nyström's method. `halvedLoss` is the held-out error with half of the units. */
export function* reduced(
  system: System,
  mostUnits: number,
): Steps<Candidate & { halvedLoss: number }> {
  const { x, effort, hideRows } = system;
  const { samples, bias, shift } = centered(system);
  const mostSteps = (units: number) =>
    clamp((effort * REDUCED_BUDGET) / (2 * x.rows * units * pairCost(system)), 3, 20);
  const canPool = x.rows >= POOLED_ROWS * mostUnits;
  const unasked = canPool ? sliceRows(x, 0, MOST_POOLED_ROWS * mostUnits) : undefined;
  const pooledRows = hideRows ? x : unasked;
  const settings = { ...system, mostUnits, mostSteps, pooledRows, checkedRows: CHECKED_ROWS };
  const { network, heldOut, ...rest } = yield* solveNystrom(system, samples, settings);
  const { outputs, besideOutputs } = heldOut;
  return {
    ...rest,
    method: "reduced",
    predictor: { ...network, degree: 0, tail: bias },
    heldOut: {
      outputs: shift(outputs),
      isByGroup: true,
      besideOutputs: besideOutputs && shift(besideOutputs),
    },
  };
}

/** When conjugate gradients may stop, given a guess at the held-out error. */
export function stoppingFor(system: System, expectedLoss: number) {
  const { x, effort } = system;
  return {
    tolerance: (TOLERANCE / effort) * expectedLoss,
    mostSteps: clamp((effort * ITERATIVE_BUDGET) / (x.rows ** 2 * pairCost(system)), 6, 60),
  };
}

/** It improves on the `local` test's errors beside the rows. Those by group stand. */
export function* iterative(
  system: System,
  { rows, heldOut }: Test,
  stopping: ReturnType<typeof stoppingFor>,
): Steps<Candidate & { unsolved: number }> {
  const { workspace, kernel, smoothing, x } = system;
  const { samples, bias } = centered(system);
  const { weights, residual, leaveOneOut } = yield* solveIteratively(
    workspace,
    samples,
    { kernel, smoothing, width: 1 },
    { ...stopping, tested: rows },
  );
  const outputs = outputsWith(system, rows, leaveOneOut);
  return {
    method: "iterative",
    predictor: createNetwork({ kernel, centers: x, widths: 1, weights, tail: bias }),
    smoothing,
    rows,
    heldOut: system.groups ? { ...heldOut, besideOutputs: outputs } : { outputs },
    unsolved: meanSquare(residual, system.weights),
  };
}

/** Local fits, blended. Without a `local` test, their own few rows serve. */
export function* patches(system: System, local?: Test): Steps<Candidate> {
  const { workspace, random, kernel, smoothing, x } = system;
  const neighbors = x.columns === 1 ? NEIGHBORS : undefined;
  const options = { kernel, smoothing, width: 1, degree: degreeFor(system), neighbors };
  const { predictor, heldOut } = yield* fitPatches(workspace, system, options, random);
  return { method: "patches", predictor, smoothing, ...(local ?? { rows: heldOut.rows, heldOut }) };
}

/**
 * What the nearest neighbors predict for some of the `tested` rows: a cheap estimate of a unit on
 * every row.
 */
export function* localTest(system: System, tested = range(system.x.rows)): Steps<Test> {
  const { workspace, x, groups, places } = system;
  // The rows are in random order, so the first are spread over all the tested groups.
  const rows = tested
    .filter((row) => row < x.rows)
    .sort()
    .subarray(0, CHECKED_ROWS);
  const settings = { ...system, width: 1 };
  const { y } = centered(system).samples;
  const equations = kernelEquations(workspace, system, settings);
  const beside = applyStencils(yield* findStencils(equations, x, rows, NEIGHBORS), y);
  const besideOutputs = outputsWith(system, rows, beside);
  if (!groups) return { rows, heldOut: { outputs: besideOutputs } };
  const points = { ...system, groups };
  const { stencils, inflation } = yield* findGroupStencils(
    workspace,
    points,
    settings,
    rows,
    places,
  );
  const outputs = outputsWith(system, rows, applyStencils(stencils, y));
  return { rows, heldOut: { outputs, isByGroup: true, besideOutputs, inflation } };
}
