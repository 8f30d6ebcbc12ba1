import type { BoundKernel, Matrix, Predictor, Random } from "@rbf/core";
import { meanSquare, pickSamples, subtract, type Samples, type Workspace } from "@rbf/core/fitting";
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
  /** Each center must be the mean of several rows. */
  readonly hideRows?: boolean;
}

/** Some of the rows, and the outputs on each from weights fitted without it and its group. */
export interface Test {
  readonly rows: Int32Array;
  readonly heldOut: HeldOutputs;
}

/** One way of solving it. */
export interface Candidate extends Test {
  readonly method: "direct" | "reduced" | "iterative" | "patches" | "ridge";
  readonly predictor: Predictor;
  readonly smoothing: number;
  readonly condition?: number;
}

/** Large systems are checked on about this many rows. */
export const CHECKED_ROWS = 1500;

/** A unit on every row gives the rows away, so it must leave less than this share of the squared error: 1% less RMSE. */
export const WORTH_THE_ROWS = 0.99 ** 2;

/** The mean squared error of the held-out outputs. */
export function lossOf(system: Samples, { rows, heldOut }: Test): number {
  const { y, weights } = pickSamples(system, rows);
  return meanSquare(subtract(y, heldOut.outputs), weights);
}
