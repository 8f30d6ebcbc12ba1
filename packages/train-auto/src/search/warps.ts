// u = asinh((x - origin) / spread), scaled to a deviation of 1. It can be anything from a straight
// line to a logarithm, so the search may learn how far to compress an input's tails.
import type { Matrix } from "@rbf/core";
import { extent, median, moments } from "@rbf/core/fitting";
import { quantile } from "@rbf/core/internal";

/** An input that may be warped, with the warp that leaves it least skewed. */
export interface Warpable {
  readonly column: number;
  /** Values spread evenly through its sorted order, which fix the warped input's scale. */
  readonly landmarks: Float64Array;
  readonly origin: number;
  readonly spread: number;
  /** How far a step of 1 in the search moves the origin. */
  readonly stride: number;
  /** Its values are spread by factors, so that most would seem to coincide without the warp. */
  readonly isLogarithmic?: boolean;
}

export const SKEWED = 1;
// A spread of so many deviations bends an input very little.
const STRAIGHT = 3;
// Values spread evenly over 2.4 decades give this ratio; exponential ones give 1.7.
const QUARTER_RATIO = 4;

export function skewness(values: Float64Array): number {
  const { mean, deviation } = moments(values);
  return (
    values.reduce((total, value) => total + ((value - mean) / deviation) ** 3, 0) / values.length
  );
}

/** Whether the values' third quarter is far longer than their second, as on a logarithmic axis. */
export function spansDecades(values: Float64Array): boolean {
  const distinct = [...new Set(values)];
  const [lower, middle, upper] = [0.25, 0.5, 0.75].map((share) => quantile(distinct, share));
  return upper - middle > QUARTER_RATIO * (middle - lower);
}

export function guessWarp(column: number, landmarks: Float64Array): Warpable {
  if (spansDecades(landmarks)) {
    // From this far below the least value, the median is the geometric mean of the two ends.
    const [[low, high], middle] = [extent(landmarks), median([...new Set(landmarks)])];
    const knee = (middle - low) ** 2 / (high - middle);
    return {
      column,
      landmarks,
      origin: low - knee,
      spread: knee,
      stride: knee,
      isLogarithmic: true,
    };
  }
  const skew = skewness(landmarks);
  const { deviation } = moments(landmarks);
  let [origin, spread] = [median(landmarks), STRAIGHT * deviation];
  if (Math.abs(skew) > SKEWED) {
    origin = extent(landmarks)[skew > 0 ? 0 : 1];
    const least = Math.abs(median(landmarks) - origin) / 8 || deviation / 4;
    const skewLeft = () =>
      Math.sign(skew) * skewness(landmarks.map((value) => Math.asinh((value - origin) / spread)));
    while (spread > least && skewLeft() > SKEWED / 4) spread /= 2;
  }
  return { column, landmarks, origin, spread, stride: Math.min(spread, deviation) };
}

/** The warp that lies `shift` strides and `logFactor` away from the guess. */
export function createWarp(guess: Warpable, shift: number, logFactor: number) {
  const { column, landmarks, stride } = guess;
  const [origin, spread] = [guess.origin + shift * stride, guess.spread * Math.exp(logFactor)];
  const scaled = landmarks.map((value) => (value - origin) / spread);
  const values = scaled.map(Math.asinh);
  const { mean, deviation } = moments(values);

  /**
   * The derivatives with respect to `shift` and `logFactor`, given the `gradient` by the `warped` rows,
   * which were also divided by `width`. Distances ignore what moves all rows alike, and so does this.
   */
  function slopes(x: Matrix, warped: Matrix, gradient: Matrix, width: number): number[] {
    let [byOrigin, bySpread, byDeviation] = [0, 0, 0];
    const follow = (v: number, pull: number) => {
      const slope = pull / Math.sqrt(1 + v * v);
      byOrigin -= slope / spread;
      bySpread -= slope * v;
    };
    for (let at = column; at < x.data.length; at += x.columns) {
      follow((x.data[at] - origin) / spread, gradient.data[at] / (width * deviation));
      byDeviation -= (gradient.data[at] * warped.data[at]) / deviation;
    }
    scaled.forEach((v, i) =>
      follow(v, (byDeviation * (values[i] - mean)) / (deviation * scaled.length)),
    );
    return [byOrigin * stride, bySpread];
  }
  return { column, origin, spread, mean, deviation, slopes };
}
