// Exact held-out errors of a linear fit, with no refit. A set S of rows with residuals r has the
// errors inv(I - H) r, where H is its block of the hat matrix: for one row, r / (1 - leverage).
import { createMatrix, type Matrix } from "../../base/matrix.js";
import type { Points } from "../../base/samples.js";
import { sum } from "../../base/statistics.js";
import { rowsPerStep, type Steps } from "../../base/steps.js";
import { partOf, transposed, type Block } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import { BlockDiagonal } from "../../linalg/block-diagonal.js";
import { dot } from "../../linalg/multiply.js";
import { solveTransposed } from "../../linalg/triangular.js";

/** The hat matrix's diagonal blocks on some rows. It holds workspace memory. */
export class Leverages {
  /** inv(W) - D'D, where H = D'D W. */
  readonly #blocks: BlockDiagonal;
  readonly #weights: Float64Array | undefined;

  /** Consecutive sets of these `sizes` are held out together; by default each row alone. */
  constructor(workspace: Workspace, { x, weights }: Points, sizes?: ArrayLike<number>) {
    this.#weights = weights;
    const diagonal = weights?.map((weight) => 1 / weight) ?? new Float64Array(x.rows).fill(1);
    this.#blocks = new BlockDiagonal(workspace, x.rows, sizes).addDiagonal(diagonal);
  }

  /** Adds rows of D = inv(U') H', where H is the design matrix and U'U the normal equations' matrix. */
  add(directions: Matrix): this {
    this.#blocks.addGram(directions, -1);
    return this;
  }

  /** The mean leverage. */
  get mean(): number {
    const { diagonal } = this.#blocks;
    return 1 - (this.#weights ? dot(diagonal, this.#weights) : sum(diagonal)) / diagonal.length;
  }

  /** The errors with each row left out alone, whatever the sets. */
  besideErrors({ data, rows, columns }: Matrix): Matrix {
    const rest = this.#blocks.diagonal.map((entry, i) => entry * (this.#weights?.[i] ?? 1));
    return createMatrix(
      rows,
      columns,
      data.map((residual, at) => residual / rest[Math.floor(at / columns)]),
    );
  }

  /** NaN for rows that alone fix a weight, since nothing else predicts them. */
  heldOutErrors(residuals: Matrix): Matrix {
    const errors = this.#blocks.solve(residuals).solution;
    this.#weights?.forEach((weight, i) => {
      for (let at = i * errors.columns; at < (i + 1) * errors.columns; at++)
        errors.data[at] /= weight;
    });
    return errors;
  }
}

/** D for the rows of a design matrix, in the workspace. */
export function* directionsOf(workspace: Workspace, upper: Block, design: Matrix): Steps<Matrix> {
  const directions = workspace.copyBlock(transposed(workspace.block(design)));
  yield* workspace.inBatches(design.rows, rowsPerStep(upper.rows ** 2), (start, end) =>
    solveTransposed(
      workspace,
      upper,
      partOf(workspace.block(directions), 0, start, Infinity, end - start),
    ),
  );
  return directions;
}
