// Drives a generator to its end, reporting progress and heeding cancellation.
import { RbfError } from "../base/errors.js";
import { borrowWorkspace } from "../engine/lending.js";
import type { Training, TrainingProgress } from "./session.js";

export interface RunOptions {
  /** Aborting it ends the run with an error whose code is `"cancelled"`. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: TrainingProgress) => void;
}

// Short enough for a page to stay smooth, and long beside the 4 ms that a browser's timer takes.
const MILLISECONDS_BETWEEN_PAUSES = 40;

/** Parts the options that steer a run from those that shape its result. */
export function splitRunOptions(options: RunOptions | undefined): [RunOptions, object] {
  const { signal, onProgress, ...rest } = options ?? {};
  const refuse = (message: string, option?: string) =>
    new RbfError("bad-option", message, { option });
  if (typeof (options ?? {}) !== "object")
    throw refuse("The options are not an object. Give them by name, as in { seed: 2 }.");
  if (signal && !("aborted" in Object(signal)))
    throw refuse(`Option "signal" is not an AbortSignal. Give a controller's signal.`, "signal");
  if (onProgress && typeof onProgress !== "function")
    throw refuse(`Option "onProgress" is not a function. Give one.`, "onProgress");
  return [{ signal, onProgress }, rest];
}

function advance<Result>(work: Training<Result>, { signal, onProgress }: RunOptions) {
  if (signal?.aborted)
    throw new RbfError("cancelled", "Training was cancelled.", { cause: signal.reason });
  const step = work.next();
  if (!step.done && step.value) onProgress?.(step.value);
  return step;
}

export function runSync<Result>(work: Training<Result>, options: RunOptions): Result {
  try {
    for (;;) {
      const step = advance(work, options);
      if (step.done) return step.value;
    }
  } finally {
    work.return(undefined as never);
  }
}

/** How a generator waits: it sets `pending`, yields, and is resumed once that has settled. */
export interface Waiting {
  readonly pending?: Promise<unknown>;
}

async function settledOrAborted(promise: Promise<unknown>, signal?: AbortSignal): Promise<void> {
  let wake!: () => void;
  const aborted = new Promise<void>((resolve) => (wake = resolve));
  signal?.addEventListener("abort", wake);
  if (signal?.aborted) wake();
  await Promise.race([promise, aborted]).finally(() => signal?.removeEventListener("abort", wake));
}

/** Lets the event loop run between steps. */
export async function runAsync<Result>(
  work: Training<Result>,
  options: RunOptions,
  waiting: Waiting = {},
): Promise<Result> {
  const { workspace, giveBack } = borrowWorkspace();
  await workspace.crew?.ready();
  giveBack();
  try {
    for (let paused = performance.now(); ;) {
      const step = advance(work, options);
      if (step.done) return step.value;
      if (waiting.pending) await settledOrAborted(waiting.pending, options.signal);
      if (performance.now() - paused < MILLISECONDS_BETWEEN_PAUSES) continue;
      await new Promise((resume) => setTimeout(resume));
      paused = performance.now();
    }
  } finally {
    work.return(undefined as never);
  }
}
