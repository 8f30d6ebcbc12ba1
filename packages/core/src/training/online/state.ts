// What a learner knows, and how a sample changes it. Each time the stream's scale proves different
// from what was assumed, a new network is trained on the samples that were kept.
import { createMatrix, rowOf, type Matrix } from "../../base/matrix.js";
import { moments } from "../../base/statistics.js";
import type { ScaleTransform } from "../../model/transforms.js";
import {
  breaksConstant,
  estimateScale,
  hasDrifted,
  isCheckpoint,
  KEPT_SAMPLES,
  addToReservoir,
  type RunningScale,
} from "./running-scale.js";
import type { Sequential } from "../../plugins/online-method.js";
import type { Setup } from "./options.js";
import type { Layout } from "./sample.js";

/** The transforms from a sample to the network's units, with buffers for one scaled sample. */
export interface Scaler {
  readonly input: ScaleTransform;
  /** For classes it changes nothing. */
  readonly output: ScaleTransform;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

export interface LearnerState {
  readonly layout: Layout;
  readonly scale: RunningScale;
  readonly scaler: Scaler;
  readonly sequential: Sequential;
  /** The samples learned from. */
  count: number;
  meanWeight: number;
  /** Each input's least and greatest value. */
  readonly ranges: [number, number][];
  /** Samples as `readSample` gives them. */
  readonly kept: Float64Array[];
}

// Scaled values are clamped beyond any unit's reach, and unscaled ones where a square would overflow.
const LARGEST_SCALED = 1e6;
const LARGEST_UNSCALED = 1e140;
// One pass learns little from few samples, so retraining makes up to 4, for about 256 updates.
const LEAST_REPLAYED = 256;
const MOST_PASSES = 4;

export function scalerOf(
  { means, deviations }: RunningScale,
  layout: Layout,
  setup: Setup,
): Scaler {
  const inputs = layout.inputNames.length;
  const outputs = (layout.classes ?? layout.targetNames).length;
  const spreads = deviations.map((deviation) => deviation || 1);
  if (setup.scale === "none") spreads.fill(1, 0, inputs);
  const output = layout.classes
    ? { offsets: new Float64Array(outputs), spreads: new Float64Array(outputs).fill(1) }
    : { offsets: means.slice(inputs), spreads: spreads.slice(inputs) };
  return {
    input: { kind: "scale", offsets: means.slice(0, inputs), spreads: spreads.slice(0, inputs) },
    output: { kind: "scale", ...output },
    x: new Float64Array(inputs),
    y: new Float64Array(outputs),
  };
}

const clamp = (value: number, limit: number) => Math.min(Math.max(value, -limit), limit);

/** Fills the scaler's `x` from the start of `values`. */
export function scaleInputs({ input, x }: Scaler, values: Float64Array, setup: Setup): void {
  const limit = setup.scale === "none" ? LARGEST_UNSCALED : LARGEST_SCALED;
  for (let j = 0; j < x.length; j++) {
    x[j] = clamp((values[j] - input.offsets[j]) / input.spreads[j], limit);
  }
}

/** Fills the scaler's `x` and `y`. */
function scaleSample(scaler: Scaler, layout: Layout, sample: Float64Array, setup: Setup): void {
  const { output, x, y } = scaler;
  scaleInputs(scaler, sample, setup);
  for (let o = 0; o < y.length; o++) {
    y[o] = layout.classes
      ? Number(o === sample[x.length])
      : clamp((sample[x.length + o] - output.offsets[o]) / output.spreads[o], LARGEST_SCALED);
  }
}

function retrain(kept: readonly Float64Array[], scale: RunningScale, layout: Layout, setup: Setup) {
  const scaler = scalerOf(scale, layout, setup);
  const [x, y]: Matrix[] = [scaler.x, scaler.y].map(({ length }) =>
    createMatrix(kept.length, length),
  );
  kept.forEach((sample, i) => {
    scaleSample(scaler, layout, sample, setup);
    rowOf(x, i).set(scaler.x);
    rowOf(y, i).set(scaler.y);
  });
  const given = Float64Array.from(kept, (sample) => sample.at(-1)!);
  const { mean } = moments(given);
  const weights = given.map((weight) => weight / mean);
  const sequential = setup.method.start({ x, y, weights, targetScale: scaler.output }, setup.own);
  const passes = Math.min(Math.ceil(LEAST_REPLAYED / kept.length), MOST_PASSES);
  for (let pass = 0; pass < passes; pass++) {
    weights.forEach((weight, i) => sequential.update(rowOf(x, i), rowOf(y, i), weight));
  }
  return { layout, scale, scaler, sequential };
}

export const scaledColumns = ({ inputNames, targetNames, classes }: Layout) =>
  inputNames.length + (classes ? 0 : targetNames.length);

export function firstState(sample: Float64Array, layout: Layout, setup: Setup): LearnerState {
  const kept = [sample];
  return {
    ...retrain(kept, estimateScale(kept, scaledColumns(layout)), layout, setup),
    count: 1,
    meanWeight: sample.at(-1)!,
    ranges: layout.inputNames.map((_, j) => [sample[j], sample[j]]),
    kept,
  };
}

/** Learns from a sample. The result is the same state, or one that takes its place. */
export function nextState(
  state: LearnerState,
  sample: Float64Array,
  layout: Layout,
  setup: Setup,
): LearnerState {
  // A new class, or a constant column's first change, needs a new network.
  const isNovel = layout !== state.layout || breaksConstant(state.scale, sample);
  // The trainer may refuse one more class, which must leave the state as it was.
  if (isNovel) state = { ...state, kept: [...state.kept], ranges: structuredClone(state.ranges) };
  const { kept, ranges, scaler } = state;
  const weight = sample[sample.length - 1];
  const count = ++state.count;
  state.meanWeight += (weight - state.meanWeight) / count;
  for (let j = 0; j < ranges.length; j++) {
    ranges[j][0] = Math.min(ranges[j][0], sample[j]);
    ranges[j][1] = Math.max(ranges[j][1], sample[j]);
  }
  addToReservoir(kept, sample, { count, seed: setup.seed, mustKeep: isNovel });

  if (isNovel || isCheckpoint(count)) {
    let scale = estimateScale(kept, scaledColumns(layout), state.scale);
    if (count === KEPT_SAMPLES) scale = { ...scale, floors: scale.deviations };
    // While every sample is still kept, retraining loses nothing.
    if (isNovel || count <= KEPT_SAMPLES || hasDrifted(state.scale, scale)) {
      return { ...state, ...retrain(kept, scale, layout, setup) };
    }
  }
  scaleSample(scaler, layout, sample, setup);
  state.sequential.update(scaler.x, scaler.y, weight / state.meanWeight);
  return state;
}
