// Tiles of t = distance² / width². Units come in panels of four: their coordinates input by
// input, then their squared norms, then their 1 / width².
import { addProduct } from "./lanes";

const MOST_SUBTRACTED_INPUTS: usize = 4;
// |x|² - 2 x·c + |c|² has lost ten bits by the time it is this small beside |x|² + |c|².
const CANCELLED: f64 = 1.0 / 1024;

// @ts-ignore: decorator
@inline function addTerm(sum: v128, x: v128, center: v128, subtract: bool): v128 {
  if (!subtract) return addProduct(sum, x, center);
  const difference = f64x2.sub(x, center);
  return addProduct(sum, difference, difference);
}

function squaredNorm(row: usize, rowBytes: usize): f64 {
  let sum: f64 = 0;
  for (let k: usize = 0; k < rowBytes; k += 8) sum += load<f64>(row + k) * load<f64>(row + k);
  return sum;
}

/** Stores two values of t, and returns a mask of those that cancelled, which it stores as all ones. */
// @ts-ignore: decorator
@inline function storePair(out: usize, sum: v128, norm: f64, footer: usize, subtract: bool): v128 {
  if (subtract) {
    v128.store(out, f64x2.mul(sum, v128.load(footer, 32)));
    return f64x2.splat(0);
  }
  const norms = f64x2.add(f64x2.splat(norm), v128.load(footer));
  const squared = f64x2.sub(norms, f64x2.add(sum, sum));
  const cancelled = f64x2.lt(squared, f64x2.mul(norms, f64x2.splat(CANCELLED)));
  v128.store(out, v128.or(cancelled, f64x2.mul(squared, v128.load(footer, 32))));
  return cancelled;
}

// @ts-ignore: decorator
@inline function storeRow(out: usize, low: v128, high: v128, norm: f64, footer: usize, subtract: bool): v128 {
  return v128.or(storePair(out, low, norm, footer, subtract), storePair(out + 16, high, norm, footer + 16, subtract));
}

function recomputeCancelled(out: usize, step: usize, x: usize, rows: usize, rowBytes: usize, panel: usize): void {
  for (; rows > 0; rows--, out += step, x += rowBytes) {
    for (let lane: usize = 0; lane < 32; lane += 8) {
      if (load<i64>(out + lane) != -1) continue;
      let sum: f64 = 0;
      for (let k: usize = 0; k < rowBytes; k += 8) {
        const difference = load<f64>(x + k) - load<f64>(panel + 4 * k + lane);
        sum += difference * difference;
      }
      store<f64>(out + lane, sum * load<f64>(panel + 4 * rowBytes + lane, 32));
    }
  }
}

// @ts-ignore: decorator
@inline function fourRows(out: usize, step: usize, x: usize, rowBytes: usize, panel: usize, subtract: bool): void {
  const zero = f64x2.splat(0), x1 = x + rowBytes, x2 = x1 + rowBytes, x3 = x2 + rowBytes;
  const norm0 = subtract ? 0 : squaredNorm(x, rowBytes), norm1 = subtract ? 0 : squaredNorm(x1, rowBytes);
  const norm2 = subtract ? 0 : squaredNorm(x2, rowBytes), norm3 = subtract ? 0 : squaredNorm(x3, rowBytes);
  for (const end = out + step; out < end; out += 32) {
    let a0 = zero, a1 = zero, b0 = zero, b1 = zero, c0 = zero, c1 = zero, d0 = zero, d1 = zero;
    let at = panel;
    for (let k: usize = 0; k < rowBytes; k += 8, at += 32) {
      const low = v128.load(at), high = v128.load(at, 16);
      let value = v128.load64_splat(x + k);
      a0 = addTerm(a0, value, low, subtract);
      a1 = addTerm(a1, value, high, subtract);
      value = v128.load64_splat(x1 + k);
      b0 = addTerm(b0, value, low, subtract);
      b1 = addTerm(b1, value, high, subtract);
      value = v128.load64_splat(x2 + k);
      c0 = addTerm(c0, value, low, subtract);
      c1 = addTerm(c1, value, high, subtract);
      value = v128.load64_splat(x3 + k);
      d0 = addTerm(d0, value, low, subtract);
      d1 = addTerm(d1, value, high, subtract);
    }
    let cancelled = storeRow(out, a0, a1, norm0, at, subtract);
    cancelled = v128.or(cancelled, storeRow(out + step, b0, b1, norm1, at, subtract));
    cancelled = v128.or(cancelled, storeRow(out + 2 * step, c0, c1, norm2, at, subtract));
    cancelled = v128.or(cancelled, storeRow(out + 3 * step, d0, d1, norm3, at, subtract));
    if (!subtract && v128.any_true(cancelled)) recomputeCancelled(out, step, x, 4, rowBytes, panel);
    panel = at + 64;
  }
}

// @ts-ignore: decorator
@inline function oneRow(out: usize, step: usize, x: usize, rowBytes: usize, panel: usize, subtract: bool): void {
  const norm = subtract ? 0 : squaredNorm(x, rowBytes);
  for (const end = out + step; out < end; out += 32) {
    let low = f64x2.splat(0), high = low;
    let at = panel;
    for (let k: usize = 0; k < rowBytes; k += 8, at += 32) {
      const value = v128.load64_splat(x + k);
      low = addTerm(low, value, v128.load(at), subtract);
      high = addTerm(high, value, v128.load(at, 16), subtract);
    }
    const cancelled = storeRow(out, low, high, norm, at, subtract);
    if (!subtract && v128.any_true(cancelled)) recomputeCancelled(out, step, x, 1, rowBytes, panel);
    panel = at + 64;
  }
}

/** Fills `rows` by `units` (a multiple of 4). A row's result does not depend on the other rows. */
export function squaredDistances(out: usize, x: usize, rows: usize, inputs: usize, panels: usize, units: usize): void {
  const step = units << 3, rowBytes = inputs << 3, subtract = inputs <= MOST_SUBTRACTED_INPUTS;
  for (; rows >= 4; rows -= 4, out += 4 * step, x += 4 * rowBytes) {
    if (subtract) fourRows(out, step, x, rowBytes, panels, true);
    else fourRows(out, step, x, rowBytes, panels, false);
  }
  for (; rows > 0; rows--, out += step, x += rowBytes) {
    if (subtract) oneRow(out, step, x, rowBytes, panels, true);
    else oneRow(out, step, x, rowBytes, panels, false);
  }
}
