import type { Fit, Problem } from "@rbf/core";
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

// An interpolant is to meet every row, so only rows within this share of the spacing may conflict,
// as a place does that was measured twice.
const SAME_PLACE = 0.005;

/** How close rows must be for a conflict to merge them; undefined for the usual reach. */
function reachFor({ isVectorField, twins }: Problem, smoothing: 0 | "auto") {
  if (smoothing === "auto") return undefined;
  // A warp's handles are met however they pull.
  if (isVectorField) return 0;
  return twins ? undefined : SAME_PLACE;
}

/** Merges repeats, and close rows that conflict unless a given smoothing copes with those. */
export function mergeRows(
  problem: Problem,
  spanned: Spanned,
  smoothing: number | "auto",
): Repaired {
  const merged =
    smoothing === 0 || smoothing === "auto"
      ? mergeCloseRows(spanned.samples, reachFor(problem, smoothing))
      : mergeRepeats(spanned.samples);
  return {
    ...merged,
    inputTransforms: spanned.transforms,
    repairs: [...spanned.repairs, ...merged.repairs],
  };
}
