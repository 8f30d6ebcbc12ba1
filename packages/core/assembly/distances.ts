// Tiles of t = distance² / width². Units come in panels of four: their coordinates input by
// input, then -|c|² / 2, then their 1 / width².
//
// With few inputs, differences are squared. With many, the square is expanded:
// x·c - |x|² / 2 - |c|² / 2 is -distance² / 2.
import { addProduct } from "./lanes";

const MOST_SUBTRACTED_INPUTS: usize = 4;
// The expanded form has lost ten bits by the time it is this small beside |x|² / 2.
const CANCELLED: f64 = 1.0 / 512;

// @ts-ignore: decorator
@inline function addTerm(sum: v128, x: v128, center: v128, subtract: bool): v128 {
  if (!subtract) return addProduct(sum, x, center);
  const difference = f64x2.sub(x, center);
  return addProduct(sum, difference, difference);
}

/** -|x|² / 2, which only the expanded form needs. */
// @ts-ignore: decorator
@inline function baseOf(row: usize, rowBytes: usize, subtract: bool): f64 {
  let sum: f64 = 0;
  for (let k: usize = 0; !subtract && k < rowBytes; k += 8) sum += load<f64>(row + k) * load<f64>(row + k);
  return -0.5 * sum;
}

// @ts-ignore: decorator
@inline function startSum(base: f64, footer: usize, subtract: bool): v128 {
  return subtract ? f64x2.splat(0) : f64x2.add(f64x2.splat(base), v128.load(footer));
}

// @ts-ignore: decorator
@inline function factorAt(footer: usize, minusTwo: v128, subtract: bool): v128 {
  return subtract ? v128.load(footer, 32) : f64x2.mul(minusTwo, v128.load(footer, 32));
}

// @ts-ignore: decorator
@inline function storeRow(out: usize, low: v128, high: v128, lowFactor: v128, highFactor: v128): void {
  v128.store(out, f64x2.mul(low, lowFactor));
  v128.store(out, f64x2.mul(high, highFactor), 16);
}

// @ts-ignore: decorator
@inline function cancelledIn(low: v128, high: v128, limit: f64): v128 {
  return f64x2.gt(f64x2.pmax(low, high), f64x2.splat(limit));
}

/** Redoes a row's four values by subtraction, if any has cancelled. */
function redoCancelled(out: usize, x: usize, rowBytes: usize, panel: usize, low: v128, high: v128, limit: f64): void {
  if (v128.any_true(cancelledIn(low, high, limit))) subtractRows(out, x, 1, rowBytes, panel, 32);
}

// @ts-ignore: decorator
@inline function fourRows(out: usize, step: usize, x: usize, rowBytes: usize, panel: usize, subtract: bool): void {
  const x1 = x + rowBytes, x2 = x1 + rowBytes, x3 = x2 + rowBytes, minusTwo = f64x2.splat(-2);
  const base0 = baseOf(x, rowBytes, subtract), base1 = baseOf(x1, rowBytes, subtract);
  const base2 = baseOf(x2, rowBytes, subtract), base3 = baseOf(x3, rowBytes, subtract);
  const limit0 = CANCELLED * base0, limit1 = CANCELLED * base1, limit2 = CANCELLED * base2, limit3 = CANCELLED * base3;
  for (const end = out + step; out < end; out += 32, panel += 4 * rowBytes + 64) {
    const footer = panel + 4 * rowBytes;
    let a0 = startSum(base0, footer, subtract), a1 = startSum(base0, footer + 16, subtract);
    let b0 = startSum(base1, footer, subtract), b1 = startSum(base1, footer + 16, subtract);
    let c0 = startSum(base2, footer, subtract), c1 = startSum(base2, footer + 16, subtract);
    let d0 = startSum(base3, footer, subtract), d1 = startSum(base3, footer + 16, subtract);
    for (let at = panel, k: usize = 0; at != footer; k += 8, at += 32) {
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
    const low = factorAt(footer, minusTwo, subtract), high = factorAt(footer + 16, minusTwo, subtract);
    storeRow(out, a0, a1, low, high);
    storeRow(out + step, b0, b1, low, high);
    storeRow(out + 2 * step, c0, c1, low, high);
    storeRow(out + 3 * step, d0, d1, low, high);
    if (subtract) continue;
    const first = v128.or(cancelledIn(a0, a1, limit0), cancelledIn(b0, b1, limit1));
    if (!v128.any_true(v128.or(first, v128.or(cancelledIn(c0, c1, limit2), cancelledIn(d0, d1, limit3))))) continue;
    redoCancelled(out, x, rowBytes, panel, a0, a1, limit0);
    redoCancelled(out + step, x1, rowBytes, panel, b0, b1, limit1);
    redoCancelled(out + 2 * step, x2, rowBytes, panel, c0, c1, limit2);
    redoCancelled(out + 3 * step, x3, rowBytes, panel, d0, d1, limit3);
  }
}

// @ts-ignore: decorator
@inline function oneRow(out: usize, step: usize, x: usize, rowBytes: usize, panel: usize, subtract: bool): void {
  const base = baseOf(x, rowBytes, subtract), minusTwo = f64x2.splat(-2);
  for (const end = out + step; out < end; out += 32, panel += 4 * rowBytes + 64) {
    const footer = panel + 4 * rowBytes;
    let low = startSum(base, footer, subtract), high = startSum(base, footer + 16, subtract);
    for (let at = panel, k: usize = 0; at != footer; k += 8, at += 32) {
      const value = v128.load64_splat(x + k);
      low = addTerm(low, value, v128.load(at), subtract);
      high = addTerm(high, value, v128.load(at, 16), subtract);
    }
    storeRow(out, low, high, factorAt(footer, minusTwo, subtract), factorAt(footer + 16, minusTwo, subtract));
    if (!subtract && v128.any_true(cancelledIn(low, high, CANCELLED * base))) subtractRows(out, x, 1, rowBytes, panel, 32);
  }
}

// @ts-ignore: decorator
@inline function allRows(out: usize, x: usize, rows: usize, rowBytes: usize, panels: usize, step: usize, subtract: bool): void {
  for (; rows >= 4; rows -= 4, out += 4 * step, x += 4 * rowBytes) fourRows(out, step, x, rowBytes, panels, subtract);
  for (; rows > 0; rows--, out += step, x += rowBytes) oneRow(out, step, x, rowBytes, panels, subtract);
}

// Side by side in one function, the optimizer would merge the two forms and test the flag at every term.
function subtractRows(out: usize, x: usize, rows: usize, rowBytes: usize, panels: usize, step: usize): void {
  allRows(out, x, rows, rowBytes, panels, step, true);
}

/** Fills `rows` by `units` (a multiple of 4). A row's result does not depend on the other rows. */
export function squaredDistances(out: usize, x: usize, rows: usize, inputs: usize, panels: usize, units: usize): void {
  if (inputs <= MOST_SUBTRACTED_INPUTS) subtractRows(out, x, rows, inputs << 3, panels, units << 3);
  else allRows(out, x, rows, inputs << 3, panels, units << 3, false);
}
