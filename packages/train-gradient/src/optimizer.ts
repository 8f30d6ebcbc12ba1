// Sets a method to work on a network and some rows.
import type { Network, Problem, Repair } from "@rbf/core";
import { createMatrix, pickSamples, type Samples } from "@rbf/core/fitting";
import {
  descendMarquardt,
  descendScaledLbfgs,
  groupsOf,
  networkAt,
  NetworkLoss,
  parameterScales,
  parametersOf,
  type Descent,
} from "@rbf/core/internal";
import { adam } from "./adam.js";
import { batchDescent, sampleDescent } from "./classical.js";
import { descendByEpochs } from "./epochs.js";
import type { Options } from "./options.js";
import type { Schedule } from "./defaults.js";

/** Everything that one run of the trainer has settled. */
export interface Run extends Schedule {
  readonly problem: Problem;
  readonly options: Options;
  /** The ridge penalty on the weights. */
  readonly smoothing: number;
  /** Multiplies Adam's learning rate. */
  readonly rateShare: number;
  readonly onRepair: (repair: Repair) => void;
}

export interface Optimizer {
  readonly loss: NetworkLoss;
  readonly descent: Descent;
  networkAt(point: Float64Array): Network;
}

// Confident logits are about this many times as large as targets of spread 1.
const LOGIT_SCALE = 10;

const timesEach = (values: Float64Array, factors: Float64Array) =>
  values.map((value, i) => value * factors[i % factors.length]);

function scaleOutputs(network: Network, factors: Float64Array): Network {
  return {
    ...network,
    weights: timesEach(network.weights, factors),
    tail: timesEach(network.tail, factors),
  };
}

function descentFor(run: Run, loss: NetworkLoss, scales: Float64Array): Descent {
  const { method, problem, options, epochs, rateShare } = run;
  const start = parametersOf(loss.shape);
  if (method === "levenberg-marquardt") return descendMarquardt(problem, loss, start, scales);
  if (method === "lbfgs")
    return descendScaledLbfgs((point, gradient) => loss.evaluate(point, gradient), start, scales);
  const { learningRate, steps, batchSize } = options;
  const rule = {
    adam: () => adam(loss, scales, problem.random, { learningRate, rateShare, batchSize, epochs }),
    batch: () => batchDescent(loss, scales, { steps, learningRate, epochs }),
    sample: () => sampleDescent(loss, scales, problem.random, { steps, learningRate, epochs }),
  }[method]();
  return descendByEpochs(loss, start, rule, learningRate ? run.onRepair : () => {});
}

/** It holds workspace memory, for the caller to release. */
export function createOptimizer(run: Run, network: Network, given: Samples): Optimizer {
  const { problem, options, method } = run;
  const { spreads } = problem.targetScale;
  // Textbook steps depend on the target's units, so they are taken in those.
  const factors = options.steps === "scaled" ? spreads.map(() => 1) : spreads;
  const shape = scaleOutputs(network, factors);
  const { x, y, weights } =
    method === "adam" ? pickSamples(given, problem.random.sample(given.x.rows)) : given;
  const samples = { x, y: createMatrix(y.rows, y.columns, timesEach(y.data, factors)), weights };
  const scales = parameterScales(network, x, options.freeze);
  if (run.loss === "cross-entropy") {
    const { weights: weightScales } = groupsOf(network, scales);
    weightScales.set(weightScales.map((scale) => LOGIT_SCALE * scale));
  }
  const loss = new NetworkLoss(problem.workspace, shape, samples, {
    loss: run.loss,
    smoothing: run.smoothing,
  });
  const inverses = factors.map((factor) => 1 / factor);
  return {
    loss,
    descent: descentFor(run, loss, scales),
    networkAt: (point) => scaleOutputs(networkAt(shape, point), inverses),
  };
}
