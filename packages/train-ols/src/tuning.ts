// Chooses the kernel, width and smoothing, by cross-validation on at most a few thousand rows.
import type { BoundKernel, Matrix, Problem } from "@rbf/core";
import {
  distanceMatrix,
  meanSquare,
  median,
  pickRows,
  rowOf,
  sliceRows,
  subsample,
  subtract,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { innerProducts, type Design } from "./design.js";
import type { StopRule } from "./stopping.js";
import { foldsOf, predictFold, type Fold } from "./validation.js";

export interface Settings {
  readonly kernel: BoundKernel;
  readonly width: number;
  readonly smoothing: number;
}

interface Trial extends Settings {
  /** The error summed over the first fold, the first two, and so on. */
  readonly running: readonly number[];
  /** Infinite for a trial that was given up. */
  readonly error: number;
}

const PILOT_ROWS = 2500;
const PILOT_CANDIDATES = 500;
const PILOT_UNITS = 300;
const FOLDS = 5;
const SPACING_ROWS = 100;
/** In units of the inputs' root mean square distance from their mean. */
const WIDEST = 4;
const MOST_WIDTH_STEPS = 9;
export const FIRST_SMOOTHING = 1e-3;
const SMOOTHING_STEP = 100;
const [LEAST_SMOOTHING, MOST_SMOOTHING] = [5e-10, 1e2];
// A trial this far behind the best after a fold is given up.
const HOPELESS = 2;
// A smaller gain is as likely to be chance.
const WORTHWHILE = 0.98;

export function radiusOf(x: Matrix): number {
  return Math.sqrt(x.columns * meanSquare(x));
}

/** The typical distance from a row to the nearest other. */
export function spacingOf(workspace: Workspace, x: Matrix): number {
  return workspace.scoped(() => {
    const distances = distanceMatrix(workspace, sliceRows(x, 0, SPACING_ROWS), x);
    const nearest = Array.from({ length: distances.rows }, (_, i) => rowOf(distances, i).sort()[1]);
    return Math.sqrt(median(nearest));
  });
}

/** Runs trials on one pilot sample, and remembers the best. */
class Search {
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
    const samples = subsample(all, PILOT_ROWS, random);
    const centers = pickRows(samples.x, random.sample(samples.x.rows, PILOT_CANDIDATES));
    this.pilot = { samples, degree, centers };
    this.#workspace = workspace;
    this.#folds = foldsOf(samples, random.sample(samples.x.rows), FOLDS);
    this.#rule = { criterion: "leave-one-out", most: Math.min(most, PILOT_UNITS) };
    this.#walksSmoothing = walksSmoothing;
  }

  /** The best trial of this kernel and width, with the smoothing walked downhill from there. */
  *explore(start: Settings): Steps<Trial> {
    const mark = this.#workspace.mark();
    const products = yield* innerProducts(this.#workspace, { ...this.pilot, ...start });
    let best = yield* this.#attempt(start, products);
    for (const factor of this.#walksSmoothing ? [1 / SMOOTHING_STEP, SMOOTHING_STEP] : []) {
      let smoothing = start.smoothing * factor;
      for (; smoothing > LEAST_SMOOTHING && smoothing < MOST_SMOOTHING; smoothing *= factor) {
        const trial = yield* this.#attempt({ ...start, smoothing }, products);
        if (!beats(trial, best)) break;
        best = trial;
      }
      if (best.smoothing !== start.smoothing) break;
    }
    this.#workspace.release(mark);
    return best;
  }

  *#attempt({ kernel, width, smoothing }: Settings, products: Matrix): Steps<Trial> {
    const design = { ...this.pilot, kernel, width };
    const running: number[] = [];
    // The first fold finds the number of units, which saves the others the search.
    let size: StopRule | number = this.#rule;
    let error = 0;
    for (const [i, fold] of this.#folds.entries()) {
      const { outputs, units }: { outputs: Matrix; units: number } = yield* predictFold(
        this.#workspace,
        design,
        products,
        smoothing,
        fold,
        size,
      );
      size = units;
      error += outputs.rows * meanSquare(subtract(outputs, fold.held.y), fold.held.weights);
      running.push(error);
      if (this.best && error > HOPELESS * this.best.running[i]) error = Infinity;
      if (error === Infinity) break;
    }
    const trial = { kernel, width, smoothing, running, error };
    if (!this.best || beats(trial, this.best)) this.best = trial;
    return trial;
  }
}

/** Compares on the folds that both ran. */
function beats(a: Trial, b: Trial): boolean {
  const last = Math.min(a.running.length, b.running.length) - 1;
  if (a.error === Infinity && b.error < Infinity) return false;
  return a.running[last] < WORTHWHILE * b.running[last];
}

/** The best of `kernels`, with whichever of the width and the smoothing is not given. */
export function* tune(
  problem: Pick<Problem, "workspace" | "random">,
  base: Pick<Design, "samples" | "degree">,
  [kernel, ...rivals]: readonly BoundKernel[],
  most: number,
  given: { readonly width?: number; readonly smoothing?: number },
): Steps<Settings> {
  const radius = radiusOf(base.samples.x);
  const width = given.width ?? (kernel.scaleFree ? radius : undefined);
  let smoothing = given.smoothing ?? FIRST_SMOOTHING;
  if (width !== undefined && given.smoothing !== undefined) return { kernel, width, smoothing };
  const search = new Search(problem, base, most, given.smoothing === undefined);
  if (width !== undefined) return yield* search.explore({ kernel, width, smoothing });

  // Data with both a trend and fine detail has several minima, so the whole range is scanned.
  const spacing = spacingOf(problem.workspace, search.pilot.centers);
  const narrowest = Math.min(Math.max(2 * spacing, 1e-6 * radius), radius / 2);
  const span = (WIDEST * radius) / narrowest;
  const steps = Math.min(MOST_WIDTH_STEPS, Math.ceil(Math.log2(span)));
  const ratio = span ** (1 / steps);
  for (let step = 0; step <= steps; step++) {
    ({ smoothing } = yield* search.explore({
      kernel,
      width: narrowest * ratio ** step,
      smoothing,
    }));
  }
  const coarse = search.best!;
  for (const rival of rivals) {
    for (const factor of [1, ratio]) {
      yield* search.explore({ ...coarse, kernel: rival, width: factor * coarse.width });
    }
  }
  const winner = search.best!;
  for (const power of [0.5, -0.5]) {
    yield* search.explore({ ...winner, width: winner.width * ratio ** power });
  }
  return search.best!;
}
