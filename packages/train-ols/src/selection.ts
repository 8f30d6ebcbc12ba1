// Forward selection by error reduction ratio (Chen, Cowan and Grant, 1991). Gram-Schmidt is done
// on inner products alone, so a step costs the same however many rows there are.
import type { Matrix } from "@rbf/core";
import {
  createMatrix,
  dot,
  multiply,
  rowOf,
  sliceRows,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";

// With less than this share of its squared length outside the chosen terms, a term is rounding error.
const DEPENDENT = 1e-11;
const UNITS_BETWEEN_PAUSES = 16;

interface SelectionSettings {
  readonly tail: number;
  /** One for each candidate; an infinite one rules it out. */
  readonly penalties: Float64Array;
  readonly most: number;
  /** What `termsOn` gives for rows that are in the products but must not count. */
  readonly leftOut?: Matrix;
}

export class Selection {
  /** The terms chosen, in order: those of the tail that the data resolves, then the units. */
  readonly chosen: number[] = [];
  /** How many of them are the tail's. */
  readonly fixed: number;
  readonly #workspace: Workspace;
  readonly #products: Matrix;
  readonly #leftOut: Matrix | undefined;
  readonly #terms: number;
  /** Row k holds each term's and target's coordinate along the k-th orthonormal direction. */
  readonly #coordinates: Matrix;
  /** The squared length of each term's part outside the chosen ones, its penalty included. */
  readonly #lengths: Float64Array;
  /** Each term's inner product with each target's residual. */
  readonly #correlations: Matrix;

  constructor(
    workspace: Workspace,
    products: Matrix,
    { tail, penalties, most, leftOut }: SelectionSettings,
  ) {
    const terms = tail + penalties.length;
    const size = products.rows;
    this.#workspace = workspace;
    this.#products = products;
    this.#leftOut = leftOut;
    this.#terms = terms;
    this.#coordinates = createMatrix(tail + most, size, workspace.blank((tail + most) * size));
    this.#lengths = new Float64Array(terms).map((_, term) => {
      const lost = leftOut ? dot(rowOf(leftOut, term), rowOf(leftOut, term)) : 0;
      return products.data[term * (size + 1)] - lost + (term < tail ? 0 : penalties[term - tail]);
    });
    this.#correlations = workspace.matrix(size - terms, size);
    this.#readProducts(terms, this.#correlations);
    for (let term = 0; term < tail; term++) if (this.#isIndependent(term)) this.#take(term);
    this.fixed = this.chosen.length;
  }

  get units(): number {
    return this.chosen.length - this.fixed;
  }

  /** Adds units until there are this many, or no candidate reduces the error. */
  *growTo(units: number): Steps<void> {
    while (this.units < units && this.#addUnit()) {
      if (this.units % UNITS_BETWEEN_PAUSES === 0) yield;
    }
  }

  /** Takes the candidate that reduces the error most, if any does. */
  #addUnit(): boolean {
    const { data, columns } = this.#correlations;
    let [best, greatest] = [-1, 0];
    for (let term = 0; term < this.#terms; term++) {
      if (!this.#isIndependent(term)) continue;
      let squares = 0;
      for (let at = term; at < data.length; at += columns) squares += data[at] * data[at];
      const reduction = squares / this.#lengths[term];
      if (reduction > greatest) [best, greatest] = [term, reduction];
    }
    if (best >= 0) this.#take(best);
    return best >= 0;
  }

  /** R and g of the system R w = g for the tail and the first `units` units, in the workspace. */
  triangularSystem(units: number): { triangle: Matrix; gains: Matrix } {
    const { chosen } = this;
    const size = this.fixed + units;
    const triangle = this.#workspace.matrix(size, size);
    const gains = this.#workspace.matrix(size, this.#correlations.rows);
    for (let k = 0; k < size; k++) {
      const coordinates = rowOf(this.#coordinates, k);
      for (let j = k; j < size; j++) triangle.data[k * size + j] = coordinates[chosen[j]];
      rowOf(gains, k).set(coordinates.subarray(this.#terms));
    }
    return { triangle, gains };
  }

  /** Fills a matrix in the workspace with rows of the products, from row `first`. */
  #readProducts(first: number, addTo: Matrix): void {
    const [leftOut, end] = [this.#leftOut, first + addTo.rows];
    addTo.data.set(sliceRows(this.#products, first, end).data);
    if (!leftOut) return;
    const options = { transposeB: true, factor: -1, addTo };
    multiply(this.#workspace, sliceRows(leftOut, first, end), leftOut, options);
  }

  #isIndependent(term: number): boolean {
    const { data, rows } = this.#products;
    return this.#lengths[term] > DEPENDENT * data[term * (rows + 1)];
  }

  /** Makes the term the next direction, and takes that out of the other terms and the residuals. */
  #take(term: number): void {
    const lengths = this.#lengths;
    const step = this.chosen.length;
    const earlier = sliceRows(this.#coordinates, 0, step);
    const addTo = sliceRows(this.#coordinates, step, step + 1);
    const along = addTo.data;
    this.#readProducts(term, addTo);
    const shares = createMatrix(1, step);
    for (let k = 0; k < step; k++) shares.data[k] = earlier.data[k * earlier.columns + term];
    multiply(this.#workspace, shares, earlier, { factor: -1, addTo });

    const length = Math.sqrt(lengths[term]);
    for (let j = 0; j < along.length; j++) along[j] /= length;
    for (let j = 0; j < lengths.length; j++) lengths[j] -= along[j] * along[j];
    [along[term], lengths[term]] = [length, 0];

    const { data, rows, columns } = this.#correlations;
    for (let output = 0; output < rows; output++) {
      const gain = along[this.#terms + output];
      for (let j = 0; j < lengths.length; j++) data[output * columns + j] -= gain * along[j];
    }
    this.chosen.push(term);
  }
}
