// Which rows are fitted, how much each counts, and which are held out.
import type { Problem, Random } from "@rbf/core";
import { pickSamples, range, sum, type Groups, type Samples } from "@rbf/core/fitting";

/** Each row counts `factor` times as much as the next. Rows too old to count at all are dropped. */
export function forgetOldRows({ x, y, weights }: Problem, factor: number) {
  const all = range(x.rows);
  if (factor === 1) return { rows: all, samples: { x, y, weights } };
  const memory = (row: number) => factor ** (x.rows - 1 - row);
  const rows = all.filter((row) => memory(row) > Number.EPSILON);
  const faded = Float64Array.from(all, (row) => memory(row) * (weights?.[row] ?? 1));
  return { rows, samples: pickSamples({ x, y, weights: faded }, rows) };
}

/** A random division that keeps equal rows together, since a twin would give away the answer. */
export function holdOut({ count, groupOf }: Groups, share: number, random: Random) {
  const isHeld = new Uint8Array(count);
  const size = Math.min(Math.ceil(share * count), count - 1);
  for (const group of random.sample(count, size)) isHeld[group] = 1;
  const rows = range(groupOf.length);
  return {
    fitted: rows.filter((row) => !isHeld[groupOf[row]]),
    held: rows.filter((row) => isHeld[groupOf[row]]),
  };
}

export function totalWeight({ x, weights }: Samples): number {
  return weights ? sum(weights) : x.rows;
}
