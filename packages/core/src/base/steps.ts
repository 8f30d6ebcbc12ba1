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
