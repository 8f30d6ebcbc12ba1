// Prints a routine in any language that has loops and arrays.
import { isElement, type Call, type Element, type Expression } from "./expression.js";
import type { Routine, Statement } from "./routine.js";

export interface Syntax {
  readonly indent: string;
  /** What ends a statement. */
  readonly end: string;
  /** The line that closes a block, if any. */
  readonly close?: string;
  tableName(name: string): string;
  number(value: number): string;
  /** `terms` are the printed `operands`. */
  call(name: Call, terms: string[], operands: readonly Expression[]): string;
  choice(condition: string, then: string, otherwise: string): string;
  loop(counter: string, from: string, to: string): string;
  branch(condition: string): string;
}

const SIGNS = { add: "+", subtract: "-", multiply: "*", divide: "/" };
const NUMBERS_PER_LINE = 4;

/** The shortest digits that read back the same, never as an integer. */
export function floatLiteral(value: number): string {
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}

/** Nine digits fix a float32. */
export const singleLiteral = (value: number) =>
  floatLiteral(Number(Math.fround(value).toPrecision(9)));

/** What the languages with C's syntax share. */
export const braces = {
  indent: "  ",
  end: ";",
  close: "}",
  number: floatLiteral,
  choice: (condition: string, then: string, otherwise: string) =>
    `${condition} ? ${then} : ${otherwise}`,
  loop: (counter: string, from: string, to: string) =>
    `for (int ${counter} = ${from}; ${counter} < ${to}; ${counter}++) {`,
  branch: (condition: string) => `if (${condition}) {`,
};

export function printList(
  values: ArrayLike<number>,
  print: (value: number) => string,
  indent: string,
): string {
  const lines = [];
  for (let start = 0; start < values.length; start += NUMBERS_PER_LINE) {
    const length = Math.min(NUMBERS_PER_LINE, values.length - start);
    lines.push(indent + Array.from({ length }, (_, i) => print(values[start + i])).join(", "));
  }
  return `\n${lines.join(",\n")}\n`;
}

/** The scalar variables that the statements set. */
export function variablesOf(statements: readonly Statement[]): string[] {
  const names = statements.flatMap((statement) => {
    if ("body" in statement) return variablesOf(statement.body);
    return typeof statement.target === "string" ? [statement.target] : [];
  });
  return [...new Set(names)];
}

/** The routine's statements, indented one level. */
export function printBody({ statements, tables }: Routine, syntax: Syntax): string {
  const printElement = ({ array, index }: Element) => {
    const parts = index.strides.map(([counter, stride]) =>
      stride === 1 ? counter : `${stride} * ${counter}`,
    );
    if (index.offset !== 0 || parts.length === 0) parts.push(String(index.offset));
    return `${tables.has(array) ? syntax.tableName(array) : array}[${parts.join(" + ")}]`;
  };
  const print = (expression: Expression, nested = false): string => {
    const group = (text: string) => (nested ? `(${text})` : text);
    if (typeof expression === "string") return expression;
    if (typeof expression === "number")
      return expression < 0 ? group(syntax.number(expression)) : syntax.number(expression);
    if (isElement(expression)) return printElement(expression);
    const [operator, ...operands] = expression;
    const inner = () => operands.map((operand) => print(operand, true));
    switch (operator) {
      case "below": {
        const [value, limit, then, otherwise] = inner();
        return group(syntax.choice(`${value} < ${limit}`, then, otherwise));
      }
      case "add":
      case "subtract":
      case "multiply":
      case "divide":
        return operands.length === 1
          ? print(operands[0], nested)
          : group(inner().join(` ${SIGNS[operator]} `));
      default:
        return syntax.call(
          operator,
          operands.map((operand) => print(operand)),
          operands,
        );
    }
  };
  const printLimit = (limit: number | Element) =>
    typeof limit === "number" ? String(limit) : printElement(limit);
  const lines = (statement: Statement): string[] => {
    if (!("body" in statement)) {
      return [
        `${print(statement.target)} ${statement.kind === "set" ? "=" : "+="} ${print(statement.value)}${syntax.end}`,
      ];
    }
    const opening =
      statement.kind === "loop"
        ? syntax.loop(statement.counter, printLimit(statement.from), printLimit(statement.to))
        : syntax.branch(`${print(statement.value, true)} < ${print(statement.limit, true)}`);
    return [opening, ...block(statement.body), ...(syntax.close ? [syntax.close] : [])];
  };
  const block = (body: readonly Statement[]) =>
    body.flatMap(lines).map((line) => syntax.indent + line);
  return block(statements).join("\n");
}
