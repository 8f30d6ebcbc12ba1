import { mapColumns, type Matrix } from "./matrix.js";

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** The least and the greatest value. */
export function extent(values: ArrayLike<number>): [number, number] {
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return [low, high];
}

/** The index of the first of the greatest values. */
export function indexOfMax(values: ArrayLike<number>, start = 0, end = values.length): number {
  let best = start;
  for (let i = start + 1; i < end; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** The weighted mean and standard deviation, safe from overflow; equal values give exactly 0. */
export function moments(
  values: ArrayLike<number>,
  weights?: ArrayLike<number>,
): { mean: number; deviation: number } {
  const [low, high] = extent(values);
  if (!(high > low)) return { mean: low, deviation: 0 };
  const middle = low / 2 + high / 2;
  // A power of 2 has an exact inverse, and multiplying by that is quicker than dividing.
  const scale = 2 ** clamp(Math.floor(Math.log2(high / 2 - low / 2)), -1022, 1023);
  const shrink = 1 / scale;
  const total = weights ? sum(weights) : values.length;
  let mean = 0;
  for (let i = 0; i < values.length; i++) {
    mean += (weights ? weights[i] : 1) * ((values[i] - middle) * shrink);
  }
  mean /= total;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    squares += (weights ? weights[i] : 1) * ((values[i] - middle) * shrink - mean) ** 2;
  }
  return { mean: middle + mean * scale, deviation: scale * Math.sqrt(squares / total) };
}

export function columnMoments(matrix: Matrix, weights?: Float64Array) {
  const all = mapColumns(matrix, (values) => moments(values, weights));
  return {
    means: Float64Array.from(all, ({ mean }) => mean),
    deviations: Float64Array.from(all, ({ deviation }) => deviation),
  };
}

/** The value below which `share` of the values lie, interpolating between neighbors. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (position % 1) * (sorted[Math.ceil(position)] - below);
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

/** Turns logits into probabilities, in place. Returns the logarithm of the sum of their exponentials. */
export function softmax(values: Float64Array, start = 0, end = values.length): number {
  const greatest = values[indexOfMax(values, start, end)];
  let total = 0;
  for (let k = start; k < end; k++) total += values[k] = Math.exp(values[k] - greatest);
  for (let k = start; k < end; k++) values[k] /= total;
  return greatest + Math.log(total);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The value moved by whole periods, to lie from `start` up to one period more. */
export function wrap(value: number, start: number, period: number): number {
  return value - period * Math.floor((value - start) / period);
}
