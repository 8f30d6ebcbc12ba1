// Chooses the kernel, width and smoothing, by trial selections on a sample of the rows.
import type { BoundKernel, Matrix, Problem, Random } from "@rbf/core";
import {
  createMatrix,
  dealFolds,
  groupRepeats,
  meanSquare,
  median,
  pickRows,
  pickSamples,
  range,
  rmsRadius,
  searchDownhill,
  subtract,
  type Groups,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { nearestOthers } from "@rbf/core/internal";
import { candidatesOf, type Candidates } from "./candidates.js";
import { selectUnits, type StopRule } from "./stopping.js";
import { heldRows, predictFold } from "./validation.js";

interface Settings {
  readonly kernel: BoundKernel;
  readonly width: number;
  readonly smoothing: number;
}

export interface SearchSpace {
  /** The first is tried at every width, and the others near its best. */
  readonly kernels: readonly BoundKernel[];
  readonly degree: number;
  readonly mostUnits: number;
  /** Each is chosen if absent. */
  readonly width?: number;
  readonly smoothing?: number;
}

// These keep a trial under a billion operations; there are about fifteen.
const TRIAL = { rows: 2500, candidates: 500, units: 400, folds: 5 };
// Widths run from twice the candidates' spacing to this many times the rows' radius.
const [WIDEST_OVER_RADIUS, MOST_WIDTH_STEPS] = [4, 9];
// In powers of 10. Selection regularizes too, so the error changes slowly with the smoothing.
const SMOOTHING = { start: -3, low: -9, high: 1, strides: [-2] };
// A gain of under 1% is as likely to be chance, and later folds seldom make up a lag of 50%.
const [LEAST_GAIN, HOPELESS_RATIO] = [0.01, 1.5];
// Of two fits that are about as good, the smaller is preferred. AIC would charge 2 for a unit's
// weight, and its center was chosen as well.
const CHARGE_PER_UNIT = 3;
// A sum of squared errors this small is rounding, which must not decide anything.
const EXACT_SQUARES = 1e-18;

/** The median distance to the nearest other row, over the first hundred. */
export function spacingOf(workspace: Workspace, x: Matrix): number {
  return median(nearestOthers(workspace, x, 100).map(({ distance }) => distance));
}

/** Whole groups that hold about as many rows as a trial takes. */
function trialRows(all: Samples, groups: Groups, random: Random): [Samples, Groups] {
  if (all.x.rows <= TRIAL.rows) return [all, groups];
  const [{ held }] = dealFolds(groups, all.x.rows / TRIAL.rows, random);
  const numbers = Float64Array.from(held, (row) => groups.groupOf[row]);
  return [pickSamples(all, held), groupRepeats(createMatrix(held.length, 1, numbers))];
}

/** Runs trials on the same rows, candidates and folds, and remembers the best. */
class Trials {
  /** With its score on the first fold, the first two, and so on. */
  best: (Settings & { readonly scores: readonly number[] }) | undefined;
  readonly centers: Matrix;
  readonly #workspace: Workspace;
  readonly #samples: Samples;
  readonly #folds: Samples[];
  readonly #space: SearchSpace;

  constructor({ workspace, random }: Problem, all: Samples, allGroups: Groups, space: SearchSpace) {
    const [samples, groups] = trialRows(all, allGroups, random);
    [this.#workspace, this.#samples, this.#space] = [workspace, samples, space];
    this.centers = pickRows(samples.x, random.sample(samples.x.rows, TRIAL.candidates));
    this.#folds = heldRows(groups, TRIAL.folds, random).map((rows) => pickSamples(samples, rows));
  }

  /** Scores a kernel and width, and returns them with the smoothing that suits them. */
  *run({ kernel, width, smoothing: start }: Settings): Steps<Settings> {
    const mark = this.#workspace.mark();
    const basis = { kernel, width, centers: this.centers, degree: this.#space.degree };
    const candidates = yield* candidatesOf(this.#workspace, this.#samples, basis);
    const walk = { ...SMOOTHING, start: Math.round(Math.log10(start)), gain: LEAST_GAIN };
    const { smoothing, units, loss } = yield* this.#space.smoothing === undefined
      ? searchDownhill((power) => this.#leaveOneOut(candidates, 10 ** power), walk)
      : this.#leaveOneOut(candidates, start);

    // Leave-one-out is steady but flatters; the folds are fair but noisy. A score blends the two.
    const scores: number[] = [];
    let [squares, isAhead] = [EXACT_SQUARES, true];
    for (const [i, held] of this.#folds.entries()) {
      const outputs = yield* predictFold(candidates, held, smoothing, units);
      squares += outputs.rows * meanSquare(subtract(outputs, held.y), held.weights);
      scores.push(Math.sqrt(loss * squares));
      if (!this.best) continue;
      isAhead = scores[i] < (1 - LEAST_GAIN) * this.best.scores[i];
      if (scores[i] > HOPELESS_RATIO * this.best.scores[i]) break;
    }
    this.#workspace.release(mark);
    if (isAhead) this.best = { kernel, width, smoothing, scores };
    return { kernel, width, smoothing };
  }

  *#leaveOneOut(candidates: Candidates, smoothing: number) {
    const mostUnits = Math.min(this.#space.mostUnits, TRIAL.units);
    const rule: StopRule = { criterion: "leave-one-out", mostUnits };
    const mark = this.#workspace.mark();
    const { units, errors } = yield* selectUnits(candidates, smoothing, rule);
    this.#workspace.release(mark);
    const charge = Math.exp((CHARGE_PER_UNIT * units) / this.#samples.x.rows);
    return { smoothing, units, loss: (errors[units].press + EXACT_SQUARES) * charge };
  }
}

export function* tune(
  problem: Problem,
  samples: Samples,
  groups: Groups,
  space: SearchSpace,
): Steps<Settings> {
  const [kernel, ...rivals] = space.kernels;
  const radius = rmsRadius(samples.x);
  const width = space.width ?? (kernel.scaleFree ? radius : undefined);
  let smoothing = space.smoothing ?? 10 ** SMOOTHING.start;
  if (width !== undefined && space.smoothing !== undefined) return { kernel, width, smoothing };
  const trials = new Trials(problem, samples, groups, space);
  if (width !== undefined) return yield* trials.run({ kernel, width, smoothing });

  // Data with both a trend and fine detail has several minima, so the whole range is scanned.
  const spacing = spacingOf(problem.workspace, trials.centers);
  const narrowest = Math.min(Math.max(2 * spacing, 1e-6 * radius), radius / 2);
  const span = (WIDEST_OVER_RADIUS * radius) / narrowest;
  const steps = Math.min(MOST_WIDTH_STEPS, Math.ceil(Math.log2(span)));
  const ratio = span ** (1 / steps);
  for (const step of range(steps + 1)) {
    ({ smoothing } = yield* trials.run({ kernel, width: narrowest * ratio ** step, smoothing }));
  }
  const coarse = trials.best!;
  for (const rival of rivals) {
    for (const factor of [1, ratio])
      yield* trials.run({ ...coarse, kernel: rival, width: factor * coarse.width });
  }
  const winner = trials.best!;
  for (const power of [0.5, -0.5])
    yield* trials.run({ ...winner, width: winner.width * ratio ** power });
  return trials.best!;
}
