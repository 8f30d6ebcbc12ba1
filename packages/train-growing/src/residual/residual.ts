import type { Fit, Fitting, Problem } from "@rbf/core";
import {
  createMatrix,
  defineTrainer,
  degreeOption,
  kernelOption,
  mergeRepeats,
  smoothingOption,
  unitsOption,
  type Layer,
} from "@rbf/core/fitting";
import * as z from "zod";
import { localKernel } from "../local-kernel.js";
import { prune } from "./pruning.js";
import { EXACT_ERROR, progressReporter, Refiner, type Reporter } from "./refiner.js";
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
  degree: degreeOption(
    "The degree of the polynomial tail: 0 is a bias, and with -1 the fit fades to 0 away from the data; by default 0.",
  ),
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
// So growth may take 10 s, and after the first second a round adds a quarter more units, not one.
const [GROWTH_BUDGET, COST_OF_SINGLE_STEPS, SHARE_ADDED] = [1e11, 1e10, 1 / 4];
// Growing past the limit and pruning back undoes some of the early, greedy choices.
const OVERSHOOT = 1.3;

function* grow(refiner: Refiner, empty: Layer, options: Options, report: Reporter) {
  const { degree = 0, patience } = options;
  const mostUnits = Math.min(
    Math.round(OVERSHOOT * (options.units ?? Infinity)),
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

function* fit(problem: Problem, options: Options): Fitting<Fit> {
  const { x, workspace, random, task, twins } = problem;
  const kernel = localKernel(options.kernel, x.columns);
  const { smoothing, iterations } = options;
  // BIC would count near copies as fresh evidence.
  const { samples, repairs } = twins
    ? mergeRepeats(problem, twins)
    : { samples: { x, y: problem.y, weights: problem.weights }, repairs: [] };
  const refiner = new Refiner({ workspace, random, task, smoothing, iterations }, samples);
  const report = progressReporter();

  const empty = { kernel, centers: createMatrix(0, x.columns), widths: 1 };
  const { best, stopReason } = yield* grow(refiner, empty, options, report);
  const pruned = yield* restart(
    refiner,
    yield* prune(refiner, best, { mostUnits: options.units, report }),
  );
  const predictor = pruned.network;
  const details = {
    removedUnits: best.network.units - predictor.units,
    smoothing: refiner.smoothingAt(pruned.error),
  };
  return { predictor, stopReason, repairs: [...repairs, ...refiner.repairs], details };
}

/** Adds the unit that best fits the residual and refines everything, until BIC stops falling. */
export const residual = defineTrainer({
  name: "residual",
  description:
    "Adds the unit that best fits the residual and refines everything, until BIC stops falling.",
  options: schema,
  fit,
});
