// Exact leave-one-out results of a linear fit, from each row's leverage.
import { copyMatrix, createMatrix, sliceRows, type Matrix } from "../../base/matrix.js";
import type { Steps } from "../../base/steps.js";
import type { Block } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import { columnSquares, multiply } from "../../linalg/multiply.js";
import { solveTransposed } from "../../linalg/triangular.js";
import type { Layer } from "../../kernels/activations.js";
import { designMatrix } from "./design.js";
import { meanSquare, subtract, type Samples } from "../../base/samples.js";

export interface LeftOut {
  /** The outputs on each checked row, from weights fitted without it. */
  readonly leftOut: Matrix;
  /** Their mean squared error: Infinity if a row alone fixes a weight, and 0 with no rows. */
  readonly loss: number;
}

const OPERATIONS_BETWEEN_YIELDS = 3e8;
const LEAST_BATCH_ROWS = 64;
// A row this close to a leverage of 1 is fitted whatever its target, so nothing predicts it.
const LEAST_FREEDOM = 1e-10;

/** Some of a fit's rows, held in the workspace so that several solutions can be checked on them. */
export class LeftOutRows {
  readonly #workspace: Workspace;
  readonly #samples: Samples;
  readonly #design: Matrix;

  constructor(workspace: Workspace, samples: Samples, layer: Layer, degree: number) {
    this.#workspace = workspace;
    this.#samples = samples;
    this.#design = designMatrix(workspace, samples.x, layer, degree);
  }

  /** `upper` is the triangular factor of the normal equations that gave `solution`. */
  *predict(upper: Block, solution: Matrix): Steps<LeftOut> {
    const workspace = this.#workspace;
    const { y, weights } = this.#samples;
    if (y.rows === 0) return { leftOut: y, loss: 0 };
    const leverages = yield* this.#leverages(upper);
    const leftOut = workspace.scoped(() => copyMatrix(multiply(workspace, this.#design, solution)));
    for (let i = 0; i < y.rows; i++) {
      const freedom = 1 - leverages[i] * (weights ? weights[i] : 1);
      for (let at = i * y.columns; at < (i + 1) * y.columns; at++) {
        const residual = y.data[at] - leftOut.data[at];
        leftOut.data[at] = freedom > LEAST_FREEDOM ? y.data[at] - residual / freedom : Infinity;
      }
    }
    return { leftOut, loss: meanSquare(subtract(y, leftOut), weights) };
  }

  /** |inv(U') h|² for each row h of the design matrix. */
  *#leverages(upper: Block): Steps<Float64Array> {
    const workspace = this.#workspace;
    const size = upper.rows;
    const leverages = new Float64Array(this.#design.rows);
    const most = Math.max(Math.floor(OPERATIONS_BETWEEN_YIELDS / size ** 2), LEAST_BATCH_ROWS);
    for (let start = 0; start < leverages.length; start += most) {
      workspace.scoped(() => {
        const batch = workspace.block(sliceRows(this.#design, start, start + most));
        const { rows } = batch;
        const solved = createMatrix(size, rows, workspace.blank(size * rows));
        workspace.simd.copyBlock(solved.data.byteOffset, rows, batch.address, 1, size, size, rows);
        solveTransposed(workspace, upper, workspace.block(solved));
        leverages.set(columnSquares(solved), start);
      });
      yield;
    }
    return leverages;
  }
}
