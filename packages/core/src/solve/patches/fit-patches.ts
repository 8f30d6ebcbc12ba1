// Interpolation or smoothing by patches, in time that grows as the number of rows.
import { copyMatrix, createMatrix, rmsRadius, rowOf, type Matrix } from "../../base/matrix.js";
import type { Random } from "../../base/random.js";
import { pickSamples, totalWeight, type Samples } from "../../base/samples.js";
import { median } from "../../base/statistics.js";
import type { Steps } from "../../base/steps.js";
import { requireMemory } from "../../engine/limits.js";
import type { Workspace } from "../../engine/workspace.js";
import type { BoundKernel } from "../../kernels/kernel.js";
import type { Patches } from "../../network/patches.js";
import { termCount } from "../../network/polynomial.js";
import { searchDownhill } from "../../optimize/scalar-search.js";
import { KdTree } from "../../spatial/kd-tree.js";
import {
  kernelSize,
  leaveOneOutLoss,
  solveKernelSystem,
  solveWithJitter,
} from "../kernel/kernel-system.js";
import { ballSamples, fitLevel } from "./ball-fits.js";
import { coverRows, type Ball } from "./cover.js";

/** Past this, balls must hold too many rows to cover the space between them. */
export const MOST_PATCH_INPUTS = 4;
// The rows in a ball, for 1 to 4 inputs. A ball costs the cube of this to fit.
const DEFAULT_NEIGHBORS = [24, 48, 72, 100];
// The smoothing is chosen by the leave-one-out errors of the central rows of so many balls.
const [SEARCHED_BALLS, CENTRAL_ROWS] = [48, 12];
const HELD_OUT_ROWS = 200;
// Smoothing is searched by its logarithm, beside the size of the kernel's values.
const SMOOTHING_WALK = {
  start: 2,
  rivals: [0, -2, -4, -8],
  low: -10,
  high: 3,
  strides: [1, 0.5, 0.25],
};

export interface LocalFitOptions {
  readonly kernel: BoundKernel;
  readonly smoothing: number | "auto";
  /** By default 2 for interpolation and 1 for smoothing, or the kernel's least. */
  readonly degree?: number;
  /** By default half of each ball's radius. */
  readonly width?: number;
  /** The rows in a ball. */
  readonly neighbors?: number;
  /** A tree of the rows, to save building one. It is renumbered. */
  readonly tree?: KdTree;
}

export interface LocalFit {
  readonly predictor: Patches;
  readonly smoothing: number;
  readonly neighbors: number;
  /** Some rows, each predicted from a ball around it that leaves it out. */
  readonly heldOut: { readonly rows: Int32Array; readonly outputs: Matrix };
}

/** A ball around `row` whose rows run from the farthest in, since the last are the cheapest to leave out. */
function probeBall(samples: Samples, tree: KdTree, row: number, neighbors: number) {
  const { rows, squares } = tree.nearest(samples.x, row, neighbors);
  return { samples: ballSamples(samples, rows.reverse(), row), radius: Math.sqrt(squares.at(-1)!) };
}

/** Rows must be distinct and have at most `MOST_PATCH_INPUTS` inputs. */
export function* fitPatches(
  workspace: Workspace,
  given: Samples,
  options: LocalFitOptions,
  random: Random,
): Steps<LocalFit> {
  // With near rows together in memory, a ball's rows are quick to fetch.
  const tree = options.tree ?? new KdTree(given.x);
  const order = tree.renumber();
  const samples = pickSamples(given, order);
  const { x, y } = samples;
  const { kernel, degree = Math.max(kernel.minDegree, options.smoothing === 0 ? 2 : 1) } = options;
  const neighbors =
    options.neighbors ??
    Math.max(DEFAULT_NEIGHBORS[x.columns - 1], 3 * termCount(x.columns, degree));
  const bytes = 8 * x.rows * (4 * x.columns + 2 ** x.columns * (3 + 2 * y.columns));
  const remedy = "Use fewer rows, or the kmeans trainer.";
  requireMemory(bytes, `Fitting patches to ${x.rows} rows`, remedy);
  const widthOf = ({ radius }: Pick<Ball, "radius">) =>
    options.width ?? (kernel.scaleFree ? 1 : radius / 2);
  const { levels: covers, baseRows } = yield* coverRows(x, tree, neighbors);
  const rows = random.sample(x.rows, HELD_OUT_ROWS);
  const probes = Array.from(rows, (row) => probeBall(samples, tree, row, neighbors));

  let smoothing = options.smoothing;
  if (smoothing === "auto") {
    const searched = probes.slice(0, SEARCHED_BALLS);
    const sizes = searched.map((ball) =>
      kernelSize(ball.samples, { kernel, width: widthOf(ball) }),
    );
    const unit = (median(sizes) * totalWeight(samples)) / x.rows;
    function* attempt(power: number) {
      const settings = { kernel, degree, smoothing: unit * 10 ** power, leaveOneOut: CENTRAL_ROWS };
      let loss = 0;
      for (const ball of searched) {
        const system = { ...settings, width: widthOf(ball) };
        const solution = yield* solveKernelSystem(workspace, ball.samples, system);
        loss += leaveOneOutLoss(solution, ball.samples);
      }
      return { loss, smoothing: settings.smoothing };
    }
    ({ smoothing } = yield* searchDownhill(attempt, SMOOTHING_WALK));
  }

  const shared = { kernel, degree, smoothing };
  const outputs = createMatrix(rows.length, y.columns);
  for (const [i, ball] of probes.entries()) {
    const system = { ...shared, width: widthOf(ball), leaveOneOut: 1 };
    const { leaveOneOut } = yield* solveWithJitter(workspace, ball.samples, system);
    rowOf(outputs, i).set(rowOf(y, rows[i]).map((target, o) => target - leaveOneOut!.data[o]));
  }

  // Each level is fitted to the values that the level before gave its rows, which are less noisy.
  const smoothed = { ...samples, y: copyMatrix(y) };
  const levels = [];
  for (const balls of covers) {
    const { level, middles } = yield* fitLevel(workspace, smoothed, balls, shared, widthOf);
    if (smoothing > 0)
      balls.forEach((ball, i) => rowOf(smoothed.y, ball.rows[0]).set(rowOf(middles, i)));
    levels.push(level);
  }
  const coarsest = pickSamples(smoothed, baseRows);
  const { network: base } = yield* solveWithJitter(workspace, coarsest, {
    kernel,
    smoothing,
    // It serves far from the data, where a parabola would run away.
    degree: Math.min(degree, Math.max(kernel.minDegree, 1)),
    width: widthOf({ radius: rmsRadius(coarsest.x) }),
  });
  const shape = { units: x.rows, inputs: x.columns, outputs: y.columns, degree };
  const predictor: Patches = { kind: "patches", kernel, ...shape, centers: x.data, levels, base };
  const heldOut = { rows: rows.map((row) => order[row]), outputs };
  return { predictor, smoothing, neighbors, heldOut };
}
