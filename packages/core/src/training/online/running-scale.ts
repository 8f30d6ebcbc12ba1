// The scale of a stream, estimated from a reservoir: a bounded random sample of it.
import { moments } from "../../base/statistics.js";

/** Where each column lies and how far it spreads; 0 for one that has not varied. */
export interface RunningScale {
  readonly means: Float64Array;
  readonly deviations: Float64Array;
  /** Lower limits for the deviations: their values when the reservoir first filled, and 0 until then. */
  readonly floors: Float64Array;
}

/** The reservoir's size, which saved states depend on. It gives a deviation to about 2%. */
export const KEPT_SAMPLES = 1024;
// Keeping at least this share of new samples lets the reservoir follow a stream that changes.
const LEAST_KEPT_SHARE = 1 / 8;
// A check sorts every column of the reservoir, which is then a small cost for each sample.
const SAMPLES_BETWEEN_CHECKS = 512;
// The bulk leaves out 2% at each end, and a glitch lies over twice the bulk's range beyond it.
const [TAIL_SHARE, TAIL_REACH] = [0.02, 2];
// Retraining forgets all but the reservoir, so it waits until a deviation has doubled or halved.
const TOLERATED_RATIO = 2;

/** A number in [0, 1) by MurmurHash3's finalizer, so that there is no generator's state to save. */
function hashToUnit(count: number, seed: number): number {
  let bits = Math.imul(count, 0x9e3779b1) ^ Math.imul(seed, 0x27d4eb2f);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Reservoir sampling (Vitter, 1985) that keeps time order. `count` includes the new sample. */
export function addToReservoir(
  kept: Float64Array[],
  sample: Float64Array,
  { count, seed, mustKeep }: { count: number; seed: number; mustKeep: boolean },
): void {
  if (kept.length === KEPT_SAMPLES) {
    const slots = mustKeep ? KEPT_SAMPLES : Math.min(count, KEPT_SAMPLES / LEAST_KEPT_SHARE);
    const slot = Math.floor(hashToUnit(count, seed) * slots);
    if (slot >= KEPT_SAMPLES) return;
    kept.splice(slot, 1);
  }
  kept.push(sample);
}

/** Whether the scale is estimated again at this sample: at powers of 2, and at even intervals. */
export function isCheckpoint(count: number): boolean {
  return (count & (count - 1)) === 0 || count % SAMPLES_BETWEEN_CHECKS === 0;
}

/** The mean and deviation, with values far beyond the bulk drawn in, so that a glitch sets no scale. */
function winsorizedMoments(values: Float64Array) {
  const tail = Math.floor(TAIL_SHARE * values.sort().length);
  const [low, high] = [values[tail], values[values.length - 1 - tail]];
  const reach = high > low ? TAIL_REACH * (high - low) : Infinity;
  return moments(values.map((value) => Math.min(Math.max(value, low - reach), high + reach)));
}

/** The scale of the first `columns` columns. A stream that goes quiet keeps its earlier scale. */
export function estimateScale(
  kept: readonly Float64Array[],
  columns: number,
  last?: RunningScale,
): RunningScale {
  const [means, deviations] = [new Float64Array(columns), new Float64Array(columns)];
  const floors = last?.floors ?? new Float64Array(columns);
  const values = new Float64Array(kept.length);
  for (let j = 0; j < columns; j++) {
    for (let i = 0; i < kept.length; i++) values[i] = kept[i][j];
    const { mean, deviation } = winsorizedMoments(values);
    means[j] = mean;
    deviations[j] = Math.max(deviation, floors[j]) || (last?.deviations[j] ?? 0);
  }
  return { means, deviations, floors };
}

export function hasDrifted(before: RunningScale, after: RunningScale): boolean {
  return after.deviations.some(
    (now, j) =>
      now > TOLERATED_RATIO * before.deviations[j] || TOLERATED_RATIO * now < before.deviations[j],
  );
}

/** Whether the sample is the first to differ in some column. */
export function breaksConstant({ means, deviations }: RunningScale, sample: Float64Array): boolean {
  for (let j = 0; j < means.length; j++) {
    if (deviations[j] === 0 && sample[j] !== means[j]) return true;
  }
  return false;
}
