// A held-out row has still helped to choose the metric and the smoothing, which flatters its error.
// One Newton step tells where those would be without it, as in the infinitesimal jackknife.
import type { Matrix } from "@rbf/core";
import { createMatrix, pickRows, range, sum, type Steps } from "@rbf/core/fitting";
import { invertOrder } from "@rbf/core/internal";
import { EigenvalueDecomposition, Matrix as SmallMatrix } from "ml-matrix";
import { sumRuns } from "./blocks.js";
import type { StudentT } from "./prior.js";
import { objectiveAround, type Guess, type Refinement } from "./refine.js";

// The flattery is at most about the parameters over the rows, so past this it is under 5%.
const MOST_ROWS_PER_PARAMETER = 20;
// With more rows than this the search is too short to pay for the extra evaluations.
const MOST_ROWS = 200;
// Each costs an evaluation. This is enough for eight inputs and their mixing.
const MOST_PARAMETERS = 40;
// Of the finite differences, as a share of the prior's scale.
const STEP = 0.02;

/** The common width and the smoothing, and then the coordinates that the rows moved the most. */
function mostMoved({ metric }: Guess, point: Float64Array, priors: readonly StudentT[]) {
  const [last, inputs] = [point.length - 1, Math.sqrt(metric.mixing.length)];
  const firstMixed = last - metric.mixing.length;
  const distance = (k: number) => Math.abs(point[k]) / priors[k].scale;
  // The mixing matrix's diagonal repeats the widths, and its lower triangle the upper.
  const isNew = (k: number) =>
    k < firstMixed || (k - firstMixed) % inputs > (k - firstMixed) / inputs;
  // Of more inputs than can be tried, those that stayed near the common width are the prior's doing.
  const widths = metric.stretches.length;
  const isIdle = (k: number) => widths > MOST_PARAMETERS && k <= widths && distance(k) < 1;
  const others = range(last).filter((k) => k > 0 && isNew(k) && !isIdle(k));
  return [0, last, ...others.sort((a, b) => distance(b) - distance(a))].slice(0, MOST_PARAMETERS);
}

/** How far the parameters move without each run, given its `pulls` on them, in units of their priors. */
function newtonSteps(hessian: SmallMatrix, pulls: SmallMatrix): SmallMatrix {
  const { realEigenvalues, eigenvectorMatrix: axes } = new EigenvalueDecomposition(
    hessian.transpose().add(hessian).div(2),
    { assumeSymmetric: true },
  );
  // The search may have stopped short of a minimum, but no direction is flatter than the prior.
  const curvatures = realEigenvalues.map((value) => Math.max(Math.abs(value), 1));
  // A run takes its part of the curvature with it: the mean leverage, as in generalized cross-validation.
  const leverage = sum(curvatures.map((value) => 1 - 1 / value)) / pulls.columns;
  const steps = axes.mmul(axes.transpose().mmul(pulls).divColumnVector(curvatures));
  return steps.div(1 - Math.min(leverage, 0.5));
}

/**
 * How each row's held-out outputs would differ if the search had not seen that row's run either.
 * Undefined where the rows are too many for that to matter much.
 */
export function* searchInfluence(context: Refinement, guess: Guess): Steps<Matrix | undefined> {
  const { blocks } = context;
  const [runs] = blocks.runs;
  const { start, priors, evaluate } = objectiveAround(context, guess);
  const free = mostMoved(guess, start, priors);
  const mostRows = Math.min(MOST_ROWS_PER_PARAMETER * free.length, MOST_ROWS);
  if (blocks.runs.length > 1 || blocks.x.rows > mostRows) return undefined;
  const found = yield* evaluate(start);
  if (!found) return undefined;

  const [hessian, pulls, outputSlopes]: Float64Array[][] = [[], [], []];
  for (const k of free) {
    const moved = yield* evaluate(start.with(k, start[k] + STEP * priors[k].scale));
    if (!moved) return undefined;
    const slopesOf = (part: (of: NonNullable<typeof found>) => Float64Array) => {
      const before = part(found);
      return part(moved).map((after, i) => (after - before[i]) / STEP);
    };
    const curvatures = slopesOf(({ gradient }) => gradient);
    hessian.push(Float64Array.from(free, (j) => curvatures[j] * priors[j].scale));
    pulls.push(slopesOf(({ rowLosses }) => sumRuns(blocks, rowLosses)).map((pull) => pull || 0));
    outputSlopes.push(slopesOf(({ outputs }) => outputs.data));
  }
  if (!Number.isFinite(sum([...hessian, ...pulls, ...outputSlopes].map(sum)))) return undefined;

  const steps = newtonSteps(new SmallMatrix(hessian), new SmallMatrix(pulls));
  const runOf = [...runs].flatMap((size, run) => new Array<number>(size).fill(run));
  const { rows, columns } = blocks.y;
  const shifts = createMatrix(rows, columns);
  for (let at = 0; at < shifts.data.length; at++) {
    const row = Math.floor(at / columns);
    // Repeats that differ are held out one at a time, and the rest of them still sway the search.
    if (!blocks.groups && blocks.degreesOfFreedom[row] > 0) continue;
    for (let k = 0; k < free.length; k++)
      shifts.data[at] += outputSlopes[k][at] * steps.get(k, runOf[row]);
  }
  return pickRows(shifts, invertOrder(blocks.sources));
}
