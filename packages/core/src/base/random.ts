import { mersenne } from "pure-rand/generator/mersenne";
import { range } from "./matrix.js";

/** A seeded source of random numbers. */
export interface Random {
  /** Uniform on [low, high), by default [0, 1). */
  uniform(low?: number, high?: number): number;
  /** Standard normal. */
  normal(): number;
  /** A whole number from 0 to `count` - 1. */
  integer(count: number): number;
  /** `size` different whole numbers below `count`, in random order; all of them by default. */
  sample(count: number, size?: number): Int32Array;
}

export function createRandom(seed: number): Random {
  const generator = mersenne(seed);
  const uniform = (low = 0, high = 1) => low + ((high - low) * (generator.next() >>> 0)) / 2 ** 32;
  const integer = (count: number) => Math.floor(uniform() * count);
  return {
    uniform,
    integer,
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    sample(count, size = count) {
      const indices = range(count);
      const drawn = Math.min(size, count);
      for (let i = 0; i < drawn; i++) {
        const j = i + integer(count - i);
        const chosen = indices[j];
        indices[j] = indices[i];
        indices[i] = chosen;
      }
      return drawn === count ? indices : indices.slice(0, drawn);
    },
  };
}

/** Up to `count` different indices, in order, drawn with chances in proportion to their masses. */
export function drawInProportion(masses: Float64Array, count: number, random: Random): Int32Array {
  // The least of exponential variates with these rates are such a draw (Efraimidis and Spirakis, 2006).
  // They are drawn in shuffled order, in case the masses were generated from this very seed.
  const times = new Float64Array(masses.length);
  for (const i of random.sample(masses.length))
    times[i] = -Math.log(1 - random.uniform()) / masses[i];
  const last = times.toSorted()[Math.min(count, masses.length) - 1];
  return range(masses.length)
    .filter((i) => times[i] <= last)
    .subarray(0, count);
}
