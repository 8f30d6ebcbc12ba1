// How far apart two rows are: each input is warped, divided by its width, and mixed with the others.
import type { InputTransform } from "@rbf/core";
import {
  applyTransforms,
  copyMatrix,
  createMatrix,
  multiply,
  type Matrix,
  type Workspace,
} from "@rbf/core/fitting";
import { Matrix as SmallMatrix, SingularValueDecomposition } from "ml-matrix";
import { createWarp, findWarpables, type Warpable } from "./warps.js";

/** What the data fixes about a metric. */
export interface Inputs {
  /** The user's columns. */
  readonly names: readonly string[];
  /** Which of them each feature comes from. A column's features share a width. */
  readonly ownerOf: readonly number[];
  readonly warpables: readonly Warpable[];
}

/** What is learned. A part that is empty is left out of the metric. */
export interface Metric {
  /** One value: the logarithm of the typical width. */
  readonly width: Float64Array;
  /** What each column adds to it. */
  readonly stretches: Float64Array;
  /** An origin and a log spread for each warpable input. */
  readonly warps: Float64Array;
  /** B, for the mixing matrix I + B. */
  readonly mixing: Float64Array;
}

export function describeInputs(x: Matrix, featureNames: readonly string[]): Inputs {
  const names = [...new Set(featureNames)];
  const ownerOf = featureNames.map((name) => names.indexOf(name));
  const plain = ownerOf.flatMap((owner, j) =>
    ownerOf.indexOf(owner) === ownerOf.lastIndexOf(owner) ? [j] : [],
  );
  return { names, ownerOf, warpables: findWarpables(x, plain) };
}

function warpsOf({ warpables }: Inputs, { warps }: Metric) {
  if (warps.length === 0) return [];
  return warpables.map((warpable, k) => ({
    column: warpable.column,
    ...createWarp(warpable, warps[2 * k], Math.exp(warps[2 * k + 1])),
  }));
}

/** The warps and the widths, as transforms. */
function stretching(inputs: Inputs, metric: Metric): InputTransform[] {
  const zeros = () => new Float64Array(inputs.ownerOf.length);
  const widths = Float64Array.from(inputs.ownerOf, (owner) =>
    Math.exp(metric.width[0] + metric.stretches[owner]),
  );
  const warp = { kind: "warp", offsets: zeros(), spreads: zeros() } as const;
  const scale = { kind: "scale", offsets: zeros(), spreads: widths } as const;
  for (const { column, origin, spread, mean, deviation } of warpsOf(inputs, metric)) {
    [warp.offsets[column], warp.spreads[column]] = [origin, spread];
    scale.offsets[column] = mean;
    scale.spreads[column] *= deviation;
  }
  return metric.warps.length > 0 ? [warp, scale] : [scale];
}

function mixingMatrix({ ownerOf: { length: size } }: Inputs, { mixing }: Metric): Matrix {
  return createMatrix(
    size,
    size,
    mixing.map((value, at) => value + Number(at % (size + 1) === 0)),
  );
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

  function pullBack(slopes: Matrix): Metric {
    const pulls = mixing ? product(slopes, mixing) : slopes;
    const [width, stretches] = [new Float64Array(1), new Float64Array(inputs.names.length)];
    pulls.data.forEach((pull, at) => {
      stretches[inputs.ownerOf[at % x.columns]] -= pull * stretched.data[at];
      width[0] -= pull * stretched.data[at];
    });
    const warps = warpsOf(inputs, metric).flatMap((warp) => {
      const own = Math.exp(metric.width[0] + metric.stretches[inputs.ownerOf[warp.column]]);
      return warp.slopes(x, stretched, pulls, warp.column, own);
    });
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
