import type { Fit } from "@rbf/core";
import { mergeRepeats, type KdTree, type Samples } from "@rbf/core/fitting";
import { mergeCloseRows, type Spanned } from "@rbf/core/internal";

/** Rows made fit for a kernel system, and the way back to the problem's. */
export interface Repaired extends Required<Pick<Fit, "inputTransforms" | "repairs">> {
  readonly samples: Samples;
  /** The sample that each of the problem's rows went into. */
  readonly groupOf: Int32Array;
  /** Marks samples that lie close to another. */
  readonly twins?: Uint8Array;
  readonly tree?: KdTree;
}

/** Merges repeats, and close rows that conflict unless a given smoothing copes with those. */
export function mergeRows(spanned: Spanned, smoothing: number | "auto"): Repaired {
  const merged = (smoothing === 0 || smoothing === "auto" ? mergeCloseRows : mergeRepeats)(
    spanned.samples,
  );
  return {
    ...merged,
    inputTransforms: spanned.transforms,
    repairs: [...spanned.repairs, ...merged.repairs],
  };
}
