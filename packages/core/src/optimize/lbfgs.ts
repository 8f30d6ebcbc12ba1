// Limited-memory BFGS (Liu and Nocedal, 1989) with a weak Wolfe line search.
import type { Steps } from "../base/steps.js";
import { dot } from "../linalg/multiply.js";
import { plateauTest } from "./stopping.js";

/**
 * Returns the value at `point` and overwrites `gradient`; a slow one may be a generator.
 * Infinity or NaN, in either, marks a point to stay away from.
 */
export type Objective = (point: Float64Array, gradient: Float64Array) => number | Steps<number>;

/** A point on the way down. */
export interface Iterate {
  readonly point: Float64Array;
  readonly value: number;
}

/** Yields each better point, and bare `yield`s between them. It ends when it can find no better. */
export type Descent = Generator<Iterate | undefined, void, void>;

export interface LbfgsOptions {
  /** The most steps; by default 100. */
  readonly iterations?: number;
  /** Stop once a step gains less than this share of the value; by default 1e-9. */
  readonly tolerance?: number;
  /** The most that one trial may move any coordinate; by default 1. */
  readonly largestMove?: number;
}

interface Evaluated extends Iterate {
  readonly gradient: Float64Array;
}

/** A correction pair: the step s, the gradient's change y over it, and their product. */
interface Pair {
  readonly move: Float64Array;
  readonly change: Float64Array;
  readonly curvature: number;
}

// Nocedal and Wright (2006) suggest 3 to 20 pairs, and these constants for the Wolfe conditions.
const PAIRS_KEPT = 12;
const [SUFFICIENT_DECREASE, CURVATURE_CONDITION] = [1e-4, 0.9];
const MOST_TRIALS = 25;

function addScaled(into: Float64Array, factor: number, values: Float64Array): Float64Array {
  for (let i = 0; i < into.length; i++) into[i] += factor * values[i];
  return into;
}

function* evaluate(objective: Objective, point: Float64Array): Steps<Evaluated> {
  const gradient = new Float64Array(point.length);
  const result = objective(point, gradient);
  const value = typeof result === "number" ? result : yield* result;
  yield;
  const isUsable = Number.isFinite(value) && Number.isFinite(dot(gradient, gradient));
  return { point, gradient, value: isUsable ? value : Infinity };
}

/** The two-loop recursion: minus the gradient, times the inverse Hessian that the pairs imply. */
function searchDirection(gradient: Float64Array, pairs: readonly Pair[]): Float64Array {
  const direction = addScaled(new Float64Array(gradient.length), -1, gradient);
  const alphas = new Float64Array(pairs.length);
  for (let i = pairs.length - 1; i >= 0; i--) {
    alphas[i] = dot(pairs[i].move, direction) / pairs[i].curvature;
    addScaled(direction, -alphas[i], pairs[i].change);
  }
  const last = pairs.at(-1);
  const scale = last
    ? last.curvature / dot(last.change, last.change)
    : 1 / Math.sqrt(dot(gradient, gradient));
  for (let i = 0; i < direction.length; i++) direction[i] *= scale;
  pairs.forEach(({ move, change, curvature }, i) => {
    addScaled(direction, alphas[i] - dot(change, direction) / curvature, move);
  });
  return direction;
}

/** A lower point along `direction`, if any; preferably one that meets the curvature condition. */
function* searchLine(
  objective: Objective,
  from: Evaluated,
  direction: Float64Array,
  largestMove: number,
): Steps<Evaluated | undefined> {
  const slope = dot(from.gradient, direction);
  if (!(slope < 0)) return undefined;
  let greatest = 0;
  for (const move of direction) greatest = Math.max(greatest, Math.abs(move));
  const longest = largestMove / greatest;
  let length = Math.min(1, longest);
  let lower: Evaluated | undefined;
  let hasOvershot = false;
  for (let trials = 0; trials < MOST_TRIALS; trials++) {
    // A gain that rounding would hide is not worth an evaluation.
    if (-slope * length <= Number.EPSILON * Math.abs(from.value)) break;
    const trial = yield* evaluate(objective, addScaled(from.point.slice(), length, direction));
    const change = trial.value - (lower ?? from).value;
    if (change < SUFFICIENT_DECREASE * length * slope) {
      lower = trial;
      const meetsCurvature = dot(trial.gradient, direction) >= CURVATURE_CONDITION * slope;
      if (meetsCurvature || hasOvershot || length === longest) break;
      length = Math.min(4 * length, longest);
    } else if (lower) break;
    else {
      hasOvershot = true;
      // The lowest point of the parabola through both ends, kept away from either.
      length *= Math.max(0.1, Math.min(0.5, (0.5 * slope * length) / (slope * length - change)));
    }
  }
  return lower;
}

/** Every iterate of L-BFGS from `start`, itself the first, for callers with their own rule to stop. */
export function* descendLbfgs(objective: Objective, start: Float64Array, largestMove = 1): Descent {
  let current = yield* evaluate(objective, start.slice());
  yield current;
  const pairs: Pair[] = [];
  while (current.value < Infinity) {
    const direction = searchDirection(current.gradient, pairs);
    const next = yield* searchLine(objective, current, direction, largestMove);
    if (!next) {
      if (pairs.length === 0) return;
      // The Hessian estimate may be at fault, so it restarts from steepest descent before giving up.
      pairs.length = 0;
      continue;
    }
    const move = addScaled(next.point.slice(), -1, current.point);
    const change = addScaled(next.gradient.slice(), -1, current.gradient);
    const curvature = dot(move, change);
    if (curvature > 1e-10 * Math.sqrt(dot(move, move) * dot(change, change))) {
      if (pairs.push({ move, change, curvature }) > PAIRS_KEPT) pairs.shift();
    }
    yield (current = next);
  }
}

/** L-BFGS that measures each coordinate in its own scale. Those with a scale of 0 do not move. */
export function* descendScaledLbfgs(
  objective: Objective,
  start: Float64Array,
  scales: Float64Array,
): Descent {
  const unscale = (moves: Float64Array) => start.map((value, i) => value + scales[i] * moves[i]);
  function* scaled(moves: Float64Array, gradient: Float64Array): Steps<number> {
    const trial = yield* evaluate(objective, unscale(moves));
    for (let i = 0; i < gradient.length; i++) gradient[i] = scales[i] * trial.gradient[i];
    return trial.value;
  }
  for (const iterate of descendLbfgs(scaled, new Float64Array(start.length))) {
    yield iterate && { point: unscale(iterate.point), value: iterate.value };
  }
}

/** The lowest point found. If the objective is not finite at `start`, that is `start`, at Infinity. */
export function* minimizeLbfgs(
  objective: Objective,
  start: Float64Array,
  { iterations = 100, tolerance = 1e-9, largestMove }: LbfgsOptions = {},
): Steps<Iterate & { readonly iterations: number }> {
  let best = { point: start, value: Infinity, iterations: -1 };
  const hasStalled = plateauTest({ share: tolerance });
  for (const iterate of descendLbfgs(objective, start, largestMove)) {
    yield;
    if (!iterate) continue;
    best = { point: iterate.point, value: iterate.value, iterations: best.iterations + 1 };
    if (best.iterations >= iterations || hasStalled(best.value)) break;
  }
  return best;
}
