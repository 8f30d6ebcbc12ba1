import { RbfError } from "../base/errors.js";
import {
  assemble,
  MOST_REGISTERS,
  type Instruction,
  type Operand,
  type Operation,
  type Program,
} from "../engine/program.js";
import { substitute, valueAt, type Expression } from "./formula.js";

const T: Operand = { register: 0, scale: 1, shift: 0 };
const LARGEST_MULTIPLIED_POWER = 1024;

const constant = (shift: number): Operand => ({ register: 0, scale: 0, shift });
const scaled = ({ register, scale, shift }: Operand, factor: number): Operand => ({
  register,
  scale: scale * factor,
  shift: shift * factor,
});

/** Turns expressions into instructions. It folds constants into operands, and shares subexpressions. */
class Compiler {
  readonly instructions: Instruction[] = [];
  readonly #done = new Map<string, Operand>();

  emit(operation: Operation, first: Operand, second = constant(0)): Operand {
    const key = JSON.stringify([operation, first, second]);
    let result = this.#done.get(key);
    if (!result) {
      const target = this.instructions.length + 1;
      this.instructions.push({ operation, target, first, second });
      this.#done.set(key, (result = { ...T, register: target }));
    }
    return result;
  }

  compile(expression: Expression): Operand {
    if (typeof expression !== "object")
      return expression === "t" ? T : constant(Number(expression));
    const [operator, ...terms] = expression;
    const operands = terms.map((term) => this.compile(term));
    const [a, b] = operands;
    switch (operator) {
      case "add":
        return operands.reduce((x, y) => this.#add(x, y));
      case "multiply":
        return operands.reduce((x, y) => this.#multiply(x, y));
      case "divide":
        return b.scale === 0 ? scaled(a, 1 / b.shift) : this.emit("divide", a, b);
      case "power":
        return this.#power(a, b.shift);
      case "step":
        return this.emit("step", a, constant(1));
      default:
        return this.emit(operator, a, b);
    }
  }

  #add(a: Operand, b: Operand): Operand {
    if (a.scale !== 0 && b.scale !== 0 && a.register !== b.register) return this.emit("add", a, b);
    const { register } = a.scale === 0 ? b : a;
    return { register, scale: a.scale + b.scale, shift: a.shift + b.shift };
  }

  #multiply(a: Operand, b: Operand): Operand {
    if (a.scale === 0) return scaled(b, a.shift);
    return b.scale === 0 ? scaled(a, b.shift) : this.emit("multiply", a, b);
  }

  #power(base: Operand, exponent: number): Operand {
    if (!Number.isInteger(2 * exponent) || Math.abs(exponent) > LARGEST_MULTIPLIED_POWER) {
      return this.emit("exp", scaled(this.emit("log", base), exponent));
    }
    if (exponent < 0) return this.emit("divide", constant(1), this.#power(base, -exponent));
    if (exponent === 0) return constant(1);
    if (exponent % 1)
      return this.#multiply(this.#power(base, exponent - 0.5), this.emit("sqrt", base));
    if (exponent % 2) return this.#multiply(this.#power(base, exponent - 1), base);
    const half = this.#power(base, exponent / 2);
    return this.#multiply(half, half);
  }
}

/** Reuses each register after its last read, which keeps a tile's working set in cache. */
function shareRegisters(instructions: readonly Instruction[], result: number): Float64Array {
  const lastUse = new Map<number, number>();
  instructions.forEach(({ first, second }, i) =>
    lastUse.set(first.register, i).set(second.register, i),
  );
  lastUse.set(0, Infinity).set(result, Infinity);
  const holders = [0];
  const placed = (operand: Operand) => ({
    ...operand,
    register: holders.indexOf(operand.register),
  });
  const shared = instructions.map(({ operation, target, first, second }, i) => {
    const operands = { first: placed(first), second: placed(second) };
    const spent = holders.findIndex((value) => (lastUse.get(value) ?? 0) <= i);
    const register = spent < 0 ? holders.length : spent;
    holders[register] = target;
    return { operation, target: register, ...operands };
  });
  if (holders.length > MOST_REGISTERS) {
    const message = "The kernel's formula is too intricate. Give it as a function.";
    throw new RbfError("too-large", message);
  }
  return assemble(shared, holders.indexOf(result));
}

/** `atZero` is used at t = 0 where the expression has no finite value there. */
export function compileExpression(expression: Expression, atZero = 0): Program {
  const compiler = new Compiler();
  let result = compiler.compile(substitute(expression, {}));
  if (!Number.isFinite(valueAt(expression, 0))) {
    result = compiler.emit("at-zero", result, constant(atZero));
  } else if (result.scale !== 1 || result.shift !== 0) result = compiler.emit("copy", result);
  return { code: shareRegisters(compiler.instructions, result.register) };
}

export function compileFunction(callback: (t: number) => number): Program {
  return {
    code: assemble([{ operation: "callback", target: 1, first: T, second: T }], 1),
    callback,
  };
}
