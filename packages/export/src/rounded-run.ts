// Runs a routine as float32 hardware would.
import { isElement, type Element, type Expression } from "./expression.js";
import type { Routine, Statement } from "./routine.js";

const OPERATIONS = {
  add: (a: number, b: number) => a + b,
  subtract: (a: number, b: number) => a - b,
  multiply: (a: number, b: number) => a * b,
  divide: (a: number, b: number) => a / b,
  power: Math.pow,
};

/** The routine's outputs, with every number and result rounded to float32. */
export function runRounded(routine: Routine, inputs: Float64Array): number[] {
  const outputs: number[] = [];
  const variables = new Map<string, number>();
  const arrays = new Map<string, Record<number, number>>(Object.entries({ inputs, outputs }));
  for (const [name, { values }] of routine.tables) arrays.set(name, values);
  for (const name of routine.arrays.keys()) arrays.set(name, []);
  const position = ({ index }: Element) =>
    index.strides.reduce(
      (sum, [counter, stride]) => sum + stride * variables.get(counter)!,
      index.offset,
    );
  const value = (expression: Expression): number => {
    if (typeof expression === "number") return Math.fround(expression);
    if (typeof expression === "string") return variables.get(expression)!;
    if (isElement(expression))
      return Math.fround(arrays.get(expression.array)![position(expression)]);
    const [operator, ...operands] = expression;
    if (operator === "below")
      return value(operands[value(operands[0]) < value(operands[1]) ? 2 : 3]);
    const terms = operands.map(value);
    if (operator in OPERATIONS)
      return terms.reduce((a, b) => Math.fround(OPERATIONS[operator as "add"](a, b)));
    return Math.fround(Math[operator as "max"](...terms));
  };
  const execute = (statement: Statement): void => {
    if (statement.kind === "loop") {
      for (let i = value(statement.from); i < value(statement.to); i++) {
        variables.set(statement.counter, i);
        statement.body.forEach(execute);
      }
    } else if (statement.kind === "if-below") {
      if (value(statement.value) < value(statement.limit)) statement.body.forEach(execute);
    } else {
      const { kind, target } = statement;
      const result = value(kind === "set" ? statement.value : ["add", target, statement.value]);
      if (typeof target === "string") variables.set(target, result);
      else arrays.get(target.array)![position(target)] = result;
    }
  };
  routine.statements.forEach(execute);
  return outputs;
}
