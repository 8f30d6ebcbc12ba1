// The error on rows that a fit did not see, at the cost of one more fit at most unless more is asked.
import {
  crossValidateAsync,
  evaluate,
  isRbfError,
  type Metrics,
  type Model,
  type TableData,
} from "@rbf/core";
import { counted } from "@rbf/core/internal";
import { HOLD_OUT } from "@rbf/jobs";
import type { TrainerChoice } from "../program/trainer-flags.js";
import { withProgress } from "../terminal/progress.js";

export interface UnseenError {
  readonly method: string;
  /** Why it may be optimistic. Absent if the rows had no part in the model at all. */
  readonly caveat?: string;
  readonly metrics: Metrics;
}

/** What the trainer measured along the way, which is free. */
export function trainersOwnError({ report: { heldOut } }: Model): UnseenError | undefined {
  const caveat = "Settings may have been chosen on the same rows, which rbf train --cv avoids.";
  return heldOut && { ...heldOut, caveat };
}

function caveatFor({ from }: TrainerChoice["options"]): string | undefined {
  return from ? "The model that it started from may have seen those rows." : undefined;
}

export async function crossValidatedError(
  { trainer, options }: TrainerChoice,
  data: TableData,
  folds: number,
): Promise<UnseenError> {
  const found = await withProgress("Cross-validating", (onProgress) =>
    crossValidateAsync(trainer, data, { ...options, folds, onProgress }),
  );
  const method = `${found.folds.length}-fold cross-validation`;
  return { method, caveat: caveatFor(options), metrics: found.metrics };
}

export function testRowsError(
  model: Model,
  test: TableData,
  { options }: TrainerChoice,
): UnseenError {
  const metrics = evaluate(model, test);
  const method = `${counted(metrics.rows, "random row")} held out of the fit`;
  return { method, caveat: caveatFor(options), metrics };
}

/** Undefined where the rows are too few to spare any. */
export async function holdOutError(
  { trainer, options }: TrainerChoice,
  data: TableData,
): Promise<UnseenError | undefined> {
  try {
    const { metrics } = await withProgress("Testing on a fifth of the rows", (onProgress) =>
      crossValidateAsync(trainer, data, { ...options, ...HOLD_OUT, onProgress }),
    );
    const method = `${counted(metrics.rows, "random row")} held out of a second fit`;
    return { method, caveat: caveatFor(options), metrics };
  } catch (error) {
    if (isRbfError(error)) return undefined;
    throw error;
  }
}
