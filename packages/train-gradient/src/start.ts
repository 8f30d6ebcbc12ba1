// The network that training starts from.
import type { Matrix, Network, Problem } from "@rbf/core";
import {
  bindKernel,
  createMatrix,
  createNetwork,
  kmeansCenters,
  layerOf,
  overlapWidths,
  solveOutputWeights,
  subsample,
  termCount,
  totalWeight,
  type Samples,
  type Steps,
} from "@rbf/core/fitting";
import { counted } from "@rbf/core/internal";
import { badOption } from "./conflicts.js";
import type { Options } from "./options.js";
import { defaultUnits } from "./defaults.js";

// Training will move everything, so a sample and a few rounds of k-means make a good enough start.
const STARTING_ROWS_PER_UNIT = 20;
const LEAST_STARTING_ROWS = 2000;
const KMEANS_ROUNDS = 10;
// Heavy, because large weights that cancel make a narrow valley, which every method descends slowly.
const STARTING_SMOOTHING_PER_ROW = 1e-3;

function startingSample({ random }: Problem, samples: Samples, units: number): Samples {
  return subsample(samples, Math.max(STARTING_ROWS_PER_UNIT * units, LEAST_STARTING_ROWS), random);
}

function* startingCenters(
  problem: Problem,
  samples: Samples,
  options: Options,
  rows: number,
): Steps<Matrix> {
  const { workspace, random, x, y } = problem;
  if (options.centers) {
    const centers = problem.transformRows(options.centers);
    if (centers.rows === (options.units ?? Math.max(centers.rows, 1))) return centers;
    const message = `Option "centers" has ${counted(centers.rows, "row")}. Give one for each unit.`;
    throw badOption("centers", message);
  }
  const weighted = options.startWeights && Math.ceil(options.startWeights.length / y.columns);
  const units =
    options.units ?? options.widths?.length ?? weighted ?? defaultUnits(rows, y.columns);
  if (!options.centerRange) {
    const sample = startingSample(problem, samples, units);
    return yield* kmeansCenters(workspace, sample, units, random, { rounds: KMEANS_ROUNDS });
  }
  const { data: corners, rows: count } = problem.transformRows(options.centerRange);
  if (count !== 2) {
    const message = `Option "centerRange" has ${counted(count, "row")}. Give two: the lowest corner and the highest.`;
    throw badOption("centerRange", message);
  }
  const draw = (_: unknown, i: number) =>
    random.uniform(corners[i % x.columns], corners[x.columns + (i % x.columns)]);
  return createMatrix(units, x.columns, Float64Array.from({ length: units * x.columns }, draw));
}

/** Values that are listed, or drawn from a range; undefined if neither is given. */
function givenValues(
  { random }: Problem,
  count: number,
  option: "widths" | "startWeights",
  options: Options,
) {
  const list = options[option];
  const range = option === "widths" ? options.widthRange : options.weightRange;
  if (range) return Float64Array.from({ length: count }, () => random.uniform(...range));
  if (!list || list.length === count) return list && Float64Array.from(list);
  const message = `Option "${option}" has ${counted(list.length, "number")}, but the network has ${count}. Give that many.`;
  throw badOption(option, message);
}

/** The starting centers and widths, with the weights that were given or else zeros. `rows` counts those that differ. */
export function* startingNetwork(
  problem: Problem,
  samples: Samples,
  options: Options,
  rows: number,
): Steps<Network> {
  const { workspace, start, x, y, targetScale } = problem;
  if (start?.kind === "network") return start;
  const kernel = bindKernel(options.kernel ?? "gaussian", x.columns);
  const degree = options.degree ?? Math.max(kernel.minDegree, 0);
  const centers = yield* startingCenters(problem, samples, options, rows);
  const widths =
    options.width ??
    givenValues(problem, centers.rows, "widths", options) ??
    overlapWidths(workspace, centers, x);
  const weights = givenValues(problem, centers.rows * y.columns, "startWeights", options)?.map(
    (weight, i) => weight / targetScale.spreads[i % y.columns],
  );
  const tail = new Float64Array(termCount(x.columns, degree) * y.columns);
  return createNetwork({
    kernel,
    centers,
    widths,
    degree,
    tail,
    weights: createMatrix(centers.rows, y.columns, weights),
  });
}

/** The network with weights by least squares, unless it has some already. */
export function* withStartingWeights(
  problem: Problem,
  samples: Samples,
  network: Network,
  options: Options,
): Steps<Network> {
  if (options.from || options.startWeights || options.weightRange) return network;
  const sample = startingSample(problem, samples, network.units);
  const smoothing = STARTING_SMOOTHING_PER_ROW * totalWeight(sample);
  const settings = { degree: network.degree, smoothing };
  const { network: solved } = yield* solveOutputWeights(
    problem.workspace,
    sample,
    layerOf(network),
    settings,
  );
  return solved;
}
