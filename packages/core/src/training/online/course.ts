// A learner's progress from its first sample on. Each time the stream's scale proves different
// from what was assumed, the network starts anew on the samples that were kept.
import { createMatrix, rowOf, type Matrix } from "../../base/matrix.js";
import { moments } from "../../base/statistics.js";
import type { ScaleTransform } from "../../model/transforms.js";
import {
  breaksConstant,
  gaugeOf,
  hasChanged,
  isCheckpoint,
  KEPT_SAMPLES,
  remember,
  type Gauge,
} from "./gauge.js";
import type { Sequential } from "../../plugins/online-method.js";
import type { Setup } from "./options.js";
import type { Layout } from "./sample.js";

/** How samples reach the network, with room for one. */
export interface Scaling {
  readonly input: ScaleTransform;
  /** For classes it changes nothing. */
  readonly output: ScaleTransform;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

export interface Course {
  readonly layout: Layout;
  readonly gauge: Gauge;
  readonly scaling: Scaling;
  readonly sequential: Sequential;
  /** The samples learned from. */
  count: number;
  meanWeight: number;
  /** Each input's least and greatest value. */
  readonly ranges: [number, number][];
  /** Samples as `readSample` gives them. */
  readonly kept: Float64Array[];
}

// Further out than any unit reaches, and near enough that no square overflows.
const FARTHEST = 1e6;
const FARTHEST_UNSCALED = 1e140;
// The first few samples are gone over several times, to get the most out of them.
const LEAST_REPLAYED = 256;
const MOST_PASSES = 4;

export function scalingOf({ means, deviations }: Gauge, layout: Layout, setup: Setup): Scaling {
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

const within = (value: number, limit: number) => Math.min(Math.max(value, -limit), limit);

/** Fills the scaling's `x` from the start of `values`. */
export function scaleInputs({ input, x }: Scaling, values: Float64Array, setup: Setup): void {
  const limit = setup.scale === "none" ? FARTHEST_UNSCALED : FARTHEST;
  for (let j = 0; j < x.length; j++) {
    x[j] = within((values[j] - input.offsets[j]) / input.spreads[j], limit);
  }
}

/** Fills the scaling's `x` and `y`. */
function scaleSample(scaling: Scaling, layout: Layout, sample: Float64Array, setup: Setup): void {
  const { output, x, y } = scaling;
  scaleInputs(scaling, sample, setup);
  for (let o = 0; o < y.length; o++) {
    y[o] = layout.classes
      ? Number(o === sample[x.length])
      : within((sample[x.length + o] - output.offsets[o]) / output.spreads[o], FARTHEST);
  }
}

function startAnew(kept: readonly Float64Array[], gauge: Gauge, layout: Layout, setup: Setup) {
  const scaling = scalingOf(gauge, layout, setup);
  const [x, y]: Matrix[] = [scaling.x, scaling.y].map(({ length }) =>
    createMatrix(kept.length, length),
  );
  kept.forEach((sample, i) => {
    scaleSample(scaling, layout, sample, setup);
    rowOf(x, i).set(scaling.x);
    rowOf(y, i).set(scaling.y);
  });
  const given = Float64Array.from(kept, (sample) => sample.at(-1)!);
  const { mean } = moments(given);
  const weights = given.map((weight) => weight / mean);
  const sequential = setup.method.start({ x, y, weights, targetScale: scaling.output }, setup.own);
  const passes = Math.min(Math.ceil(LEAST_REPLAYED / kept.length), MOST_PASSES);
  for (let pass = 0; pass < passes; pass++) {
    weights.forEach((weight, i) => sequential.update(rowOf(x, i), rowOf(y, i), weight));
  }
  return { layout, gauge, scaling, sequential };
}

export const gaugedColumns = ({ inputNames, targetNames, classes }: Layout) =>
  inputNames.length + (classes ? 0 : targetNames.length);

export function beginCourse(sample: Float64Array, layout: Layout, setup: Setup): Course {
  const kept = [sample];
  return {
    ...startAnew(kept, gaugeOf(kept, gaugedColumns(layout)), layout, setup),
    count: 1,
    meanWeight: sample.at(-1)!,
    ranges: layout.inputNames.map((_, j) => [sample[j], sample[j]]),
    kept,
  };
}

/** Learns from a sample. The result is the same course, or one that takes its place. */
export function advanceCourse(
  course: Course,
  sample: Float64Array,
  layout: Layout,
  setup: Setup,
): Course {
  const isNovel = layout !== course.layout || breaksConstant(course.gauge, sample);
  // The trainer may refuse one more class, which must leave the course as it was.
  if (isNovel)
    course = { ...course, kept: [...course.kept], ranges: structuredClone(course.ranges) };
  const { kept, ranges, scaling } = course;
  const weight = sample[sample.length - 1];
  const count = ++course.count;
  course.meanWeight += (weight - course.meanWeight) / count;
  for (let j = 0; j < ranges.length; j++) {
    ranges[j][0] = Math.min(ranges[j][0], sample[j]);
    ranges[j][1] = Math.max(ranges[j][1], sample[j]);
  }
  remember(kept, sample, { count, seed: setup.seed, surely: isNovel });

  if (isNovel || isCheckpoint(count)) {
    let gauge = gaugeOf(kept, gaugedColumns(layout), course.gauge);
    if (count === KEPT_SAMPLES) gauge = { ...gauge, floors: gauge.deviations };
    // While every sample is still kept, starting anew loses nothing.
    if (isNovel || count <= KEPT_SAMPLES || hasChanged(course.gauge, gauge)) {
      return { ...course, ...startAnew(kept, gauge, layout, setup) };
    }
  }
  scaleSample(scaling, layout, sample, setup);
  course.sequential.update(scaling.x, scaling.y, weight / course.meanWeight);
  return course;
}
