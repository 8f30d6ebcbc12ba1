// Runs a compiled formula over a tile, one instruction at a time. src/engine/program.ts has the format.
import { expPair, isZero, logPair } from "./elementary";
import { addProduct } from "./lanes";

// @ts-ignore: decorator
@external("env", "callback") declare function callback(out: usize, source: usize, count: usize): void;

enum Operation { End, Copy, Add, Multiply, Divide, Max, Exp, Log, Sqrt, Step, AtZero, Callback }

const INSTRUCTION_BYTES: usize = 64;

// @ts-ignore: decorator
@inline function sweep(operation: Operation, instruction: usize, tile: usize, out: usize, a: usize, b: usize, bytes: usize): void {
  const aScale = v128.load64_splat(instruction, 24), aShift = v128.load64_splat(instruction, 32);
  const bScale = v128.load64_splat(instruction, 48), bShift = v128.load64_splat(instruction, 56);
  for (let k: usize = 0; k < bytes; k += 16) {
    let x = addProduct(aShift, aScale, v128.load(a + k));
    if (operation == Operation.Exp) x = expPair(x);
    else if (operation == Operation.Log) x = logPair(x);
    else if (operation == Operation.Sqrt) x = f64x2.sqrt(x);
    else if (operation == Operation.Step) x = v128.and(bShift, f64x2.gt(x, f64x2.splat(0)));
    else if (operation == Operation.AtZero) x = v128.bitselect(bShift, x, isZero(v128.load(tile + k)));
    else if (operation != Operation.Copy) {
      const y = addProduct(bShift, bScale, v128.load(b + k));
      if (operation == Operation.Add) x = f64x2.add(x, y);
      else if (operation == Operation.Multiply) x = f64x2.mul(x, y);
      else if (operation == Operation.Divide) x = f64x2.div(x, y);
      else x = f64x2.pmax(x, y);
    }
    v128.store(out + k, x);
  }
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
