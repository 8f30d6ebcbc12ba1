// u = asinh((x - origin) / spread), scaled to a deviation of 1. It can be anything from a straight
// line to a logarithm, so the search may learn how far to draw in an input's tails.
import { columnOf, extent, median, moments, type Matrix } from "@rbf/core/fitting";

/** An input that may be warped. */
export interface Warpable {
  readonly column: number;
  /** Values spread evenly through its sorted order, which fix the warped input's scale. */
  readonly landmarks: Float64Array;
  /** The origin and the logarithm of the spread that leave it least skewed. */
  readonly guess: readonly [number, number];
}

const MOST_LANDMARKS = 200;
const LEAST_LEVELS = 5;
const SKEWED = 1;
const STRAIGHT = Math.log(3);

function skewness(values: Float64Array): number {
  const { mean, deviation } = moments(values);
  return (
    values.reduce((total, value) => total + ((value - mean) / deviation) ** 3, 0) / values.length
  );
}

function guessWarp(values: Float64Array): [number, number] {
  const skew = skewness(values);
  const { deviation } = moments(values);
  if (Math.abs(skew) < SKEWED) return [median(values), STRAIGHT + Math.log(deviation)];
  const origin = extent(values)[skew > 0 ? 0 : 1];
  const least = Math.abs(median(values) - origin) / 8 || deviation / 4;
  let spread = 2 * deviation;
  const isSkewed = () =>
    skewness(values.map((value) => Math.asinh((value - origin) / spread))) / Math.sign(skew) >
    SKEWED / 4;
  while (spread > least && isSkewed()) spread /= 2;
  return [origin, Math.log(spread)];
}

/** Those of the listed columns that have enough different values to show a curve. */
export function findWarpables(x: Matrix, columns: readonly number[]): Warpable[] {
  return columns.flatMap((column) => {
    const sorted = columnOf(x, column).sort();
    const count = Math.min(MOST_LANDMARKS, x.rows);
    const landmarks = Float64Array.from(
      { length: count },
      (_, i) => sorted[Math.floor(((i + 0.5) * x.rows) / count)],
    );
    return new Set(landmarks).size < LEAST_LEVELS
      ? []
      : [{ column, landmarks, guess: guessWarp(landmarks) }];
  });
}

/** One warp, with the derivatives of its value with respect to the origin and the log spread. */
export function createWarp({ landmarks }: Warpable, origin: number, spread: number) {
  const scaled = landmarks.map((value) => (value - origin) / spread);
  const values = scaled.map(Math.asinh);
  const { mean, deviation } = moments(values);
  // How fast the logarithm of the deviation grows with each parameter.
  let [growthByOrigin, growthBySpread] = [0, 0];
  scaled.forEach((v, i) => {
    const share = (mean - values[i]) / Math.sqrt(1 + v * v) / (deviation ** 2 * scaled.length);
    growthByOrigin += share / spread;
    growthBySpread += share * v;
  });
  return {
    origin,
    spread,
    mean,
    deviation,
    /** Distances ignore a shift, so what moves all rows alike is left out. */
    slopes(
      x: Matrix,
      warped: Matrix,
      pulls: Matrix,
      column: number,
      width: number,
    ): [number, number] {
      let [byOrigin, bySpread] = [0, 0];
      for (let at = column; at < x.data.length; at += x.columns) {
        const v = (x.data[at] - origin) / spread;
        const steepness = 1 / (width * deviation * Math.sqrt(1 + v * v));
        byOrigin -= pulls.data[at] * (steepness / spread + warped.data[at] * growthByOrigin);
        bySpread -= pulls.data[at] * (steepness * v + warped.data[at] * growthBySpread);
      }
      return [byOrigin, bySpread];
    },
  };
}
