// Orthogonal least squares (Chen, Cowan and Grant, 1991). The paper runs Gram-Schmidt on the
// regressors; this runs it on their inner products, so a step's cost does not grow with the rows.
import type { Matrix, Network } from "@rbf/core";
import {
  createMatrix,
  createNetwork,
  dot,
  multiply,
  pickRows,
  rowOf,
  sliceRows,
  type Steps,
} from "@rbf/core/fitting";
import { diagonalOf, solveUpper } from "@rbf/core/internal";
import type { Candidates } from "./candidates.js";

// Inner products are rounded at about 1e-16 of their size, and each step adds to that. With less
// than this share of its squared norm outside the chosen regressors, a regressor is that error.
const LEAST_INDEPENDENT_SHARE = 1e-11;
// A step is at most a few million operations, so this many take a few milliseconds.
const STEPS_BETWEEN_YIELDS = 16;

/** A forward selection in progress. It holds workspace memory. */
export class Selection {
  readonly candidates: Candidates;
  /** The regressors chosen, in order: the tail's terms that the data resolves, then the units. */
  readonly chosen: number[] = [];
  /** How many of them are the tail's. */
  readonly terms: number;
  readonly #heldOut: Matrix | undefined;
  /** Row k holds each regressor's and target's coordinate along the k-th orthonormal direction. */
  readonly #coordinates: Matrix;
  /** q'q + λ for each regressor, where q is its part orthogonal to the chosen ones. */
  readonly #norms: Float64Array;
  /** q'e for each regressor, with a row for each target's residual e. */
  readonly #correlations: Matrix;

  /**
   * `penalties` has a ridge λ for each candidate; an infinite one rules it out. `heldOut` has the
   * regressors on any rows that are in the products but must not count.
   */
  constructor(
    candidates: Candidates,
    penalties: Float64Array,
    mostUnits: number,
    heldOut?: Matrix,
  ) {
    const { workspace, products, tail } = candidates;
    const [regressors, size] = [tail + penalties.length, products.rows];
    [this.candidates, this.#heldOut] = [candidates, heldOut];
    this.#coordinates = createMatrix(
      tail + mostUnits,
      size,
      workspace.blank((tail + mostUnits) * size),
    );
    this.#norms = diagonalOf(products)
      .slice(0, regressors)
      .map((norm, j) => {
        const lost = heldOut ? dot(rowOf(heldOut, j), rowOf(heldOut, j)) : 0;
        return norm - lost + (j < tail ? 0 : penalties[j - tail]);
      });
    this.#correlations = this.#readProducts(regressors, workspace.matrix(size - regressors, size));
    for (let j = 0; j < tail; j++)
      if (this.#isIndependent(j)) this.#updateResiduals(this.#orthogonalize(j));
    this.terms = this.chosen.length;
  }

  get units(): number {
    return this.chosen.length - this.terms;
  }

  /** Repeats steps 1 to 4 until there are this many units, or no candidate reduces the error. */
  *growTo(units: number): Steps<void> {
    while (this.units < units) {
      const best = this.#greatestErrorReduction();
      if (best === undefined) return;
      this.#updateResiduals(this.#orthogonalize(best));
      if (this.units % STEPS_BETWEEN_YIELDS === 0) yield;
    }
  }

  /** Step 1: discard the regressors that the chosen ones span. */
  #isIndependent(j: number): boolean {
    const { data, rows } = this.candidates.products;
    return this.#norms[j] > LEAST_INDEPENDENT_SHARE * data[j * (rows + 1)];
  }

  /** Step 2: choose the greatest (q'e)² / (q'q + λ), which over y'y is the error reduction ratio. */
  #greatestErrorReduction(): number | undefined {
    const { data, columns } = this.#correlations;
    let best: number | undefined;
    for (let j = 0, greatest = 0; j < this.#norms.length; j++) {
      if (!this.#isIndependent(j)) continue;
      let squares = 0;
      for (let at = j; at < data.length; at += columns) squares += data[at] * data[at];
      if (squares / this.#norms[j] > greatest) [best, greatest] = [j, squares / this.#norms[j]];
    }
    return best;
  }

  /** Step 3: orthogonalize the other regressors against this one. Returns the coordinates along it. */
  #orthogonalize(regressor: number): Float64Array {
    const norms = this.#norms;
    const step = this.chosen.push(regressor) - 1;
    const earlier = sliceRows(this.#coordinates, 0, step);
    const addTo = this.#readProducts(regressor, sliceRows(this.#coordinates, step, step + 1));
    const own = createMatrix(1, step);
    for (let k = 0; k < step; k++) own.data[k] = earlier.data[k * earlier.columns + regressor];
    multiply(this.candidates.workspace, own, earlier, { factor: -1, addTo });

    const [along, length] = [addTo.data, Math.sqrt(norms[regressor])];
    for (let j = 0; j < along.length; j++) along[j] /= length;
    for (let j = 0; j < norms.length; j++) norms[j] -= along[j] * along[j];
    [along[regressor], norms[regressor]] = [length, 0];
    return along;
  }

  /** Step 4: update the residuals, by taking the new direction out of each. */
  #updateResiduals(along: Float64Array): void {
    const { data, rows, columns } = this.#correlations;
    const regressors = this.#norms.length;
    for (let output = 0; output < rows; output++) {
      const gain = along[regressors + output];
      for (let j = 0; j < regressors; j++) data[output * columns + j] -= gain * along[j];
    }
  }

  /** Step 5: back-substitute for the weights of the first `units` units, which stopping.ts counts. */
  network(units: number): Network {
    const { workspace, kernel, width, degree, tail: tailRows } = this.candidates;
    return workspace.scoped(() => {
      const { triangle, gains: solved } = this.triangularSystem(units);
      solveUpper(workspace, workspace.block(triangle), workspace.block(solved));
      const tail = createMatrix(tailRows, solved.columns);
      for (let k = 0; k < this.terms; k++) rowOf(tail, this.chosen[k]).set(rowOf(solved, k));
      const centers = pickRows(this.candidates.centers, this.picks(units));
      const weights = sliceRows(solved, this.terms, solved.rows);
      return createNetwork({ kernel, centers, widths: width, weights, degree, tail: tail.data });
    });
  }

  /** The candidate behind each of the first `units` units. */
  picks(units: number): number[] {
    return this.chosen.slice(this.terms, this.terms + units).map((j) => j - this.candidates.tail);
  }

  /** R and g of the system R w = g for the tail and the first `units` units, in the workspace. */
  triangularSystem(units: number): { triangle: Matrix; gains: Matrix } {
    const { chosen, candidates } = this;
    const size = this.terms + units;
    const triangle = candidates.workspace.matrix(size, size);
    const gains = candidates.workspace.matrix(size, this.#correlations.rows);
    for (let k = 0; k < size; k++) {
      const coordinates = rowOf(this.#coordinates, k);
      for (let j = k; j < size; j++) triangle.data[k * size + j] = coordinates[chosen[j]];
      rowOf(gains, k).set(coordinates.subarray(this.#norms.length));
    }
    return { triangle, gains };
  }

  /** Fills `addTo` with rows of the products from row `first`, less the held-out rows' part. */
  #readProducts(first: number, addTo: Matrix): Matrix {
    const { workspace, products } = this.candidates;
    const [heldOut, end] = [this.#heldOut, first + addTo.rows];
    addTo.data.set(sliceRows(products, first, end).data);
    const options = { transposeB: true, factor: -1, addTo };
    if (heldOut) multiply(workspace, sliceRows(heldOut, first, end), heldOut, options);
    return addTo;
  }
}
