// The error on rows that a fit did not see, at the cost of one more fit at most unless more is asked.
import {
  crossValidateAsync,
  evaluate,
  isRbfError,
  type FoldOptions,
  type Model,
  type Report,
  type TableData,
} from "@rbf/core";
import { HOLD_OUT, type Split } from "@rbf/jobs";
import type { TrainerChoice } from "../program/trainer-flags.js";
import { withProgress } from "../terminal/progress.js";

export type UnseenError = NonNullable<Report["heldOut"]> & {
  /** Why the model may have seen the rows after all. */
  readonly caveat?: string;
};

export function withCaveat(unseen: UnseenError, { options }: TrainerChoice): UnseenError {
  const caveat = "The model that it started from may have seen those rows.";
  return options.from ? { ...unseen, caveat } : unseen;
}

export async function crossValidatedError(
  { trainer, options }: TrainerChoice,
  data: TableData,
  folds: FoldOptions,
): Promise<UnseenError> {
  const { method, metrics } = await withProgress("Cross-validating", (onProgress) =>
    crossValidateAsync(trainer, data, { ...options, ...folds, onProgress }),
  );
  return { method, metrics };
}

export function testRowsError(model: Model, data: TableData, { test, method }: Split): UnseenError {
  const metrics = evaluate(model, { ...data, rows: test });
  return { method: `${method}, held out of the fit`, metrics };
}

/** Undefined where the rows are too few to spare any. */
export async function holdOutError(
  choice: TrainerChoice,
  data: TableData,
): Promise<UnseenError | undefined> {
  try {
    const found = await crossValidatedError(choice, data, HOLD_OUT);
    return { ...found, method: `${found.method}, held out of a second fit` };
  } catch (error) {
    if (isRbfError(error)) return undefined;
    throw error;
  }
}
