// The scale of a stream, judged from a bounded sample of it.
import { moments } from "../../base/statistics.js";

/** Where each column lies and how far it spreads; 0 for one that has not varied. */
export interface Gauge {
  readonly means: Float64Array;
  readonly deviations: Float64Array;
  /** The deviations when the learner's memory first filled; 0 until then. */
  readonly floors: Float64Array;
}

/** The most samples that a learner keeps. */
export const KEPT_SAMPLES = 1024;
// Keeping at least this share of new samples lets the memory follow a stream that changes.
const LEAST_KEPT_SHARE = 1 / 8;
const SAMPLES_BETWEEN_CHECKS = 512;
const TAIL_SHARE = 0.02;
const TAIL_REACH = 2;
const TOLERATED_RATIO = 2;

/** A number in [0, 1) that looks random, so that there is no generator's state to save. */
function scramble(count: number, seed: number): number {
  let bits = Math.imul(count, 0x9e3779b1) ^ Math.imul(seed, 0x27d4eb2f);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Reservoir sampling that keeps time order. `count` includes the new sample. */
export function remember(
  kept: Float64Array[],
  sample: Float64Array,
  { count, seed, surely }: { count: number; seed: number; surely: boolean },
): void {
  if (kept.length === KEPT_SAMPLES) {
    const slots = surely ? KEPT_SAMPLES : Math.min(count, KEPT_SAMPLES / LEAST_KEPT_SHARE);
    const slot = Math.floor(scramble(count, seed) * slots);
    if (slot >= KEPT_SAMPLES) return;
    kept.splice(slot, 1);
  }
  kept.push(sample);
}

/** Whether the scale is judged anew at this sample: often at first, then at even intervals. */
export function isCheckpoint(count: number): boolean {
  return (count & (count - 1)) === 0 || count % SAMPLES_BETWEEN_CHECKS === 0;
}

/** The mean and deviation, with values far beyond the bulk drawn in, so that a glitch sets no scale. */
function robustMoments(values: Float64Array) {
  const tail = Math.floor(TAIL_SHARE * values.sort().length);
  const [low, high] = [values[tail], values[values.length - 1 - tail]];
  const reach = high > low ? TAIL_REACH * (high - low) : Infinity;
  return moments(values.map((value) => Math.min(Math.max(value, low - reach), high + reach)));
}

/** Gauges the first `columns` columns. A stream that settles down keeps its earlier scale. */
export function gaugeOf(kept: readonly Float64Array[], columns: number, last?: Gauge): Gauge {
  const [means, deviations] = [new Float64Array(columns), new Float64Array(columns)];
  const floors = last?.floors ?? new Float64Array(columns);
  const values = new Float64Array(kept.length);
  for (let j = 0; j < columns; j++) {
    for (let i = 0; i < kept.length; i++) values[i] = kept[i][j];
    const { mean, deviation } = robustMoments(values);
    means[j] = mean;
    deviations[j] = Math.max(deviation, floors[j]) || (last?.deviations[j] ?? 0);
  }
  return { means, deviations, floors };
}

export function hasChanged(before: Gauge, after: Gauge): boolean {
  return after.deviations.some(
    (now, j) =>
      now > TOLERATED_RATIO * before.deviations[j] || TOLERATED_RATIO * now < before.deviations[j],
  );
}

/** Whether the sample is the first to differ in some column. */
export function breaksConstant({ means, deviations }: Gauge, sample: Float64Array): boolean {
  for (let j = 0; j < means.length; j++) {
    if (deviations[j] === 0 && sample[j] !== means[j]) return true;
  }
  return false;
}
