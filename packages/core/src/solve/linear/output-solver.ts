// Output weights for a fixed hidden layer, in memory that does not grow with the rows.
import { RbfError } from "../../base/errors.js";
import { copyMatrix, sliceRows, type Matrix } from "../../base/matrix.js";
import { sum } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import { requireMemory } from "../../engine/limits.js";
import type { Workspace } from "../../engine/workspace.js";
import { cholesky, inverseDiagonal, solveCholesky } from "../../linalg/cholesky.js";
import { LeastSquares } from "../../linalg/least-squares.js";
import { dot, multiply } from "../../linalg/multiply.js";
import type { Layer } from "../../kernels/activations.js";
import type { Network } from "../../network/network.js";
import { termCount } from "../../network/polynomial.js";
import { dampen, dependentTerms, pivotLoss, RANK_TOLERANCE } from "./dependence.js";
import { searchDownhill } from "../../optimize/scalar-search.js";
import { networkOf, weightedEquations } from "./design.js";
import { LeftOutRows, type LeftOut } from "./left-out-rows.js";
import type { Samples } from "../../base/samples.js";

export interface OutputSettings {
  /** The tail's degree. By default 0, a bias. */
  readonly degree?: number;
  /** The ridge penalty on the units' weights. By default `"auto"`: the least leave-one-out error. */
  readonly smoothing?: number | "auto";
  /** Where the search for `"auto"` starts, such as the choice for a similar layer. */
  readonly guess?: number;
}

export interface OutputFit extends LeftOut {
  readonly network: Network;
  readonly smoothing: number;
  /** An estimate for the system that was solved. */
  readonly condition: number;
}

const OPERATIONS_BETWEEN_YIELDS = 4e8;
const [LEAST_BATCH_ROWS, MOST_BATCH_ROWS] = [64, 2048];
// Past this the normal equations would keep fewer than three digits of the weights, and QR is used.
const MOST_GRAM_CONDITION = 1e13;
// Smoothing is searched by its logarithm, as a share of the Gram matrix's trace. Below the lower
// end it would drown in that matrix's rounding error.
const SMOOTHING_WALK = { low: -15, high: 2, strides: [-1, 0.5] };
const FIRST_POWER = -6;
// Less smoothing means larger weights and wilder guesses far from the data, so each tenfold cut
// must save this share of the error, or this many rows' worth of it if that is less.
const GAIN_PER_DECADE = { share: 0.003, rows: 2 };

/** Refuses more unknowns (units and terms of the tail) than `OutputSolver` has room for. */
export function requireSolverMemory(unknowns: number, outputs: number): void {
  const bytes = 8 * 5 * unknowns * (unknowns + outputs);
  requireMemory(bytes, "Solving for the output weights", "Use fewer units or a lower degree.");
}

/**
 * Minimizes Σ weight |y - f(x)|² + smoothing Σ |unit's weight|². `add` every row, then `solve`.
 * It holds workspace memory from its creation, for the caller to release.
 */
export class OutputSolver {
  readonly #workspace: Workspace;
  readonly #layer: Layer;
  readonly #degree: number;
  readonly #smoothing: number | "auto";
  readonly #guess: number | undefined;
  readonly #terms: number;
  /** The normal equations, which take half the work of QR but square the condition number. */
  readonly #gram: Matrix;
  readonly #rightSide: Matrix;
  #qr: LeastSquares | undefined;
  #rows = 0;

  constructor(workspace: Workspace, layer: Layer, outputs: number, settings: OutputSettings) {
    const { degree = 0, smoothing = "auto", guess } = settings;
    [this.#workspace, this.#layer] = [workspace, layer];
    [this.#degree, this.#smoothing, this.#guess] = [degree, smoothing, guess];
    this.#terms = termCount(layer.centers.columns, degree);
    const size = this.#terms + layer.centers.rows;
    requireSolverMemory(size, outputs);
    this.#gram = workspace.matrix(size, size);
    this.#rightSide = workspace.matrix(size, outputs);
    if (smoothing === 0) this.#switchToQr(0);
  }

  *add({ x, y, weights }: Samples): Steps<void> {
    const workspace = this.#workspace;
    this.#rows += x.rows;
    const affordable = Math.floor(OPERATIONS_BETWEEN_YIELDS / this.#gram.data.length);
    const rows = Math.min(Math.max(affordable, LEAST_BATCH_ROWS), MOST_BATCH_ROWS);
    for (let start = 0; start < x.rows; start += rows) {
      const mark = workspace.mark();
      const batch = {
        x: sliceRows(x, start, start + rows),
        y: sliceRows(y, start, start + rows),
        weights: weights?.subarray(start, start + rows),
      };
      const [design, targets] = weightedEquations(workspace, batch, this.#layer, this.#degree);
      if (this.#qr) yield* this.#qr.add(design, targets);
      else {
        const upper = { transposeA: true, upperOnly: true, addTo: this.#gram };
        multiply(workspace, design, design, upper);
        multiply(workspace, design, targets, { transposeA: true, addTo: this.#rightSide });
      }
      workspace.release(mark);
      yield;
    }
  }

  /**
   * The fit, with its leave-one-out results on `checked`, which are some of the rows that were
   * added. It is undefined, once at most, if the rows must all be added again for a finer method.
   */
  *solve(checked: Samples): Steps<OutputFit | undefined> {
    const workspace = this.#workspace;
    const mark = workspace.mark();
    const smoothing = this.#smoothing;
    const leftOut = new LeftOutRows(workspace, checked, this.#layer, this.#degree);
    let fit;
    if (smoothing === "auto") fit = yield* this.#chooseSmoothing(leftOut);
    else if (this.#qr) fit = yield* this.#solveByQr(this.#qr, smoothing, leftOut);
    else fit = yield* this.#solveNormal(smoothing, leftOut, true);
    workspace.release(mark);
    if (fit?.solution) {
      const { solution, ...rest } = fit;
      return { ...rest, network: networkOf(this.#layer, this.#degree, solution) };
    }
    if (smoothing !== "auto") {
      this.#switchToQr(smoothing);
      return undefined;
    }
    const message =
      "The units' activations are not finite. Try another width or the default scale.";
    throw new RbfError("numerical", message);
  }

  #switchToQr(smoothing: number): void {
    const { rows, columns } = this.#rightSide;
    const ridge = new Float64Array(rows).fill(smoothing, this.#terms);
    this.#qr = new LeastSquares(this.#workspace, rows, columns, ridge);
  }

  #diagonal(): Float64Array {
    const { data, rows } = this.#gram;
    return Float64Array.from({ length: rows }, (_, i) => data[i * (rows + 1)]);
  }

  *#chooseSmoothing(leftOut: LeftOutRows) {
    const trace = sum(this.#diagonal().subarray(this.#terms)) || 1;
    const start = this.#guess ? Math.round(2 * Math.log10(this.#guess / trace)) / 2 : FIRST_POWER;
    const gain = Math.min(GAIN_PER_DECADE.share, GAIN_PER_DECADE.rows / this.#rows);
    const solveAt = (power: number) => this.#solveNormal(trace * 10 ** power, leftOut, false);
    function* attempt(power: number) {
      const fit = yield* solveAt(power);
      return { fit, loss: fit.loss * (1 + gain) ** -power };
    }
    // With wide units the error falls in steps, so the search also looks past the nearest landing.
    const rivals = this.#guess ? [start - 3] : [start - 3, start - 6];
    return (yield* searchDownhill(attempt, { ...SMOOTHING_WALK, start, rivals })).fit;
  }

  *#solveNormal(smoothing: number, leftOut: LeftOutRows, strict: boolean) {
    const workspace = this.#workspace;
    const mark = workspace.mark();
    const [system, rightSide] = [workspace.copy(this.#gram), workspace.copy(this.#rightSide)];
    const diagonal = this.#diagonal().map((value, i) => value + (i < this.#terms ? 0 : smoothing));
    diagonal.forEach((value, i) => (system.data[i * (system.rows + 1)] = value));
    // So great a penalty holds a coefficient at 0.
    for (const term of dependentTerms(system, this.#terms)) {
      system.data[term * (system.rows + 1)] = 1e100;
    }
    const upper = yield* cholesky(workspace, system);
    let result;
    if (upper) {
      const condition = strict
        ? dot(diagonal, yield* inverseDiagonal(workspace, upper))
        : pivotLoss(system, diagonal);
      if (!strict || condition < MOST_GRAM_CONDITION) {
        const solution = copyMatrix(solveCholesky(workspace, upper, rightSide));
        result = { solution, smoothing, condition, ...(yield* leftOut.predict(upper, solution)) };
      }
    }
    workspace.release(mark);
    return result ?? { solution: undefined, loss: Infinity };
  }

  *#solveByQr(qr: LeastSquares, smoothing: number, leftOut: LeftOutRows) {
    const { solution, rank, condition } = yield* qr.solve(RANK_TOLERANCE);
    const { triangle } = qr.reduced();
    const upper =
      rank < triangle.rows
        ? yield* dampen(this.#workspace, triangle)
        : this.#workspace.block(triangle);
    return { solution, smoothing, condition, ...(yield* leftOut.predict(upper, solution)) };
  }
}
