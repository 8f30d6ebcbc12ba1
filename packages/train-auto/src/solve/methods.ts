// Core's solvers, each with the share of the work that `effort` allows it.
import type { Matrix } from "@rbf/core";
import {
  createNetwork,
  meanSquare,
  sliceRows,
  solveWithJitter,
  subtract,
  type Steps,
} from "@rbf/core/fitting";
import {
  applyStencils,
  clamp,
  columnMoments,
  findStencils,
  heldOutputsOf,
  kernelEquations,
  solveIteratively,
  solveNystrom,
} from "@rbf/core/internal";
import { CHECKED_ROWS, type Candidate, type System } from "./system.js";

// Operations that the passes over all the rows may take at an effort of 1: some ten seconds each.
const [REDUCED_BUDGET, ITERATIVE_BUDGET] = [1.5e11, 2.2e11];
// A residual with this share of the expected squared error no longer shows in the predictions.
const TOLERANCE = 0.03;
export const NEIGHBORS = 48;

const pairCost = ({ x, y }: System) => 20 + x.columns + y.columns;

/** These solvers fit no tail, so they get centered targets, and their results get the mean back. */
function centered({ x, y, weights }: System) {
  const bias = columnMoments(y, weights).means;
  const shift = (matrix: Matrix, sign = 1) => ({
    ...matrix,
    data: matrix.data.map((value, at) => value + sign * bias[at % y.columns]),
  });
  return { samples: { x, y: shift(y, -1), weights }, bias, shift };
}

/** The outputs that miss the first rows' targets by these errors. */
const outputsWith = ({ y }: System, errors: Matrix) => ({
  outputs: subtract(sliceRows(y, 0, errors.rows), errors),
});

export function* direct(system: System, leaveOneOut = system.x.rows): Steps<Candidate> {
  const settings = { ...system, width: 1, degree: 0, leaveOneOut };
  const solved = yield* solveWithJitter(system.workspace, system, settings);
  const { network: predictor, smoothing, condition } = solved;
  return {
    method: "direct",
    predictor,
    smoothing,
    condition,
    heldOut: heldOutputsOf(system, solved),
  };
}

/** Nyström's method. `halvedLoss` is the leave-one-out error with half of the units. */
export function* reduced(
  system: System,
  mostUnits: number,
): Steps<Candidate & { halvedLoss: number }> {
  const { samples, bias, shift } = centered(system);
  const mostSteps = (units: number) =>
    clamp((system.effort * REDUCED_BUDGET) / (2 * system.x.rows * units * pairCost(system)), 3, 20);
  const settings = { ...system, mostUnits, mostSteps, checkedRows: CHECKED_ROWS };
  const { network, leftOut, ...rest } = yield* solveNystrom(system, samples, settings);
  const predictor = { ...network, degree: 0, tail: bias };
  return { ...rest, method: "reduced", predictor, heldOut: { outputs: shift(leftOut) } };
}

/** `expectedLoss` is a guess at the leave-one-out error, which says how far to go. */
export function* iterative(
  system: System,
  expectedLoss: number,
): Steps<Candidate & { unsolved: number }> {
  const { workspace, kernel, smoothing, x, effort } = system;
  const { samples, bias } = centered(system);
  const { weights, residual, leaveOneOut } = yield* solveIteratively(
    workspace,
    samples,
    { kernel, smoothing, width: 1 },
    {
      tolerance: (TOLERANCE / effort) * expectedLoss,
      mostSteps: clamp((effort * ITERATIVE_BUDGET) / (x.rows ** 2 * pairCost(system)), 6, 60),
      checkedRows: CHECKED_ROWS,
    },
  );
  return {
    method: "iterative",
    predictor: createNetwork({ kernel, centers: x, widths: 1, weights, tail: bias }),
    smoothing,
    heldOut: outputsWith(system, leaveOneOut),
    unsolved: meanSquare(residual, system.weights),
  };
}

/** What each checked row's nearest neighbors predict for it: a cheap estimate of a unit on every row. */
export function* localOutputs(system: System) {
  const equations = kernelEquations(system.workspace, system, { ...system, width: 1 });
  const stencils = yield* findStencils(equations, system.x, CHECKED_ROWS, NEIGHBORS);
  const errors = applyStencils(stencils, centered(system).samples.y);
  return { heldOut: outputsWith(system, errors), loss: meanSquare(errors, system.weights) };
}
