import { clamp } from "./statistics.js";

/**
 * Long work as a generator: each bare `yield` is a moment at which it may be cancelled.
 * A trainer runs it with `yield*`; anyone else with `complete`.
 */
export type Steps<Result> = Generator<undefined, Result, void>;

/** Runs a generator to its end. */
export function complete<Result>(steps: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A result that is already there, where steps are expected. */
export function* finished<Result>(result: Result): Steps<Result> {
  return result;
}

// A thread does about ten million operations a millisecond, so this keeps a step under 50 ms.
const OPERATIONS_PER_STEP = 4e8;

/** How many rows one step can afford. Fewer than 32 would starve the engine's matrix products. */
export function rowsPerStep(operationsPerRow: number, most = Infinity): number {
  return clamp(Math.floor(OPERATIONS_PER_STEP / operationsPerRow), 32, most);
}

/** Runs a generator as plain steps, passing on none of what it yields. */
export function* silently<Result>(steps: Generator<unknown, Result, void>): Steps<Result> {
  try {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      yield;
    }
  } finally {
    steps.return(undefined as never);
  }
}
