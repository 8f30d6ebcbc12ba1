// Chooses the width and the smoothing: a grid on a few rows, then a local search on more and more of
// them. Leave-one-out sees a fit only at the rows, and on few of them it is itself noisy, so it picks
// fits that swing between the rows and change wildly with the noise. There the likelihood leads.
import type { BoundKernel, Fit, Fitting, Network } from "@rbf/core";
import {
  pickSamples,
  range,
  rmsRadius,
  searchSimplex,
  solveKernelSystem,
  termCount,
  totalWeight,
  type Samples,
  type Workspace,
} from "@rbf/core/fitting";
import {
  isDefinite,
  kernelSize,
  leaveOneOutLoss,
  MOST_RESIDUAL,
  type KernelSolution,
  searchGrid,
} from "@rbf/core/internal";
import { needForCalming } from "./overshoot.js";

const GRID_ROWS = 200;
const GROWTH = 3;
const LEFT_OUT_ROWS = 1000;
// Less smoothing must earn its risk of swinging in gaps, by this factor of the error for each tenfold cut.
const CHARGE_PER_DECADE = 1.01;
// Up to this many rows the likelihood alone judges. Past them its share falls, since leave-one-out
// does better where the kernel does not suit the data.
const LIKELIHOOD_ROWS = 200;
// Larger systems may be solved by methods that give no determinant.
const MOST_LIKELIHOOD_ROWS = 2000;
// A weak prior, as twice the negative log density: for each tenfold cut in the smoothing, and for
// the square of the width's doublings from the rows' radius. It settles what few rows leave open.
// With less, maps of 15 noisy sensors still jump; with more, small noiseless fits lose digits.
const [PRIOR_PER_DECADE, PRIOR_PER_DOUBLING] = [3, 1];

const CALMING_ROUNDS = 3;

/** One searched setting: as a power of 2 for the width, and of 10 for the smoothing. */
interface Axis {
  readonly grid: number[];
  readonly step: number;
  readonly limits: [number, number];
  /** The greatest step toward a fit that swings less. */
  readonly calming: number;
}

const WIDTH: Axis = {
  grid: [-5, -3.5, -2, -1, 0, 1, 2.5],
  step: -0.6,
  limits: [-12, 5],
  calming: -0.2,
};
const SMOOTHING: Axis = { grid: [0, -2, -4, -7, -11], step: -1, limits: [-13, 3], calming: 0.2 };

export interface Settings {
  readonly kernel: BoundKernel;
  readonly degree: number;
  readonly width?: number;
  readonly smoothing: number | "auto";
  /** Whether the targets are measurements, for which a Gaussian likelihood makes sense. */
  readonly isRegression: boolean;
}

function trialsFor(rows: number): number {
  return rows <= 600 ? 24 : rows <= 2000 ? 12 : 6;
}

/** A geometric mean in which the first has this share. What has no share may be infinite. */
const blend = (share: number, first: number, second: number) =>
  first ** share * second ** (1 - share);

/** On the scale of a mean squared error; Infinity if there is none to trust. */
function likelihoodLoss(solution?: KernelSolution): number {
  // Rounding can make a broken solve look likely.
  if (!solution || solution.relativeResidual > MOST_RESIDUAL) return Infinity;
  const { likelihoodScore = 0, network } = solution;
  return likelihoodScore > 0 ? likelihoodScore / (network.units * network.outputs) : Infinity;
}

/** `samples` must be centered and in random order. Snapshots carry the `inputTransforms`. */
export function* chooseSettings(
  workspace: Workspace,
  samples: Samples,
  given: Settings,
  inputTransforms: Fit["inputTransforms"],
): Fitting<{ width: number; smoothing: number }> {
  const { kernel, degree } = given;
  const { rows } = samples.x;
  const radius = rmsRadius(samples.x);
  const meanWeight = totalWeight(samples) / rows;
  const fixedWidth = given.width ?? (kernel.scaleFree ? 1 : undefined);
  const axes = [...(fixedWidth ? [] : [WIDTH]), ...(given.smoothing === "auto" ? [SMOOTHING] : [])];
  const settingsAt = (point: number[]) => {
    const width = fixedWidth ?? radius * 2 ** point[0];
    if (given.smoothing !== "auto") return { width, smoothing: given.smoothing };
    return {
      width,
      smoothing: meanWeight * kernelSize(samples, { kernel, width }) * 10 ** point.at(-1)!,
    };
  };
  if (axes.length === 0) return settingsAt([]);
  // With so few rows, leaving one out says nothing.
  if (rows < 4) return settingsAt(axes.map((axis) => (axis === WIDTH ? 1 : -10)));

  const hasLikelihood = given.isRegression && given.smoothing === "auto" && isDefinite(given);
  let step = 0;
  const lossOn = (subset: Samples) => {
    const { rows: size, columns } = subset.x;
    const isJudged =
      hasLikelihood && size <= MOST_LIKELIHOOD_ROWS && size > termCount(columns, degree) + 1;
    const share = isJudged ? Math.min(LIKELIHOOD_ROWS / size, 1) : 0;
    let best: { loss: number; network: Network } | undefined;
    return function* (point: number[]): Fitting<number> {
      const leaveOneOut = share < 1 ? LEFT_OUT_ROWS : 0;
      const system = { kernel, degree, ...settingsAt(point), leaveOneOut };
      const solution = yield* solveKernelSystem(workspace, subset, system);
      const loss = blend(share, likelihoodLoss(solution), leaveOneOutLoss(solution, subset));
      if (solution && loss < (best?.loss ?? Infinity)) best = { loss, network: solution.network };
      const network = best?.network;
      yield {
        step: ++step,
        loss: best?.loss,
        units: network?.units,
        snapshot: network && (() => ({ predictor: network, inputTransforms })),
      };
      if (given.smoothing !== "auto") return loss;
      const [decades, doublings] = [-point.at(-1)!, fixedWidth ? 0 : point[0]];
      const prior = PRIOR_PER_DECADE * decades + PRIOR_PER_DOUBLING * doublings ** 2;
      return loss * blend(share, Math.exp(prior / size), CHARGE_PER_DECADE ** decades);
    };
  };

  const sizes = [rows];
  while (sizes[0] > GRID_ROWS) sizes.unshift(Math.max(Math.ceil(sizes[0] / GROWTH), GRID_ROWS / 2));
  const grid = axes.reduce(
    (points, axis) => points.flatMap((point) => axis.grid.map((value) => [...point, value])),
    [[]] as number[][],
  );
  let point: number[] | undefined;
  for (const size of sizes) {
    const lossAt = lossOn(pickSamples(samples, range(size)));
    const search = {
      steps: axes.map((axis) => axis.step),
      limits: axes.map((axis) => axis.limits),
    };
    const refine = (start: number[]) =>
      searchSimplex(lossAt, { ...search, start, mostTrials: trialsFor(size) });
    let found = point && (yield* refine(point));
    // More rows can make a whole region unsolvable, and then the search starts over.
    if (!found || found.loss === Infinity)
      found = yield* refine((yield* searchGrid(lossAt, grid)).point);
    point = found.point;
  }
  for (let round = 0; hasLikelihood && round < CALMING_ROUNDS; round++) {
    const need = yield* needForCalming(workspace, samples, {
      kernel,
      degree,
      ...settingsAt(point!),
    });
    if (need === 0) break;
    point = point!.map((value, k) => value + need * axes[k].calming);
  }
  return settingsAt(point!);
}
