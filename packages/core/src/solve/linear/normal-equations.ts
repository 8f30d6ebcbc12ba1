// The sums over rows that a weighted least-squares fit needs, in memory that does not grow with them.
import { RbfError } from "../../base/errors.js";
import type { Matrix } from "../../base/matrix.js";
import { sliceSamples, type Samples } from "../../base/samples.js";
import { rowsPerStep, type Steps } from "../../base/steps.js";
import { partOf } from "../../engine/block.js";
import type { Workspace } from "../../engine/workspace.js";
import type { Layer } from "../../kernels/activations.js";
import { multiply } from "../../linalg/multiply.js";
import { termCount } from "../../network/polynomial.js";
import { weightedEquations } from "./design.js";

/** Normal equations as plain data, to send elsewhere and `merge`. */
export interface SavedEquations {
  readonly rows: number;
  /** The rows of the products' upper triangle, one after another. */
  readonly sums: ArrayLike<number>;
}

// Larger batches of a design matrix no longer fit the cache.
const MOST_BATCH_ROWS = 2048;

/** For a design matrix H, targets Y and weights W. It holds workspace memory. */
export class NormalEquations {
  /** The upper triangle of [H Y]' W [H Y]. */
  readonly products: Matrix;
  readonly unknowns: number;
  /** How many have been added. */
  rows = 0;
  readonly #workspace: Workspace;

  constructor(workspace: Workspace, unknowns: number, outputs: number) {
    [this.#workspace, this.unknowns] = [workspace, unknowns];
    this.products = workspace.matrix(unknowns + outputs, unknowns + outputs);
  }

  /** The equations for a hidden layer's output weights, with the tail's terms first. */
  static *of(
    workspace: Workspace,
    samples: Samples,
    layer: Layer,
    degree: number,
  ): Steps<NormalEquations> {
    const unknowns = termCount(samples.x.columns, degree) + layer.centers.rows;
    const equations = new NormalEquations(workspace, unknowns, samples.y.columns);
    yield* equations.add(samples, (batch) => weightedEquations(workspace, batch, layer, degree));
    return equations;
  }

  /**
   * Adds the samples. `equationsOf` makes √W [H Y] for a batch of them, in the workspace, or its
   * transpose if `isTransposed`.
   */
  *add(
    samples: Samples,
    equationsOf: (batch: Samples) => Matrix,
    isTransposed = false,
  ): Steps<void> {
    const [workspace, addTo] = [this.#workspace, this.products];
    const options = { transposeA: !isTransposed, transposeB: isTransposed, upperOnly: true, addTo };
    const size = rowsPerStep(addTo.data.length / 2, MOST_BATCH_ROWS);
    this.rows += samples.x.rows;
    yield* workspace.inBatches(samples.x.rows, size, (start, end) => {
      const equations = equationsOf(sliceSamples(samples, start, end));
      multiply(workspace, equations, equations, options);
    });
  }

  /** The upper triangle of H'WH, as a copy in the workspace. */
  gram(): Matrix {
    return this.#copy(0, this.unknowns);
  }

  /** H'WY, as a copy in the workspace. */
  rightSide(): Matrix {
    return this.#copy(this.unknowns, Infinity);
  }

  #copy(column: number, columns: number): Matrix {
    const products = this.#workspace.block(this.products);
    return this.#workspace.copyBlock(partOf(products, 0, column, this.unknowns, columns));
  }

  save(): SavedEquations {
    const { data, rows: size } = this.products;
    return { rows: this.rows, sums: data.filter((_, at) => at % size >= Math.floor(at / size)) };
  }

  /** Adds the sums over other rows, for the same unknowns and outputs. */
  merge({ rows, sums }: SavedEquations): void {
    const { data, rows: size } = this.products;
    if (sums.length !== (size * (size + 1)) / 2) {
      const message = "These sums are for other units or targets. Use one layer for all parts.";
      throw new RbfError("bad-shape", message);
    }
    for (let i = 0, at = 0; i < size; i++)
      for (let j = i; j < size; j++) data[i * size + j] += sums[at++];
    this.rows += rows;
  }
}
