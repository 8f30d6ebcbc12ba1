// How far apart two rows are: each input is warped, divided by its width, and mixed with the others.
import type { InputTransform, Matrix, Problem } from "@rbf/core";
import {
  columnOf,
  copyMatrix,
  createMatrix,
  extent,
  moments,
  multiply,
  sliceRows,
  type Workspace,
} from "@rbf/core/fitting";
import { addToDiagonal, applyTransforms, quantile } from "@rbf/core/internal";
import { createWarp, guessWarp, type Warpable } from "./warps.js";
import { Matrix as SmallMatrix, SingularValueDecomposition } from "ml-matrix";

/** What the data fixes about a metric. */
export interface Inputs {
  /** The user's columns. */
  readonly names: readonly string[];
  /** Which of them each feature comes from. A column's features share a width. */
  readonly ownerOf: readonly number[];
  /** Ways to size the features before anything is learned, the likeliest first. */
  readonly lengthScales: readonly Float64Array[];
  readonly warpables: readonly Warpable[];
  /** They are two or three numbers, which may be coordinates. */
  readonly isMap: boolean;
}

/** What is learned. A part that is empty is left out of the metric. */
export interface Parameters {
  /** One value: the logarithm of the common width, over a typical one. */
  readonly width: Float64Array;
  /** What each column adds to it, as in automatic relevance determination. */
  readonly stretches: Float64Array;
  /** How far each warp's origin and log spread lie from its guess. */
  readonly warps: Float64Array;
  /** B, for the mixing matrix I + B. */
  readonly mixing: Float64Array;
}

export interface Metric extends Parameters {
  /** What each feature's width is a multiple of, unless it is warped. */
  readonly lengthScale: Float64Array;
}

// Maps have few inputs, and their spreads differ less than unrelated units' do.
const [MOST_MAP_INPUTS, MOST_MAP_RATIO] = [3, 100];
// Spreads within this ratio of each other lead the search to the same widths, scaled alike or apart.
const ALIKE = 2;
// A warp is standardized on so many quantiles of so many rows, which keeps the search cheap.
const [MOST_LANDMARKS, LANDMARK_ROWS] = [200, 4000];
const LEAST_WARPED_LEVELS = 5;
// Values whose middle nine tenths span less than a deviation have a few far from the rest.
const OUTER_SHARE = 0.05;

function landmarksOf(x: Matrix, column: number): Float64Array {
  const sorted = columnOf(sliceRows(x, 0, LANDMARK_ROWS), column).toSorted();
  const count = Math.min(MOST_LANDMARKS, sorted.length);
  return Float64Array.from(
    { length: count },
    (_, i) => sorted[Math.floor(((i + 0.5) * sorted.length) / count)],
  );
}

/** The rows must be in random order. */
export function describeInputs(
  x: Matrix,
  { inputNames: featureNames, inputSpreads }: Problem,
): Inputs {
  const names = [...new Set(featureNames)];
  const ownerOf = featureNames.map((name) => names.indexOf(name));
  const warpables: Warpable[] = [];
  const spreads = new Float64Array(x.columns).fill(1);
  ownerOf.forEach((owner, column) => {
    if (ownerOf.indexOf(owner) !== ownerOf.lastIndexOf(owner)) return;
    spreads[column] = moments(columnOf(x, column)).deviation || 1;
    const landmarks = landmarksOf(x, column);
    if (new Set(landmarks).size < LEAST_WARPED_LEVELS) return;
    warpables.push(guessWarp(column, landmarks));
    const bulk = quantile(landmarks, 1 - OUTER_SHARE) - quantile(landmarks, OUTER_SHARE);
    spreads[column] = Math.min(bulk || Infinity, spreads[column]);
  });
  const lengthScales = [spreads];
  const isMap = x.columns > 1 && x.columns <= MOST_MAP_INPUTS && warpables.length === x.columns;
  if (inputSpreads && isMap) {
    const [least, most] = extent(spreads.map((spread, j) => spread * inputSpreads[j]));
    if (most < ALIKE * least) lengthScales.pop();
    if (most < MOST_MAP_RATIO * least)
      lengthScales.unshift(spreads.map((_, j) => Math.sqrt(least * most) / inputSpreads[j]));
  }
  return { names, ownerOf, lengthScales, warpables, isMap };
}

/** One typical width for all inputs. */
export function plainMetric({ names }: Inputs, lengthScale: Float64Array): Metric {
  const [width, stretches, warps, mixing] = [1, names.length, 0, 0].map(
    (size) => new Float64Array(size),
  );
  return { lengthScale, width, stretches, warps, mixing };
}

export function widened(metric: Metric, factor: number): Metric {
  return { ...metric, width: metric.width.map((value) => value + Math.log(factor)) };
}

export function warpedNames(inputs: Inputs, metric: Metric): string[] {
  return warpsOf(inputs, metric).map(({ column }) => inputs.names[inputs.ownerOf[column]]);
}

function warpsOf({ warpables }: Inputs, { warps }: Metric) {
  if (warps.length === 0) return [];
  return warpables.map((guess, k) => createWarp(guess, warps[2 * k], warps[2 * k + 1]));
}

/** Rows lie about the root of the number of columns apart, and a typical width is twice that. */
function widthOf({ names, ownerOf }: Inputs, { width, stretches }: Metric, column: number): number {
  return 2 * Math.sqrt(names.length) * Math.exp(width[0] + stretches[ownerOf[column]]);
}

/** The warps and the widths, as transforms. */
function stretching(inputs: Inputs, metric: Metric): InputTransform[] {
  const zeros = () => new Float64Array(inputs.ownerOf.length);
  const spreads = metric.lengthScale.map(
    (spread, column) => spread * widthOf(inputs, metric, column),
  );
  const warp = { kind: "warp", offsets: zeros(), spreads: zeros() } as const;
  const scale = { kind: "scale", offsets: zeros(), spreads } as const;
  for (const { column, origin, spread, mean, deviation } of warpsOf(inputs, metric)) {
    [warp.offsets[column], warp.spreads[column]] = [origin, spread];
    scale.offsets[column] = mean;
    scale.spreads[column] = deviation * widthOf(inputs, metric, column);
  }
  return metric.warps.length > 0 ? [warp, scale] : [scale];
}

function mixingMatrix({ ownerOf: { length: size } }: Inputs, { mixing }: Metric): Matrix {
  return addToDiagonal(createMatrix(size, size, mixing.slice()), 1);
}

/** The steps that take rows to where the kernel has a width of 1. */
export function transformsOf(inputs: Inputs, metric: Metric): InputTransform[] {
  if (metric.mixing.length === 0) return stretching(inputs, metric);
  // With I + B = U S V', the rotation U changes no distance, and the rows of S V' are orthogonal.
  const { data, rows } = mixingMatrix(inputs, metric);
  const { diagonal, rightSingularVectors } = new SingularValueDecomposition(
    SmallMatrix.from1DArray(rows, rows, data),
  );
  const directions = Float64Array.from(
    rightSingularVectors.mulRowVector(diagonal).transpose().to1DArray(),
  );
  return [...stretching(inputs, metric), { kind: "project", rows, directions }];
}

/** The rows under a metric, and the way from derivatives at those points back to the metric's. */
export function placeRows(workspace: Workspace, inputs: Inputs, metric: Metric, x: Matrix) {
  const product = (...operands: [Matrix, Matrix, object?]) =>
    workspace.scoped(() => copyMatrix(multiply(workspace, ...operands)));
  const stretched = applyTransforms(stretching(inputs, metric), x);
  const mixing = metric.mixing.length > 0 ? mixingMatrix(inputs, metric) : undefined;

  function pullBack(slopes: Matrix): Parameters {
    const gradient = mixing ? product(slopes, mixing) : slopes;
    const [width, stretches] = [new Float64Array(1), new Float64Array(inputs.names.length)];
    gradient.data.forEach((slope, at) => {
      stretches[inputs.ownerOf[at % x.columns]] -= slope * stretched.data[at];
      width[0] -= slope * stretched.data[at];
    });
    const warps = warpsOf(inputs, metric).flatMap((warp) =>
      warp.slopes(x, stretched, gradient, widthOf(inputs, metric, warp.column)),
    );
    return {
      width,
      stretches,
      warps: Float64Array.from(warps),
      mixing: mixing ? product(slopes, stretched, { transposeA: true }).data : metric.mixing,
    };
  }
  return {
    points: mixing ? product(stretched, mixing, { transposeB: true }) : stretched,
    pullBack,
  };
}
