// Matrix products on packed panels (Goto and van de Geijn, 2008). T is the precision of the
// products; storage is always float64.
import { addToPair, addToValue } from "./lanes";

const DEPTH: usize = 128;
const PANEL_ROWS: usize = 4;
// Smaller float32 values would multiply into denormals, which are slow.
const SMALLEST_SINGLE: f64 = 1e-18;

// @ts-ignore: decorator
@inline function packPair<T>(out: usize, pair: v128): void {
  if (sizeof<T>() == 8) v128.store(out, pair);
  else {
    const kept = v128.and(pair, f64x2.gt(f64x2.abs(pair), f64x2.splat(SMALLEST_SINGLE)));
    v128.store64_lane(out, f32x4.demote_f64x2_zero(kept), 0);
  }
}

// @ts-ignore: decorator
@inline function loadPair(source: usize, step: usize): v128 {
  return v128.load64_lane(source + step, v128.load64_zero(source), 1);
}

/** Lays `count` lines out as panels of `lanes` interleaved lines, padded with zeros. */
function pack<T>(out: usize, source: usize, lineStep: usize, depthStep: usize, count: usize, depth: usize, lanes: usize): void {
  const size = sizeof<T>(), line = lineStep << 3, down = depthStep << 3, stride = lanes * size;
  const padded = ((count + lanes - 1) / lanes) * lanes;
  for (let first: usize = 0; first < padded; first += 4) {
    let to = out + (first & ~(lanes - 1)) * depth * size + (first & (lanes - 1)) * size;
    let from = source + first * line;
    if (first + 4 <= count) {
      for (let k = depth; k > 0; k--, to += stride, from += down) {
        packPair<T>(to, loadPair(from, line));
        packPair<T>(to + 2 * size, loadPair(from + 2 * line, line));
      }
    } else {
      for (let k = depth; k > 0; k--, to += stride, from += down) {
        for (let i: usize = 0; i < 4; i++) {
          store<T>(to + i * size, first + i < count ? <T>load<f64>(from + i * line) : 0);
        }
      }
    }
  }
}

// @ts-ignore: decorator
@inline function addRow<T>(out: usize, factor: v128, low: v128, high: v128): void {
  if (sizeof<T>() == 8) {
    addToPair(out, factor, low);
    addToPair(out + 16, factor, high);
  } else {
    addToPair(out, factor, f64x2.promote_low_f32x4(low));
    addToPair(out + 16, factor, f64x2.promote_low_f32x4(i64x2.shuffle(low, low, 1, 1)));
    addToPair(out + 32, factor, f64x2.promote_low_f32x4(high));
    addToPair(out + 48, factor, f64x2.promote_low_f32x4(i64x2.shuffle(high, high, 1, 1)));
  }
}

/** Four rows by two vectors, summed in registers. */
// @ts-ignore: decorator
@inline function addBlock<T>(out: usize, step: usize, a: usize, aStep: usize, b: usize, bStep: usize, depth: usize, factor: f64): void {
  const zero = f64x2.splat(0);
  let s0 = zero, s1 = zero, s2 = zero, s3 = zero, s4 = zero, s5 = zero, s6 = zero, s7 = zero;
  const end = b + depth * bStep;
  do {
    const low = v128.load(b), high = v128.load(b, 16);
    let x = v128.load_splat<T>(a);
    s0 = v128.add<T>(s0, v128.mul<T>(x, low));
    s1 = v128.add<T>(s1, v128.mul<T>(x, high));
    x = v128.load_splat<T>(a, sizeof<T>());
    s2 = v128.add<T>(s2, v128.mul<T>(x, low));
    s3 = v128.add<T>(s3, v128.mul<T>(x, high));
    x = v128.load_splat<T>(a, 2 * sizeof<T>());
    s4 = v128.add<T>(s4, v128.mul<T>(x, low));
    s5 = v128.add<T>(s5, v128.mul<T>(x, high));
    x = v128.load_splat<T>(a, 3 * sizeof<T>());
    s6 = v128.add<T>(s6, v128.mul<T>(x, low));
    s7 = v128.add<T>(s7, v128.mul<T>(x, high));
    a += aStep;
    b += bStep;
  } while (b != end);
  const factors = f64x2.splat(factor);
  addRow<T>(out, factors, s0, s1);
  addRow<T>(out + step, factors, s2, s3);
  addRow<T>(out + 2 * step, factors, s4, s5);
  addRow<T>(out + 3 * step, factors, s6, s7);
}

function multiplyPanels<T>(out: usize, step: usize, a: usize, b: usize, depth: usize, factor: f64): void {
  addBlock<T>(out, step, a, 4 * sizeof<T>(), b, 32, depth, factor);
}

/** out += factor * a' b for four columns of a, too few to repay packing. `columns` is a multiple of 4. */
export function multiplyFour(out: usize, a: usize, aStep: usize, b: usize, columns: usize, depth: usize, factor: f64): void {
  const step = columns << 3;
  for (let j: usize = 0; j < step; j += 32) addBlock<f64>(out + j, step, a, aStep << 3, b + j, step, depth, factor);
}

/** A panel that overhangs the result is summed aside, and only its inner part is added. */
function multiplyEdge<T>(out: usize, step: usize, a: usize, b: usize, depth: usize, factor: f64, rows: usize, columns: usize, spare: usize): void {
  for (let k: usize = 0; k < 256; k += 16) v128.store(spare + k, f64x2.splat(0));
  multiplyPanels<T>(spare, 64, a, b, depth, factor);
  for (let i: usize = 0; i < rows; i++) {
    for (let j: usize = 0; j < columns; j++) {
      addToValue(out + i * step + (j << 3), load<f64>(spare + (i << 6) + (j << 3)));
    }
  }
}

// @ts-ignore: decorator
@inline function multiply<T>(out: usize, outStep: usize, a: usize, aRowStep: usize, aColumnStep: usize, b: usize, bRowStep: usize, bColumnStep: usize, rows: usize, columns: usize, depth: usize, factor: f64, upperOnly: bool, scratch: usize): void {
  const size = sizeof<T>(), lanes: usize = 32 / size, step = outStep << 3;
  const packedA = scratch + 256, packedB = packedA + (rows + 8) * DEPTH * size;
  for (let start: usize = 0; start < depth; start += DEPTH) {
    const part = min(DEPTH, depth - start);
    pack<T>(packedA, a + ((start * aColumnStep) << 3), aRowStep, aColumnStep, rows, part, PANEL_ROWS);
    pack<T>(packedB, b + ((start * bRowStep) << 3), bColumnStep, bRowStep, columns, part, lanes);
    for (let i: usize = 0; i < rows; i += PANEL_ROWS) {
      const panelA = packedA + i * part * size;
      for (let j: usize = upperOnly ? i & ~(lanes - 1) : 0; j < columns; j += lanes) {
        const to = out + i * step + (j << 3), panelB = packedB + j * part * size;
        if (i + PANEL_ROWS <= rows && j + lanes <= columns) multiplyPanels<T>(to, step, panelA, panelB, part, factor);
        else multiplyEdge<T>(to, step, panelA, panelB, part, factor, min(PANEL_ROWS, rows - i), min(lanes, columns - j), scratch);
      }
    }
  }
}

/** out += factor * a b. With `upperOnly`, what lies below the diagonal is left unspecified. */
export function multiplyDouble(out: usize, outStep: usize, a: usize, aRowStep: usize, aColumnStep: usize, b: usize, bRowStep: usize, bColumnStep: usize, rows: usize, columns: usize, depth: usize, factor: f64, upperOnly: bool, scratch: usize): void {
  multiply<f64>(out, outStep, a, aRowStep, aColumnStep, b, bRowStep, bColumnStep, rows, columns, depth, factor, upperOnly, scratch);
}

/** The same with float32 products: twice as fast, for factors that are refined afterwards. */
export function multiplySingle(out: usize, outStep: usize, a: usize, aRowStep: usize, aColumnStep: usize, b: usize, bRowStep: usize, bColumnStep: usize, rows: usize, columns: usize, depth: usize, factor: f64, upperOnly: bool, scratch: usize): void {
  multiply<f32>(out, outStep, a, aRowStep, aColumnStep, b, bRowStep, bColumnStep, rows, columns, depth, factor, upperOnly, scratch);
}
