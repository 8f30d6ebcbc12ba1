import type { Matrix, Problem } from "@rbf/core";
import type { Points, Workspace } from "@rbf/core/fitting";

export type Context = Pick<Problem, "workspace" | "random">;

/** What tells the three trainers apart: where the centers go, and how wide that makes the units. */
export interface Placement {
  /**
   * Places `units` centers, or one on each different row if there are fewer. It yields the centers
   * whenever they are worth showing.
   */
  placeCenters(
    context: Context,
    points: Points,
    units: number,
    start?: Matrix,
  ): Generator<Matrix | undefined, Matrix, void>;
  /** Each unit's width at an overlap of 1. */
  baseWidths(workspace: Workspace, centers: Matrix, x: Matrix): Float64Array;
}
