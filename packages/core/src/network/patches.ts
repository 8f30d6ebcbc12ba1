// A partition of unity (Wendland, 2002): small networks, each valid in a ball, blended by weights
// that sum to 1. Where one level's balls fade out a coarser level takes over, and at last one network.
import { KdTree } from "../spatial/kd-tree.js";
import {
  createMatrix,
  invertOrder,
  pickRows,
  range,
  sliceRows,
  squaredDistance,
  type Matrix,
} from "../base/matrix.js";
import type { Workspace } from "../engine/workspace.js";
import type { BoundKernel } from "../kernels/kernel.js";
import { evaluateNetwork, networkGradient } from "./evaluate.js";
import type { Network } from "./network.js";
import { termCount } from "./polynomial.js";

/** Balls, each with a network whose inputs are measured from the ball's middle. */
export interface PatchLevel {
  /** The center at each ball's middle. */
  readonly anchors: Float64Array;
  readonly radii: Float64Array;
  /** The width of each ball's units. */
  readonly widths: Float64Array;
  /** Where each ball's run of `members` and `weights` starts, and where the last ends. */
  readonly starts: Float64Array;
  /** The center of each unit. */
  readonly members: Float64Array;
  readonly weights: Float64Array;
  readonly tails: Float64Array;
}

export interface Patches {
  readonly kind: "patches";
  readonly kernel: BoundKernel;
  /** The number of centers, which the balls share. */
  readonly units: number;
  readonly inputs: number;
  readonly outputs: number;
  readonly degree: number;
  readonly centers: Float64Array;
  /** The finest first. */
  readonly levels: readonly PatchLevel[];
  /** Gives the value wherever no ball does. */
  readonly base: Network;
}

/** Where a level's blending weights sum to this, it has no need of the next. */
export const FULL_COVER = 0.004;
const ROWS_AT_A_TIME = 2 ** 20;

/** A ball's blending weight at `ratio` = distance / radius: Wendland's C² function. */
export function blendWeight(ratio: number): number {
  const inside = Math.max(1 - ratio, 0) ** 2;
  return inside * inside * (4 * ratio + 1);
}

/** The listed rows, measured from row `origin` of `centers`. */
export function relativeRows(
  x: Matrix,
  rows: ArrayLike<number>,
  centers: Matrix,
  origin: number,
  into: Float64Array = new Float64Array(rows.length * x.columns),
): Matrix {
  const { data, columns } = x;
  for (let k = 0; k < columns; k++) {
    const offset = centers.data[origin * columns + k];
    for (let i = 0; i < rows.length; i++)
      into[i * columns + k] = data[(rows[i] | 0) * columns + k] - offset;
  }
  return createMatrix(rows.length, columns, into);
}

/** One evaluation of some patches. */
interface Blend {
  readonly workspace: Workspace;
  readonly patches: Patches;
  readonly centers: Matrix;
  /** How many derivatives follow each value: 0, or one for each input. Together they make a jet. */
  readonly slopes: number;
}

/** It holds workspace memory, for the caller to release. */
function ballNetwork(blend: Blend, level: PatchLevel, ball: number): Network {
  const { workspace, patches, centers } = blend;
  const { kernel, inputs, outputs, degree } = patches;
  const [start, end] = [level.starts[ball], level.starts[ball + 1]];
  const tailLength = termCount(inputs, degree) * outputs;
  const members = level.members.subarray(start, end);
  const room = workspace.blank(members.length * inputs);
  return {
    kind: "network",
    kernel,
    units: end - start,
    inputs,
    outputs,
    degree,
    normalized: false,
    centers: relativeRows(centers, members, centers, level.anchors[ball], room).data,
    widths: workspace.blank(end - start).fill(level.widths[ball]),
    weights: level.weights.subarray(start * outputs, end * outputs),
    tail: level.tails.subarray(ball * tailLength, (ball + 1) * tailLength),
  };
}

const trees = new WeakMap<PatchLevel, KdTree>();

/** The rows that each ball holds, with the balls in order so that sums do not depend on the batch. */
function* rowsByBall(
  centers: Matrix,
  level: PatchLevel,
  x: Matrix,
  rowTree?: KdTree,
): Generator<[number, number[]]> {
  const { anchors, radii } = level;
  if (rowTree) {
    for (let ball = 0; ball < anchors.length; ball++) {
      const rows: number[] = [];
      rowTree.within(centers, anchors[ball], radii[ball], rows);
      if (rows.length > 0) yield [ball, rows];
    }
    return;
  }
  let tree = trees.get(level);
  if (!tree) trees.set(level, (tree = new KdTree(pickRows(centers, anchors), radii)));
  const held = new Map<number, number[]>();
  for (let row = 0; row < x.rows; row++) {
    const balls: number[] = [];
    tree.within(x, row, 0, balls);
    for (const ball of balls) if (!held.get(ball)?.push(row)) held.set(ball, [row]);
  }
  yield* [...held].sort(([a], [b]) => a - b);
}

/** A jet for each row and output. */
function networkJets({ workspace, slopes }: Blend, network: Network, x: Matrix): Float64Array {
  const values = evaluateNetwork(workspace, network, x).data;
  if (slopes === 0) return values;
  const gradient = networkGradient(workspace, network, x).data;
  const jets = new Float64Array(values.length + gradient.length);
  values.forEach((value, i) => {
    jets[i * (1 + slopes)] = value;
    for (let k = 0; k < slopes; k++) jets[i * (1 + slopes) + 1 + k] = gradient[i * slopes + k];
  });
  return jets;
}

function blendLevel(blend: Blend, depth: number, x: Matrix, rowTree?: KdTree): Float64Array {
  const { workspace, patches, centers, slopes } = blend;
  const level = patches.levels[depth];
  const { inputs, outputs } = patches;
  const middle = createMatrix(1, inputs);
  const weight = new Float64Array(1 + slopes);
  const stride = outputs * weight.length;
  const sums = new Float64Array(x.rows * stride);
  const cover = new Float64Array(x.rows * weight.length);
  /** Adds `weight` times the jets of row `index`, by the product rule. */
  const add = (row: number, jets: Float64Array, index: number) => {
    for (let o = 0; o < stride; o += weight.length) {
      const at = row * stride + o;
      const from = index * stride + o;
      sums[at] += weight[0] * jets[from];
      for (let k = 1; k <= slopes; k++)
        sums[at + k] += weight[0] * jets[from + k] + weight[k] * jets[from];
    }
    for (let k = 0; k < weight.length; k++) cover[row * weight.length + k] += weight[k];
  };

  for (const [ball, rows] of rowsByBall(centers, level, x, rowTree)) {
    const [origin, radius] = [level.anchors[ball], level.radii[ball]];
    const mark = workspace.mark();
    const local = relativeRows(x, rows, centers, origin, workspace.blank(rows.length * inputs));
    const jets = networkJets(blend, ballNetwork(blend, level, ball), local);
    for (let i = 0; i < rows.length; i++) {
      const ratio = Math.sqrt(squaredDistance(local, i, middle, 0)) / radius;
      weight[0] = blendWeight(ratio);
      for (let k = 0; k < slopes; k++)
        weight[1 + k] = (-20 * (1 - ratio) ** 3 * local.data[i * inputs + k]) / radius ** 2;
      add(rows[i], jets, i);
    }
    workspace.release(mark);
  }

  // Where the weights sum to less than a full cover, the next level gets one that rises smoothly from 0.
  const exposed = range(x.rows).filter((row) => cover[row * weight.length] < FULL_COVER);
  if (exposed.length > 0) {
    const jets = blendedJets(blend, depth + 1, pickRows(x, exposed));
    exposed.forEach((row, i) => {
      const shortfall = 1 - cover[row * weight.length] / FULL_COVER;
      weight[0] = FULL_COVER * shortfall ** 3;
      for (let k = 1; k <= slopes; k++)
        weight[k] = -3 * shortfall ** 2 * cover[row * weight.length + k];
      add(row, jets, i);
    });
  }
  for (let i = 0; i < sums.length; i += weight.length) {
    const total = Math.floor(i / stride) * weight.length;
    sums[i] /= cover[total];
    for (let k = 1; k <= slopes; k++)
      sums[i + k] = (sums[i + k] - sums[i] * cover[total + k]) / cover[total];
  }
  return sums;
}

function blendedJets(blend: Blend, depth: number, x: Matrix): Float64Array {
  const level = blend.patches.levels.at(depth);
  if (!level) return networkJets(blend, blend.patches.base, x);
  // Whichever are fewer, balls or rows, search a tree of the others.
  if (x.rows <= level.anchors.length) return blendLevel(blend, depth, x);
  // With near rows together in memory, a ball's rows are quick to fetch.
  const tree = new KdTree(x);
  const order = tree.renumber();
  const sorted = blendLevel(blend, depth, pickRows(x, order), tree);
  return pickRows(createMatrix(x.rows, sorted.length / x.rows, sorted), invertOrder(order)).data;
}

/** The outputs on each row or, with `gradient`, their derivatives as `networkGradient` gives them. */
export function evaluatePatches(
  workspace: Workspace,
  patches: Patches,
  x: Matrix,
  gradient = false,
): Matrix {
  const slopes = gradient ? patches.inputs : 0;
  const centers = createMatrix(patches.units, patches.inputs, patches.centers);
  const result = createMatrix(x.rows, patches.outputs * (slopes || 1));
  for (let start = 0; start < x.rows; start += ROWS_AT_A_TIME) {
    const batch = sliceRows(x, start, start + ROWS_AT_A_TIME);
    const jets = blendedJets({ workspace, patches, centers, slopes }, 0, batch);
    const wanted = gradient ? jets.filter((_, i) => i % (1 + slopes) > 0) : jets;
    result.data.set(wanted, start * result.columns);
  }
  return result;
}
