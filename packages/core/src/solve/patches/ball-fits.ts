// Fits the small network of every ball of a level, on all threads.
import { createMatrix, pickRows, pickValues, type Matrix } from "../../base/matrix.js";
import type { Samples } from "../../base/samples.js";
import { complete, type Steps } from "../../base/steps.js";
import { SCRATCH_BYTES, type ParallelTask } from "../../engine/thread.js";
import { Workspace } from "../../engine/workspace.js";
import { relativeRows, type PatchLevel } from "../../network/patches.js";
import { termCount } from "../../network/polynomial.js";
import type { KernelSystem } from "../kernel/factored-system.js";
import { solveWithJitter } from "../kernel/kernel-system.js";
import type { Ball } from "./cover.js";
import script from "../worker.generated.js";

type BallSystem = Pick<KernelSystem, "kernel" | "degree" | "smoothing">;

/** A level's arrays, with the samples' and, as a result, each ball's fitted outputs at its middle. */
type Arrays = Record<keyof PatchLevel | "x" | "y" | "sampleWeights" | "middles", Float64Array>;

interface BallJob extends BallSystem {
  /** The address and length of each array. */
  readonly places: Record<string, number[]>;
  readonly inputs: number;
  readonly outputs: number;
  readonly first: number;
}

const BALLS_PER_PART = 16;
const PARTS_AT_A_TIME = 64;

/** The listed rows, measured from the row `origin`. */
export function ballSamples(
  { x, y, weights }: Samples,
  rows: ArrayLike<number>,
  origin: number,
): Samples {
  return {
    x: relativeRows(x, rows, x, origin),
    y: pickRows(y, rows),
    weights: weights && pickValues(weights, rows),
  };
}

function fitBalls(workspace: Workspace, job: BallJob, part: number): void {
  const { places, inputs, outputs, first, kernel, degree, smoothing } = job;
  const { doubles } = workspace.thread;
  const views = Object.entries(places).map(([name, [at, length]]) => [
    name,
    doubles.subarray(at / 8, at / 8 + length),
  ]);
  const { x, y, sampleWeights, anchors, starts, members, widths, weights, tails, middles } =
    Object.fromEntries(views) as Arrays;
  const rows = x.length / inputs;
  const samples = {
    x: createMatrix(rows, inputs, x),
    y: createMatrix(rows, outputs, y),
    weights: sampleWeights.length > 0 ? sampleWeights : undefined,
  };
  const start = first + part * BALLS_PER_PART;
  for (let ball = start; ball < Math.min(start + BALLS_PER_PART, anchors.length); ball++) {
    const own = members.subarray(starts[ball], starts[ball + 1]);
    const local = ballSamples(samples, own, anchors[ball]);
    const system = { kernel, degree, smoothing, width: widths[ball] };
    const { network, fitted } = complete(solveWithJitter(workspace, local, system));
    weights.set(network.weights, starts[ball] * outputs);
    tails.set(network.tail, ball * network.tail.length);
    middles.set(fitted.data.subarray(0, outputs), ball * outputs);
  }
}

export const ballTask: ParallelTask<BallJob> = {
  name: "balls",
  script,
  // The primitives use only the first half of a thread's scratch.
  run: (thread, job, part) =>
    fitBalls(new Workspace(thread, thread.scratch + SCRATCH_BYTES / 2), job, part),
};

/** The level, and each ball's fitted outputs at its middle. */
export function* fitLevel(
  workspace: Workspace,
  samples: Samples,
  balls: readonly Ball[],
  system: BallSystem,
  widthOf: (ball: Ball) => number,
): Steps<{ level: PatchLevel; middles: Matrix }> {
  const mark = workspace.mark();
  const [inputs, outputs] = [samples.x.columns, samples.y.columns];
  const terms = termCount(inputs, system.degree);
  const hold = (values: ArrayLike<number>) => {
    const held = workspace.blank(values.length);
    held.set(values);
    return held;
  };
  const starts = workspace.vector(balls.length + 1);
  balls.forEach(({ rows }, i) => (starts[i + 1] = starts[i] + rows.length));
  const members = workspace.blank(starts[balls.length]);
  balls.forEach(({ rows }, i) => members.set(rows, starts[i]));
  const arrays: Arrays = {
    x: hold(samples.x.data),
    y: hold(samples.y.data),
    sampleWeights: hold(samples.weights ?? []),
    anchors: hold(balls.map(({ rows }) => rows[0])),
    radii: hold(balls.map(({ radius }) => radius)),
    widths: hold(balls.map(widthOf)),
    starts,
    members,
    weights: workspace.blank(members.length * outputs),
    tails: workspace.blank(balls.length * terms * outputs),
    middles: workspace.blank(balls.length * outputs),
  };
  const places = Object.fromEntries(
    Object.entries(arrays).map(([name, { byteOffset, length }]) => [name, [byteOffset, length]]),
  );

  const size = balls.reduce((most, { rows }) => Math.max(most, rows.length), 0);
  const bytes = 8 * size * (2 * size + 32 * outputs + 16 * terms);
  // A worker has no plain functions, and only its scratch to solve in.
  const { formula, definiteness } = system.kernel;
  const portable = formula && definiteness !== "indefinite" && bytes < SCRATCH_BYTES / 2;
  for (let first = 0; first < balls.length; first += BALLS_PER_PART * PARTS_AT_A_TIME) {
    const job = { ...system, places, inputs, outputs, first };
    const parts = Math.min(PARTS_AT_A_TIME, Math.ceil((balls.length - first) / BALLS_PER_PART));
    if (portable) workspace.run(ballTask, job, parts, parts * BALLS_PER_PART * (1e6 + size ** 3));
    else for (let part = 0; part < parts; part++) fitBalls(workspace, job, part);
    yield;
  }

  const { anchors, radii, widths, weights, tails } = arrays;
  const kept = Object.entries({ anchors, radii, widths, starts, members, weights, tails });
  const level = Object.fromEntries(
    kept.map(([name, values]) => [name, values.slice()]),
  ) as unknown as PatchLevel;
  const middles = createMatrix(balls.length, outputs, arrays.middles.slice());
  workspace.release(mark);
  return { level, middles };
}
