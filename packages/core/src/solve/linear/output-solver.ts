// Output weights for a fixed hidden layer, in memory that does not grow with the rows.
import { RbfError } from "../../base/errors.js";
import {
  addToDiagonal,
  copyMatrix,
  diagonalOf,
  meanSquare,
  subtract,
  type Matrix,
} from "../../base/matrix.js";
import { sliceSamples, type Samples } from "../../base/samples.js";
import { sum } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import type { Block } from "../../engine/block.js";
import { requireMemory } from "../../engine/limits.js";
import type { Workspace } from "../../engine/workspace.js";
import type { Layer } from "../../kernels/activations.js";
import { cholesky, inverseDiagonal, solveCholesky } from "../../linalg/cholesky.js";
import { LeastSquares, QR_BATCH_ROWS, RANK_TOLERANCE } from "../../linalg/least-squares.js";
import { dot, multiply } from "../../linalg/multiply.js";
import type { Network } from "../../network/network.js";
import { termCount } from "../../network/polynomial.js";
import { searchDownhill } from "../../optimize/scalar-search.js";
import { gatherGroups } from "../../rows/folds.js";
import type { HeldOutputs } from "../../rows/repeats.js";
import { dampen, dependentTerms, pivotLoss } from "./dependence.js";
import { designMatrix, networkOf, weighRows, weightedEquations } from "./design.js";
import { directionsOf, Leverages } from "./leverage.js";
import { NormalEquations } from "./normal-equations.js";

export interface OutputSettings {
  /** The tail's degree. By default 0, a bias. */
  readonly degree?: number;
  /** The ridge penalty on the units' weights. By default `"auto"`: the least leave-one-out error. */
  readonly smoothing?: number | "auto";
  /** Where the search for `"auto"` starts, such as the choice for a similar layer. */
  readonly guess?: number;
}

export interface OutputFit {
  /** The outputs on each checked row, from weights fitted without it and its group. */
  readonly heldOut: HeldOutputs;
  /** Their mean squared error: Infinity if a row alone fixes a weight, and 0 with no rows. */
  readonly loss: number;
  readonly network: Network;
  readonly smoothing: number;
  /** An estimate for the system that was solved. */
  readonly condition: number;
}

/** Rows that a solution is checked on, with their design matrix. */
type Checked = Samples & { readonly design: Matrix };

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
  /** They take half the work of QR, but square the condition number. */
  readonly #equations: NormalEquations;
  #qr: LeastSquares | undefined;

  constructor(workspace: Workspace, layer: Layer, outputs: number, settings: OutputSettings) {
    const { degree = 0, smoothing = "auto", guess } = settings;
    [this.#workspace, this.#layer] = [workspace, layer];
    [this.#degree, this.#smoothing, this.#guess] = [degree, smoothing, guess];
    this.#terms = termCount(layer.centers.columns, degree);
    const size = this.#terms + layer.centers.rows;
    requireSolverMemory(size, outputs);
    this.#equations = new NormalEquations(workspace, size, outputs);
    if (smoothing === 0) this.#switchToQr(0);
  }

  *add(samples: Samples): Steps<void> {
    const [workspace, layer, degree] = [this.#workspace, this.#layer, this.#degree];
    if (!this.#qr) {
      return yield* this.#equations.add(samples, (batch) =>
        weightedEquations(workspace, batch, layer, degree),
      );
    }
    for (let start = 0; start < samples.x.rows; start += QR_BATCH_ROWS) {
      const mark = workspace.mark();
      const { x, y, weights } = sliceSamples(samples, start, start + QR_BATCH_ROWS);
      const design = weighRows(workspace, designMatrix(workspace, x, layer, degree), weights);
      yield* this.#qr.add(design, weighRows(workspace, workspace.copy(y), weights));
      workspace.release(mark);
    }
  }

  /**
   * The fit, with its leave-one-out results on `rows`, which are some of those that were
   * added: whole groups, one after another. It is undefined, once at most, if the rows must all be added again for a finer method.
   */
  *solve(rows: Samples): Steps<OutputFit | undefined> {
    const workspace = this.#workspace;
    const mark = workspace.mark();
    const smoothing = this.#smoothing;
    const checked = { ...rows, design: designMatrix(workspace, rows.x, this.#layer, this.#degree) };
    let fit;
    if (smoothing === "auto") fit = yield* this.#chooseSmoothing(checked);
    else if (this.#qr) fit = yield* this.#solveByQr(this.#qr, smoothing, checked);
    else fit = yield* this.#solveNormal(smoothing, checked, true);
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
    const { unknowns, products } = this.#equations;
    const ridge = new Float64Array(unknowns).fill(smoothing, this.#terms);
    this.#qr = new LeastSquares(this.#workspace, unknowns, products.rows - unknowns, ridge);
  }

  /** `upper` is the triangular factor of the normal equations that gave `solution`. */
  *#check({ design, ...rows }: Checked, upper: Block, solution: Matrix) {
    const [workspace, { y, weights }] = [this.#workspace, rows];
    if (y.rows === 0) return { heldOut: { outputs: y }, loss: 0 };
    const sizes = rows.groups && gatherGroups(rows.groups).sizes;
    const leverages = new Leverages(workspace, rows, sizes).add(
      yield* directionsOf(workspace, upper, design),
    );
    const residuals = subtract(y, multiply(workspace, design, solution));
    const errors = leverages.heldOutErrors(residuals);
    const besideOutputs = sizes && subtract(y, leverages.besideErrors(residuals));
    const loss = meanSquare(errors, weights);
    const heldOut = { outputs: subtract(y, errors), isByGroup: true, besideOutputs };
    return { heldOut, loss: Number.isNaN(loss) ? Infinity : loss };
  }

  *#chooseSmoothing(checked: Checked) {
    const { products, unknowns, rows } = this.#equations;
    const trace = sum(diagonalOf(products).subarray(this.#terms, unknowns)) || 1;
    const start = this.#guess ? Math.round(2 * Math.log10(this.#guess / trace)) / 2 : FIRST_POWER;
    const gain = Math.min(GAIN_PER_DECADE.share, GAIN_PER_DECADE.rows / rows);
    const solveAt = (power: number) => this.#solveNormal(trace * 10 ** power, checked, false);
    function* attempt(power: number) {
      const fit = yield* solveAt(power);
      return { fit, loss: fit.loss * (1 + gain) ** -power };
    }
    // With wide units the error is flat over whole decades of smoothing, which would stop a walk.
    const rivals = this.#guess ? [start - 3] : [start - 3, start - 6];
    return (yield* searchDownhill(attempt, { ...SMOOTHING_WALK, start, rivals })).fit;
  }

  *#solveNormal(smoothing: number, checked: Checked, strict: boolean) {
    const workspace = this.#workspace;
    const mark = workspace.mark();
    const ridge = new Float64Array(this.#equations.unknowns).fill(smoothing, this.#terms);
    const system = addToDiagonal(this.#equations.gram(), ridge);
    const diagonal = diagonalOf(system);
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
        const solution = copyMatrix(solveCholesky(workspace, upper, this.#equations.rightSide()));
        result = {
          solution,
          smoothing,
          condition,
          ...(yield* this.#check(checked, upper, solution)),
        };
      }
    }
    workspace.release(mark);
    return result ?? { solution: undefined, loss: Infinity };
  }

  *#solveByQr(qr: LeastSquares, smoothing: number, checked: Checked) {
    const { solution, rank, condition } = yield* qr.solve(RANK_TOLERANCE);
    const { triangle } = qr.reduced();
    const upper =
      rank < triangle.rows
        ? yield* dampen(this.#workspace, triangle)
        : this.#workspace.block(triangle);
    return { solution, smoothing, condition, ...(yield* this.#check(checked, upper, solution)) };
  }
}
