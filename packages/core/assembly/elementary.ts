// exp and log by table and short polynomial (Tang, 1989 and 1990). src/engine/tables.ts writes the
// tables and constants, which are loaded from memory because V8 rebuilds a vector literal at every use.
import { addProduct } from "./lanes";

const EXP_TABLE: usize = 1024;
const LOG_TABLE: usize = 9216;

enum Constant { ExpLow, ExpHigh, Steps, Rounder, StepHigh, StepLow, Half, Sixth, Smallest, LogRounder, LogMask, TwoTo52, ExponentBias, Ln2, Third, MinusInfinity }

// @ts-ignore: decorator
@inline function constant(name: Constant): v128 {
  return v128.load((<usize>name) << 4, 256);
}

// @ts-ignore: decorator
@inline function lookUp(table: usize, indices: v128, mask: i32): v128 {
  const first = <usize>((i32x4.extract_lane(indices, 0) & mask) << 3);
  const second = <usize>((i32x4.extract_lane(indices, 2) & mask) << 3);
  return v128.load64_lane(table + second, v128.load64_zero(table + first), 1);
}

/** A mask of the values too small for `logPair` to tell from 0. */
// @ts-ignore: decorator
@inline export function isZero(x: v128): v128 {
  return f64x2.lt(x, constant(Constant.Smallest));
}

/** exp(x) = 2^(n/1024) exp(r). Below exp(-300) it is 0, so that products never go denormal. */
// @ts-ignore: decorator
@inline export function expPair(argument: v128): v128 {
  const x = f64x2.pmin(argument, constant(Constant.ExpHigh));
  const rounded = addProduct(constant(Constant.Rounder), x, constant(Constant.Steps));
  const n = f64x2.sub(rounded, constant(Constant.Rounder));
  const r = addProduct(addProduct(x, n, constant(Constant.StepHigh)), n, constant(Constant.StepLow));
  const power = i64x2.add(lookUp(EXP_TABLE, rounded, 1023), i64x2.shl(rounded, 42));
  const curve = addProduct(constant(Constant.Half), r, constant(Constant.Sixth));
  const result = addProduct(power, power, addProduct(r, f64x2.mul(r, r), curve));
  return v128.andnot(result, f64x2.lt(x, constant(Constant.ExpLow)));
}

/** log(x) = log(c) + 2 atanh((x - c) / (x + c)), where c is x rounded to ten bits. */
// @ts-ignore: decorator
@inline export function logPair(x: v128): v128 {
  const c = v128.and(i64x2.add(x, constant(Constant.LogRounder)), constant(Constant.LogMask));
  const s = f64x2.div(f64x2.sub(x, c), f64x2.add(x, c));
  const twice = f64x2.add(s, s);
  const exponent = f64x2.sub(v128.or(i64x2.shr_u(c, 52), constant(Constant.TwoTo52)), constant(Constant.ExponentBias));
  const coarse = addProduct(lookUp(LOG_TABLE, i64x2.shr_u(c, 43), 511), exponent, constant(Constant.Ln2));
  const result = f64x2.add(coarse, addProduct(twice, f64x2.mul(twice, constant(Constant.Third)), f64x2.mul(s, s)));
  // A mask of all ones is NaN, which is what a negative argument gets.
  const limit = v128.or(constant(Constant.MinusInfinity), f64x2.lt(x, f64x2.splat(0)));
  return v128.bitselect(limit, result, isZero(x));
}
