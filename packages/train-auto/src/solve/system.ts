import type { BoundKernel, Matrix, Predictor, Random } from "@rbf/core";
import { meanSquare, sliceRows, subtract, type Samples, type Workspace } from "@rbf/core/fitting";
import type { HeldOutputs } from "@rbf/core/internal";
/** What the search leaves to solve: distinct rows in random order, placed for a width of 1. */
export interface System extends Samples {
  readonly workspace: Workspace;
  readonly random: Random;
  readonly kernel: BoundKernel;
  readonly smoothing: number;
  /** The smoothing is the user's, and stays as it is. */
  readonly keepsSmoothing: boolean;
  readonly effort: number;
  /** Where the gaps between the rows are, if there are any. */
  readonly places?: Matrix;
}

/** One way of solving it. */
export interface Candidate {
  readonly method: "direct" | "reduced" | "iterative" | "patches" | "ridge";
  readonly predictor: Predictor;
  readonly smoothing: number;
  /** The rows that were held out; by default the first so many. */
  readonly rows?: Int32Array;
  /** The outputs on those rows, each from weights fitted without that row. */
  readonly heldOut: HeldOutputs;
  readonly condition?: number;
}

/** Large systems are checked on this many of their first rows. */
export const CHECKED_ROWS = 1500;

/** The mean squared error of outputs on the first rows. */
export function lossOf({ y, weights }: Samples, { outputs }: HeldOutputs): number {
  return meanSquare(subtract(sliceRows(y, 0, outputs.rows), outputs), weights);
}
