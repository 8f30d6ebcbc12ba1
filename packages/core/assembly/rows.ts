// Matrix-vector products and copies. Loops list their last sums first: Node 20 updates them in that
// order, and runs out of registers if the loads come in another.
import { addLanes, addProduct, addToValue } from "./lanes";

// @ts-ignore: decorator
@inline function finishDot(low: v128, high: v128, row: usize, vector: usize, from: usize, end: usize): f64 {
  let sum = addLanes(f64x2.add(low, high));
  for (let k = from; k < end; k += 8) sum += load<f64>(row + k) * load<f64>(vector + k);
  return sum;
}

/** out[i] += factor * (row i · vector). A row's result does not depend on the other rows. */
export function dotRows(out: usize, outStep: usize, rows: usize, rowStep: usize, count: usize, vector: usize, length: usize, factor: f64): void {
  const step = rowStep << 3, next = outStep << 3, end = length << 3, whole = end & ~31;
  const zero = f64x2.splat(0);
  for (; count >= 4; count -= 4, rows += 4 * step, out += 4 * next) {
    const row1 = rows + step, row2 = row1 + step, row3 = row2 + step;
    let a0 = zero, a1 = zero, b0 = zero, b1 = zero, c0 = zero, c1 = zero, d0 = zero, d1 = zero;
    for (let k: usize = 0; k < whole; k += 32) {
      const low = v128.load(vector + k), high = v128.load(vector + k, 16);
      d0 = addProduct(d0, low, v128.load(row3 + k));
      d1 = addProduct(d1, high, v128.load(row3 + k, 16));
      c0 = addProduct(c0, low, v128.load(row2 + k));
      c1 = addProduct(c1, high, v128.load(row2 + k, 16));
      b0 = addProduct(b0, low, v128.load(row1 + k));
      b1 = addProduct(b1, high, v128.load(row1 + k, 16));
      a0 = addProduct(a0, low, v128.load(rows + k));
      a1 = addProduct(a1, high, v128.load(rows + k, 16));
    }
    addToValue(out, factor * finishDot(a0, a1, rows, vector, whole, end));
    addToValue(out + next, factor * finishDot(b0, b1, row1, vector, whole, end));
    addToValue(out + 2 * next, factor * finishDot(c0, c1, row2, vector, whole, end));
    addToValue(out + 3 * next, factor * finishDot(d0, d1, row3, vector, whole, end));
  }
  for (; count > 0; count--, rows += step, out += next) {
    let low = zero, high = zero;
    for (let k: usize = 0; k < whole; k += 32) {
      low = addProduct(low, v128.load(vector + k), v128.load(rows + k));
      high = addProduct(high, v128.load(vector + k, 16), v128.load(rows + k, 16));
    }
    addToValue(out, factor * finishDot(low, high, rows, vector, whole, end));
  }
}

// @ts-ignore: decorator
@inline function blend(address: usize, keep: v128, factor: v128, sum: v128): void {
  v128.store(address, addProduct(f64x2.mul(keep, v128.load(address)), factor, sum));
}

/** out = keep * out + factor * Σ coefficients[i] * row i. */
export function combineRows(out: usize, keep: f64, rows: usize, rowStep: usize, count: usize, coefficients: usize, coefficientStep: usize, length: usize, factor: f64): void {
  const step = rowStep << 3, next = coefficientStep << 3, end = length << 3;
  const zero = f64x2.splat(0);
  let k: usize = 0;
  for (; k + 128 <= end; k += 128) {
    let s0 = zero, s1 = zero, s2 = zero, s3 = zero, s4 = zero, s5 = zero, s6 = zero, s7 = zero;
    for (let i = count, row = rows + k, at = coefficients; i > 0; i--, row += step, at += next) {
      const c = v128.load64_splat(at);
      s7 = addProduct(s7, c, v128.load(row, 112));
      s6 = addProduct(s6, c, v128.load(row, 96));
      s5 = addProduct(s5, c, v128.load(row, 80));
      s4 = addProduct(s4, c, v128.load(row, 64));
      s3 = addProduct(s3, c, v128.load(row, 48));
      s2 = addProduct(s2, c, v128.load(row, 32));
      s1 = addProduct(s1, c, v128.load(row, 16));
      s0 = addProduct(s0, c, v128.load(row));
    }
    const keeps = f64x2.splat(keep), factors = f64x2.splat(factor);
    blend(out + k, keeps, factors, s0);
    blend(out + k + 16, keeps, factors, s1);
    blend(out + k + 32, keeps, factors, s2);
    blend(out + k + 48, keeps, factors, s3);
    blend(out + k + 64, keeps, factors, s4);
    blend(out + k + 80, keeps, factors, s5);
    blend(out + k + 96, keeps, factors, s6);
    blend(out + k + 112, keeps, factors, s7);
  }
  for (; k + 32 <= end; k += 32) {
    let low = zero, high = zero;
    for (let i = count, row = rows + k, at = coefficients; i > 0; i--, row += step, at += next) {
      const c = v128.load64_splat(at);
      low = addProduct(low, c, v128.load(row));
      high = addProduct(high, c, v128.load(row, 16));
    }
    blend(out + k, f64x2.splat(keep), f64x2.splat(factor), low);
    blend(out + k + 16, f64x2.splat(keep), f64x2.splat(factor), high);
  }
  for (; k < end; k += 8) {
    let sum: f64 = 0;
    for (let i = count, row = rows + k, at = coefficients; i > 0; i--, row += step, at += next) {
      sum += load<f64>(at) * load<f64>(row);
    }
    store<f64>(out + k, keep * load<f64>(out + k) + factor * sum);
  }
}

/** Copies a block into rows that are contiguous; the source's steps may transpose it. */
export function copyBlock(out: usize, outStep: usize, source: usize, rowStep: usize, columnStep: usize, rows: usize, columns: usize): void {
  const end = columns << 3;
  for (; rows > 0; rows--, out += outStep << 3, source += rowStep << 3) {
    let k: usize = 0;
    if (columnStep == 1) for (; k + 16 <= end; k += 16) v128.store(out + k, v128.load(source + k));
    for (; k < end; k += 8) store<f64>(out + k, load<f64>(source + k * columnStep));
  }
}

/** The index of the first of the least of `count` values. */
export function indexOfLeast(values: usize, count: usize): usize {
  const end = count << 3;
  let low = f64x2.splat(Infinity), high = low;
  let k: usize = 0;
  for (; k + 32 <= end; k += 32) {
    low = f64x2.pmin(low, v128.load(values + k));
    high = f64x2.pmin(high, v128.load(values + k, 16));
  }
  for (; k < end; k += 8) low = f64x2.pmin(low, v128.load64_splat(values + k));
  low = f64x2.pmin(low, high);
  const least = min(f64x2.extract_lane(low, 0), f64x2.extract_lane(low, 1)), both = f64x2.splat(least);
  for (k = 0; k + 32 < end; k += 32) {
    if (v128.any_true(v128.or(f64x2.eq(both, v128.load(values + k)), f64x2.eq(both, v128.load(values + k, 16))))) break;
  }
  while (k + 8 < end && load<f64>(values + k) != least) k += 8;
  return k >> 3;
}
