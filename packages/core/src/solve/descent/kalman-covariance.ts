import { Resident } from "../../engine/resident.js";

const triangular = (size: number) => (size * (size + 1)) / 2;

/**
 * The covariance P of a Kalman filter whose parameters come and go. Only its lower triangle is
 * kept, and each rank-one downdate is deferred to the next measurement, so that both take one pass.
 */
export class Covariance {
  #size = 0;
  /** The size rounded up to whole pairs. */
  #padded = 0;
  /** A measurement's slopes a, then P a, the v of the waiting P -= v v', and the triangle. */
  #memory = new Resident(new Float64Array());

  /** From what `packed` returned; by default with no parameters. */
  constructor(size = 0, packed: Float64Array = new Float64Array()) {
    this.#replace(size).set(packed);
  }

  get size(): number {
    return this.#size;
  }

  /** The rows of the lower triangle, one after another, as a copy. */
  packed(): Float64Array {
    const { values } = this.#memory;
    const waiting = values.subarray(2 * this.#padded);
    const packed = values.slice(3 * this.#padded, 3 * this.#padded + triangular(this.#size));
    for (let i = 0, at = 0; i < this.#size; i++, at++) {
      for (let j = 0; j < i; j++) packed[at++] -= waiting[i] * waiting[j];
    }
    return packed;
  }

  /** Adds independent parameters at the end. */
  append(count: number, variance: number): void {
    const [size, before] = [this.#size, this.packed()];
    const after = this.#replace(size + count);
    after.set(before);
    for (let i = size; i < size + count; i++) after[triangular(i) + i] = variance;
  }

  remove(start: number, count: number): void {
    const [size, before, end] = [this.#size, this.packed(), start + count];
    const after = this.#replace(size - count);
    after.set(before.subarray(0, triangular(start)));
    for (let i = end; i < size; i++) {
      const row = before.subarray(triangular(i), triangular(i + 1));
      after.set(row.subarray(0, start), triangular(i - count));
      after.set(row.subarray(end), triangular(i - count) + start);
    }
  }

  /** Adds `drift` to each variance that is below `ceiling`. */
  loosen(drift: number, ceiling: number): void {
    const { values } = this.#memory;
    for (let i = 0, at = 3 * this.#padded; i < this.#size; i++, at += i + 1) {
      if (values[at] < ceiling) values[at] += drift;
    }
  }

  /**
   * Takes in a measurement with these slopes and this variance. Writes the gain: how far each
   * parameter should move for an error of 1.
   */
  measure(slopes: Float64Array, noise: number, gain: Float64Array): void {
    const simd = this.#memory.open();
    const { values } = this.#memory;
    const [size, padded] = [this.#size, this.#padded];
    for (let i = 0; i < size; i++) values[i] = slopes[i];
    values.fill(0, padded, 2 * padded);
    const [start, step] = [values.byteOffset, 8 * padded];
    simd.downdateAndMultiply(start + step, start + 3 * step, start + 2 * step, start, padded);

    let variance = 0;
    for (let i = 0; i < size; i++) variance += slopes[i] * values[padded + i];
    const root = 1 / Math.sqrt(noise + Math.max(variance, 0));
    for (let i = 0, diagonal = 3 * padded; i < size; i++, diagonal += i + 1) {
      const v = values[padded + i] * root;
      gain[i] = v * root;
      values[2 * padded + i] = v;
      values[diagonal] -= v * v;
    }
  }

  /** Starts over with zeros, and returns the triangle to fill in. */
  #replace(size: number): Float64Array {
    [this.#size, this.#padded] = [size, size + (size % 2)];
    const values = new Float64Array(3 * this.#padded + triangular(this.#padded));
    this.#memory = new Resident(values);
    return values.subarray(3 * this.#padded);
  }
}
