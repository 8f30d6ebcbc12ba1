// Trial selections on at most a few thousand rows.
import type { BoundKernel, Matrix, Problem } from "@rbf/core";
import {
  meanSquare,
  pickRows,
  pickSamples,
  range,
  subtract,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { innerProducts, type Design } from "./design.js";
import { selectUnits } from "./select.js";
import type { StopRule } from "./stopping.js";
import { foldsOf, shuffleForFolds, type Fold } from "./folds.js";
import { predictFold } from "./validation.js";

export interface Settings {
  readonly kernel: BoundKernel;
  readonly width: number;
  readonly smoothing: number;
}

interface Trial extends Settings {
  /** The score on the first fold, the first two, and so on. */
  readonly scores: readonly number[];
}

interface Attempt {
  readonly smoothing: number;
  readonly units: number;
  readonly error: number;
}

const PILOT_ROWS = 2500;
const PILOT_CANDIDATES = 500;
const PILOT_UNITS = 400;
const FOLDS = 5;
const SMOOTHING_STEP = 100;
const [LEAST_SMOOTHING, MOST_SMOOTHING] = [5e-10, 1e2];
// A trial this far behind the best after a fold is given up.
const HOPELESS = 1.5;
// A smaller gain is as likely to be chance.
const WORTHWHILE = 0.99;
// Of two fits that are about as good, the smaller is preferred.
const CHARGE_PER_UNIT = 3;
// Squared errors this small are rounding, which must not decide anything.
const EXACT = 1e-18;

/** Runs trials on one pilot sample, and remembers the best. */
export class Search {
  best: Trial | undefined;
  readonly pilot: Pick<Design, "samples" | "degree" | "centers">;
  readonly #workspace: Workspace;
  readonly #folds: Fold[];
  readonly #rule: StopRule;
  readonly #walksSmoothing: boolean;

  constructor(
    { workspace, random }: Pick<Problem, "workspace" | "random">,
    { samples: all, degree }: Pick<Design, "samples" | "degree">,
    most: number,
    walksSmoothing: boolean,
  ) {
    const samples = pickSamples(all, shuffleForFolds(all.x, random).subarray(0, PILOT_ROWS));
    const centers = pickRows(samples.x, random.sample(samples.x.rows, PILOT_CANDIDATES));
    this.pilot = { samples, degree, centers };
    this.#workspace = workspace;
    this.#folds = foldsOf(samples, range(samples.x.rows), FOLDS);
    this.#rule = { criterion: "leave-one-out", most: Math.min(most, PILOT_UNITS) };
    this.#walksSmoothing = walksSmoothing;
  }

  /** Scores a kernel and width, and returns them with the smoothing that suits them. */
  *explore({ kernel, width, smoothing: start }: Settings): Steps<Settings> {
    const workspace = this.#workspace;
    const design = { ...this.pilot, kernel, width };
    const mark = workspace.mark();
    const products = yield* innerProducts(workspace, design);
    const { smoothing, units, error } = yield* this.#walk(design, products, start);

    // Leave-one-out is steady but flatters; the folds are fair but noisy. A score blends the two.
    const scores: number[] = [];
    let [squares, isAhead] = [EXACT, true];
    for (const [i, fold] of this.#folds.entries()) {
      const outputs = yield* predictFold(workspace, design, products, smoothing, fold, units);
      squares += outputs.rows * meanSquare(subtract(outputs, fold.held.y), fold.held.weights);
      scores.push(Math.sqrt(error * squares));
      if (!this.best) continue;
      isAhead = scores[i] < WORTHWHILE * this.best.scores[i];
      if (scores[i] > HOPELESS * this.best.scores[i]) break;
    }
    workspace.release(mark);
    if (isAhead) this.best = { kernel, width, smoothing, scores };
    return { kernel, width, smoothing };
  }

  /** Walks the smoothing downhill in leave-one-out error. */
  *#walk(design: Design, products: Matrix, start: number): Steps<Attempt> {
    let best = yield* this.#attempt(design, products, start);
    for (const factor of this.#walksSmoothing ? [1 / SMOOTHING_STEP, SMOOTHING_STEP] : []) {
      let smoothing = start * factor;
      for (; smoothing > LEAST_SMOOTHING && smoothing < MOST_SMOOTHING; smoothing *= factor) {
        const attempt = yield* this.#attempt(design, products, smoothing);
        if (!(attempt.error < WORTHWHILE * best.error)) break;
        best = attempt;
      }
      if (best.smoothing !== start) break;
    }
    return best;
  }

  *#attempt(design: Design, products: Matrix, smoothing: number): Steps<Attempt> {
    const workspace = this.#workspace;
    const mark = workspace.mark();
    const penalties = new Float64Array(design.centers.rows).fill(smoothing);
    const { units, errors } = yield* selectUnits(
      workspace,
      design,
      products,
      penalties,
      this.#rule,
    );
    workspace.release(mark);
    const charge = Math.exp((CHARGE_PER_UNIT * units) / design.samples.x.rows);
    return { smoothing, units, error: (errors[units].press + EXACT) * charge };
  }
}
