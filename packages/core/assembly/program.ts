// Runs a compiled formula over a tile, one instruction at a time. src/engine/program.ts has the format.
import { expPair, isZero, logPair } from "./elementary";
import { addProduct } from "./lanes";

// @ts-ignore: decorator
@external("env", "callback") declare function callback(out: usize, source: usize, count: usize): void;

enum Operation { End, Copy, Add, Multiply, Divide, Max, Exp, Log, Sqrt, Step, AtZero, Callback }

const INSTRUCTION_BYTES: usize = 64;

// @ts-ignore: decorator
@inline function evaluate(operation: Operation, t: usize, a: usize, aScale: v128, aShift: v128, b: usize, bScale: v128, bShift: v128, offset: usize): v128 {
  const x = addProduct(aShift, aScale, v128.load(a + offset));
  if (operation == Operation.Copy) return x;
  if (operation == Operation.Exp) return expPair(x);
  if (operation == Operation.Log) return logPair(x);
  if (operation == Operation.Sqrt) return f64x2.sqrt(x);
  if (operation == Operation.Step) return v128.and(bShift, f64x2.gt(x, f64x2.splat(0)));
  if (operation == Operation.AtZero) return v128.bitselect(bShift, x, isZero(v128.load(t + offset)));
  const y = addProduct(bShift, bScale, v128.load(b + offset));
  if (operation == Operation.Add) return f64x2.add(x, y);
  if (operation == Operation.Multiply) return f64x2.mul(x, y);
  return operation == Operation.Divide ? f64x2.div(x, y) : f64x2.pmax(x, y);
}

/** Four pairs at a time share their constants, and overlap their long chains of operations. */
// @ts-ignore: decorator
@inline function sweep(operation: Operation, instruction: usize, t: usize, out: usize, a: usize, b: usize, bytes: usize): void {
  const aScale = v128.load64_splat(instruction, 24), aShift = v128.load64_splat(instruction, 32);
  const bScale = v128.load64_splat(instruction, 48), bShift = v128.load64_splat(instruction, 56);
  let k: usize = 0;
  for (; k + 64 <= bytes; k += 64) {
    const tAt = t + k, aAt = a + k, bAt = b + k, to = out + k;
    const first = evaluate(operation, tAt, aAt, aScale, aShift, bAt, bScale, bShift, 0);
    const second = evaluate(operation, tAt, aAt, aScale, aShift, bAt, bScale, bShift, 16);
    const third = evaluate(operation, tAt, aAt, aScale, aShift, bAt, bScale, bShift, 32);
    const fourth = evaluate(operation, tAt, aAt, aScale, aShift, bAt, bScale, bShift, 48);
    v128.store(to, first);
    v128.store(to, second, 16);
    v128.store(to, third, 32);
    v128.store(to, fourth, 48);
  }
  for (; k < bytes; k += 16) v128.store(out + k, evaluate(operation, t + k, a + k, aScale, aShift, b + k, bScale, bShift, 0));
}

/** `tile` holds `count` (even) values of t, with the registers after it. Returns the result's address. */
export function runProgram(program: usize, tile: usize, count: usize): usize {
  const bytes = count << 3;
  for (; <i32>load<f64>(program) != Operation.End; program += INSTRUCTION_BYTES) {
    const out = tile + <usize>(<i32>load<f64>(program, 8)) * bytes;
    const a = tile + <usize>(<i32>load<f64>(program, 16)) * bytes;
    const b = tile + <usize>(<i32>load<f64>(program, 40)) * bytes;
    switch (<i32>load<f64>(program)) {
      case Operation.Copy: sweep(Operation.Copy, program, tile, out, a, b, bytes); break;
      case Operation.Add: sweep(Operation.Add, program, tile, out, a, b, bytes); break;
      case Operation.Multiply: sweep(Operation.Multiply, program, tile, out, a, b, bytes); break;
      case Operation.Divide: sweep(Operation.Divide, program, tile, out, a, b, bytes); break;
      case Operation.Max: sweep(Operation.Max, program, tile, out, a, b, bytes); break;
      case Operation.Exp: sweep(Operation.Exp, program, tile, out, a, b, bytes); break;
      case Operation.Log: sweep(Operation.Log, program, tile, out, a, b, bytes); break;
      case Operation.Sqrt: sweep(Operation.Sqrt, program, tile, out, a, b, bytes); break;
      case Operation.Step: sweep(Operation.Step, program, tile, out, a, b, bytes); break;
      case Operation.AtZero: sweep(Operation.AtZero, program, tile, out, a, b, bytes); break;
      case Operation.Callback: callback(out, a, count); break;
    }
  }
  return tile + <usize>(<i32>load<f64>(program, 8)) * bytes;
}
