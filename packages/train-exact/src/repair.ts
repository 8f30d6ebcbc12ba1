import type { Fit, Matrix } from "@rbf/core";
import {
  mergeCloseRows,
  mergeRepeats,
  pickRows,
  range,
  type KdTree,
  type Samples,
  type Spanned,
} from "@rbf/core/fitting";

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

/** Leave-one-out outputs for some samples, as outputs for the problem's rows that went into them. */
export function heldOutRows(
  groupOf: Int32Array,
  samples: ArrayLike<number>,
  outputs: Matrix,
): Fit["heldOut"] {
  const position = new Int32Array(groupOf.length).fill(-1);
  for (let i = 0; i < samples.length; i++) {
    if (Number.isFinite(outputs.data[i * outputs.columns])) position[samples[i]] = i;
  }
  const rows = range(groupOf.length).filter((row) => position[groupOf[row]] >= 0);
  return {
    method: "leave-one-out",
    rows,
    outputs: pickRows(
      outputs,
      rows.map((row) => position[groupOf[row]]),
    ),
  };
}
