// Refines whole networks on one set of rows, and scores them by BIC (Schwarz, 1978).
import type { Matrix, Network, Progress, Random, Repair } from "@rbf/core";
import {
  choleskyWithJitter,
  createMatrix,
  dot,
  evaluateNetwork,
  groupRepeats,
  meanSquare,
  plateauTest,
  rowOf,
  solveOutputWeights,
  subtract,
  sum,
  type Layer,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import {
  addToDiagonal,
  counted,
  descendMarquardt,
  descendScaledLbfgs,
  marquardtStepCost,
  networkAt,
  NetworkLoss,
  parameterScales,
  parametersOf,
  rowCost,
  type Block,
} from "@rbf/core/internal";
import { priorOf, priorPenalty } from "./prior.js";

export interface Scored {
  readonly network: Network;
  readonly residuals: Matrix;
  /** The mean squared residual. */
  readonly error: number;
  /** BIC, with charges for few rows and for unlikely units: the lower the better. */
  readonly criterion: number;
}

export interface RefinerSettings {
  readonly workspace: Workspace;
  readonly random: Random;
  /** Class indicators sum to 1, so one of their columns says nothing new. */
  readonly task: "regression" | "classification";
  readonly smoothing?: number | "auto";
  /** The most steps of one refinement. */
  readonly iterations?: number;
}

/** A fit this close to targets of spread 1 counts as exact, and no closer one scores better. */
export const EXACT_ERROR = 1e-10;
// Automatic smoothing is the noise's variance over this: a prior belief about the weights' variance.
const WEIGHT_VARIANCE = 300;
// The prior has full strength for rows that can support up to this many units, and fades for more.
// It scales with the error, which overstates the noise while a network is small, and would stall growth.
const FEW_UNITS = 5;
// Always added: above the rounding error of H'H, which would otherwise rank units that are alike.
const LEAST_JITTER = 1e-11;
// One small gain may only mean that the damping is still too high, so it takes three.
const CONVERGENCE = { steps: 3, share: 1e-5 };
// Costs are floating-point operations, of which a thread does about ten million a millisecond.
// So a Levenberg-Marquardt step may take 150 ms, and a refinement 1.5 s.
const [MOST_MARQUARDT_COST, REFINEMENT_BUDGET] = [1.5e9, 1.5e10];
// A refinement starts near its minimum, and the next one carries on from where it ends.
const [LEAST_ITERATIONS, MARQUARDT_ITERATIONS, LBFGS_ITERATIONS] = [10, 60, 200];

/** Kish's effective sample size, with the copies of a row counted as one. */
function effectiveRows({ x, y, weights }: Samples): number {
  const whole = createMatrix(x.rows, x.columns + y.columns);
  for (let i = 0; i < x.rows; i++) {
    rowOf(whole, i).set(rowOf(x, i));
    rowOf(whole, i).set(rowOf(y, i), x.columns);
  }
  const { count, groupOf } = groupRepeats(whole);
  const totals = new Float64Array(count);
  groupOf.forEach((group, i) => (totals[group] += weights?.[i] ?? 1));
  // Shares, since the weights' own squares may overflow or vanish.
  const total = sum(totals);
  const shares = totals.map((weight) => weight / total);
  return 1 / dot(shares, shares);
}

export type Reporter = (scored: Scored) => Progress;

/** Reports each network that it is given as the next step. */
export function progressReporter(): Reporter {
  let step = 0;
  return ({ network, error }) => ({
    step: step++,
    loss: error,
    units: network.units,
    snapshot: () => network,
  });
}

export class Refiner {
  readonly settings: RefinerSettings;
  readonly samples: Samples;
  /** At least 1. Beyond this many units, parameters would outnumber half the observations. */
  readonly mostUnits: number;
  /** Roughly the operations done so far. */
  cost = 0;
  readonly #jitters: number[] = [];
  readonly #freeOutputs: number;
  readonly #observations: number;
  readonly #priorShare: number;

  constructor(settings: RefinerSettings, samples: Samples) {
    const { x, y } = samples;
    this.settings = settings;
    this.samples = samples;
    this.#freeOutputs = Math.max(y.columns - Number(settings.task === "classification"), 1);
    this.#observations = effectiveRows(samples) * this.#freeOutputs;
    const perUnit = x.columns + 1 + this.#freeOutputs;
    this.mostUnits = Math.max(Math.floor(this.#observations / 2 / perUnit), 1);
    this.#priorShare = Math.min(FEW_UNITS / this.mostUnits, 1) ** 2;
  }

  /** The ridge penalty for a network whose mean squared error is about `error`. */
  smoothingAt(error: number): number {
    const { smoothing = "auto" } = this.settings;
    return smoothing === "auto"
      ? Math.min(Math.max(error, EXACT_ERROR), 1) / WEIGHT_VARIANCE
      : smoothing;
  }

  /** The Cholesky factor, in the workspace, of H'H with the ridge that suits a fit on its units. */
  *factor(gram: Matrix, { network, error }: Scored): Steps<Block> {
    const { workspace } = this.settings;
    const ridges = new Float64Array(gram.rows).fill(
      this.smoothingAt(error),
      gram.rows - network.units,
    );
    const build = () => addToDiagonal(workspace.copy(gram), ridges);
    const { upper, jitter } = yield* choleskyWithJitter(workspace, build, LEAST_JITTER);
    if (jitter > LEAST_JITTER) this.#jitters.push(jitter);
    return upper;
  }

  get repairs(): Repair[] {
    const count = this.#jitters.length;
    if (count === 0) return [];
    const message = `Some units all but repeat one another, so ${counted(count, "comparison")} of them took a jitter of up to ${Math.max(...this.#jitters)} times the diagonal.`;
    return [{ kind: "added-jitter", count, message }];
  }

  score(network: Network): Scored {
    const { x, y, weights } = this.samples;
    const { units, inputs, outputs, tail } = network;
    const residuals = subtract(y, evaluateNetwork(this.settings.workspace, network, x));
    const error = meanSquare(residuals, weights);
    const parametersWith = (size: number) =>
      size * (inputs + 1) + (size + tail.length / outputs) * this.#freeOutputs;
    const count = this.#observations;
    // BIC assumes many observations for each parameter, so a term like AICc's is added. Beyond
    // `mostUnits` the centers and widths are not fitted, so the term stops growing there.
    const free = parametersWith(Math.min(units, this.mostUnits));
    const smallSampleTerm = (free * (free + 1)) / Math.max(count - free - 1, 1);
    const criterion =
      count * Math.log(Math.max(error, EXACT_ERROR)) +
      parametersWith(units) * Math.log(count) +
      smallSampleTerm +
      this.#priorShare * priorPenalty(network, x);
    return { network, residuals, error, criterion };
  }

  /** Solves for a layer's weights, then refines it. `error` is that of a similar network. */
  *fit(layer: Layer, degree: number, error: number): Steps<Scored> {
    const { workspace } = this.settings;
    const smoothing = this.smoothingAt(error);
    const { network } = yield* solveOutputWeights(workspace, this.samples, layer, {
      degree,
      smoothing,
    });
    this.cost += this.samples.x.rows * network.units ** 2;
    // With more parameters than the rows can settle, moving the units would only fit noise.
    const canMove = network.units > 0 && network.units <= this.mostUnits;
    return this.score(canMove ? yield* this.#refine(network, error) : network);
  }

  /** Levenberg-Marquardt on every parameter, or L-BFGS where that would be too slow. */
  *#refine(network: Network, error: number): Steps<Network> {
    const { settings, samples } = this;
    const mark = settings.workspace.mark();
    let point = parametersOf(network);
    const loss = new NetworkLoss(settings.workspace, network, samples, {
      smoothing: this.smoothingAt(error),
      prior: priorOf(network, samples.x, this.#priorShare * Math.min(error, 1)),
    });
    const scales = parameterScales(network, samples.x);

    const marquardtCost = marquardtStepCost(samples.x.rows, point.length);
    const isSmall = marquardtCost <= MOST_MARQUARDT_COST;
    const descent = isSmall
      ? descendMarquardt(settings, loss, point, scales)
      : descendScaledLbfgs((at, gradient) => loss.evaluate(at, gradient), point, scales);
    const stepCost = samples.x.rows * rowCost(network) + (isSmall ? marquardtCost / 2 : 0);
    const affordable = Math.max(REFINEMENT_BUDGET / stepCost, LEAST_ITERATIONS);
    const iterations =
      settings.iterations ??
      Math.min(affordable, isSmall ? MARQUARDT_ITERATIONS : LBFGS_ITERATIONS);

    const hasConverged = plateauTest(CONVERGENCE);
    let steps = 0;
    for (const iterate of descent) {
      yield;
      if (!iterate) continue;
      point = iterate.point;
      this.cost += stepCost;
      if (++steps > iterations || hasConverged(iterate.value)) break;
    }
    settings.workspace.release(mark);
    return networkAt(network, point);
  }
}
