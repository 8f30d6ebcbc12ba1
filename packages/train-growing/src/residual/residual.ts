// Growth on the residual: add the unit that best fits it, refine everything, stop by BIC, prune.
import { RbfError, type Fit, type Fitting, type Network, type Problem } from "@rbf/core";
import {
  bindKernel,
  createMatrix,
  defineTrainer,
  degreeOption,
  isLocal,
  kernelOption,
  layerOf,
  smoothingOption,
  unitsOption,
  type Layer,
} from "@rbf/core/fitting";
import * as z from "zod";
import { prune } from "./pruning.js";
import { EXACT_ERROR, progressReporter, Refiner, type Reporter, type Scored } from "./refiner.js";
import { restart } from "./restarts.js";
import { addUnits } from "./scan.js";

const schema = z.object({
  units: unitsOption(
    "The most hidden units; by default as many as the data and a few seconds allow.",
  ),
  kernel: kernelOption("The radial basis function, which must fade with distance.").default(
    "gaussian",
  ),
  smoothing: smoothingOption("The ridge penalty on the weights; auto follows the error.").default(
    "auto",
  ),
  degree: degreeOption("The degree of the polynomial tail; by default a bias, if BIC prefers one."),
  patience: z
    .int()
    .min(1)
    .default(5)
    .describe("How many rounds of growth to go on without a lower BIC."),
  iterations: z
    .int()
    .min(0)
    .optional()
    .describe("The most steps of each refinement; by default chosen from the size."),
});

type Options = z.output<typeof schema>;

// Costs are floating-point operations, of which a thread does about ten million a millisecond.
const GROWTH_BUDGET = 1e11;
// Once it has done this much work, a round adds several units.
const COST_OF_SINGLE_STEPS = 1e10;
// Growing past the limit and pruning back undoes some of the early, greedy choices.
const OVERGROWTH = 1.3;
const SHARE_ADDED = 1 / 4;

function* grow(refiner: Refiner, empty: Layer, options: Options, report: Reporter) {
  const { degree = 0, patience } = options;
  const mostUnits = Math.min(
    Math.round(OVERGROWTH * (options.units ?? Infinity)),
    refiner.mostUnits,
  );
  let current = yield* refiner.fit(empty, degree, 1);
  let best = current;
  yield report(current);
  for (let idleRounds = 0; ;) {
    const { units } = current.network;
    if (current.error <= EXACT_ERROR) return { best, stopReason: "exact fit" };
    if (idleRounds >= patience) return { best, stopReason: "BIC stopped falling" };
    if (units >= mostUnits) return { best, stopReason: "unit limit" };
    if (!options.units && refiner.cost > GROWTH_BUDGET) return { best, stopReason: "work limit" };

    const wanted = refiner.cost > COST_OF_SINGLE_STEPS ? Math.ceil(SHARE_ADDED * units) : 1;
    const count = Math.min(Math.max(wanted, 1), mostUnits - units);
    current = yield* refiner.fit(yield* addUnits(refiner, current, count), degree, current.error);
    yield report(current);
    if (current.criterion < best.criterion) [best, idleRounds] = [current, 0];
    else idleRounds += Math.min(count, patience / 2);
  }
}

/** The network refitted to fade to 0 in the targets' own units, if BIC prefers that to a bias. */
function* withoutBias(
  problem: Problem,
  { settings }: Refiner,
  biased: Scored,
): Fitting<Network | undefined> {
  const { x, y, weights, targetScale } = problem;
  const zeros = targetScale.offsets.map((offset, o) => -offset / targetScale.spreads[o]);
  const uncentered = createMatrix(
    y.rows,
    y.columns,
    y.data.map((value, i) => value - zeros[i % y.columns]),
  );
  const refiner = new Refiner(settings, { x, y: uncentered, weights });
  const refitted = yield* refiner.fit(layerOf(biased.network), -1, biased.error);
  const rival = yield* restart(refiner, refitted);
  if (!(rival.criterion < biased.criterion)) return undefined;
  const { network } = yield* prune(refiner, rival, {});
  return { ...network, degree: 0, tail: zeros };
}

function* fit(problem: Problem, options: Options): Fitting<Fit> {
  const { x, y, weights, workspace, random, task } = problem;
  const kernel = bindKernel(options.kernel, x.columns);
  if (!isLocal(kernel)) {
    const message = `Trainer "residual" adds units that fade with distance, and kernel "${kernel.name}" does not. Use gaussian or a matern kernel, or trainer "ols".`;
    throw new RbfError("unsupported", message, { option: "kernel" });
  }
  const { smoothing, iterations } = options;
  const refiner = new Refiner(
    { workspace, random, task, smoothing, iterations },
    { x, y, weights },
  );
  const report = progressReporter();

  const empty = { kernel, centers: createMatrix(0, x.columns), widths: 1 };
  const { best, stopReason } = yield* grow(refiner, empty, options, report);
  const pruned = yield* restart(
    refiner,
    yield* prune(refiner, best, { mostUnits: options.units, report }),
  );
  const mayDropBias =
    options.degree === undefined && task === "regression" && pruned.network.units > 0;
  const unbiased = mayDropBias ? yield* withoutBias(problem, refiner, pruned) : undefined;
  const predictor = unbiased ?? pruned.network;
  const details = {
    bias: !unbiased && predictor.degree >= 0,
    removedUnits: best.network.units - predictor.units,
    smoothing: refiner.smoothingAt(pruned.error),
  };
  return { predictor, stopReason, details };
}

/** Adds the unit that best fits the residual and refines everything, until BIC stops falling. */
export const residual = defineTrainer({
  name: "residual",
  description:
    "Adds the unit that best fits the residual and refines everything, until BIC stops falling.",
  options: schema,
  fit,
});
