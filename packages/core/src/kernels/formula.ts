/**
 * A function of t = distance² / width², as data. A string is `"t"`, `"inputs"` (the number of
 * inputs) or the name of one of the kernel's parameters. `add` and `multiply` take any number of
 * terms. A power's exponent may not depend on t.
 *
 * @example `["exp", ["multiply", -1, "t"]]` is the Gaussian.
 */
export type Formula =
  | number
  | string
  | readonly ["add" | "multiply", Formula, ...Formula[]]
  | readonly ["divide" | "power" | "max", Formula, Formula]
  | readonly ["exp" | "log" | "sqrt", Formula];

/** A formula, or a derivative of one. `step` is 1 where its term is positive, otherwise 0. */
export type Expression = number | string | readonly [Operator, ...Expression[]];

const OPERATORS = {
  add: (...terms: number[]) => terms.reduce((a, b) => a + b),
  multiply: (...terms: number[]) => terms.reduce((a, b) => a * b),
  divide: (a: number, b: number) => a / b,
  power: Math.pow,
  max: Math.max,
  exp: Math.exp,
  log: Math.log,
  sqrt: Math.sqrt,
  step: (a: number) => (a > 0 ? 1 : 0),
};

type Operator = keyof typeof OPERATORS;

const WRITTEN_OPERATORS = ["add", "multiply", "divide", "exp", "log", "sqrt", "power", "max"];
const MOST_TERMS = 200;

/** What is wrong with a would-be formula, if anything. */
export function formulaFault(formula: unknown, names: readonly string[]): string | undefined {
  let terms = 0;
  const visit = (term: unknown): string | undefined => {
    if (++terms > MOST_TERMS) return `it has more than ${MOST_TERMS} terms`;
    if (Number.isFinite(term)) return undefined;
    if (typeof term === "string") {
      return names.includes(term) ? undefined : `"${term}" is not one of ${names.join(", ")}`;
    }
    if (!Array.isArray(term)) return `${String(term)} is not a finite number, a name or a list`;
    const [operator, ...operands] = term as unknown[];
    if (typeof operator !== "string" || !WRITTEN_OPERATORS.includes(operator)) {
      return `${JSON.stringify(operator)} is not add, multiply, divide, exp, log, sqrt, power or max`;
    }
    const wanted = OPERATORS[operator as Operator].length || Math.max(operands.length, 1);
    if (operands.length !== wanted)
      return `${operator} takes ${wanted}, not ${operands.length} terms`;
    for (const operand of operands) {
      const fault = visit(operand);
      if (fault) return fault;
    }
    const varies = operator === "power" && [operands[1]].flat(Infinity).includes("t");
    return varies ? "an exponent depends on t; use exp and log" : undefined;
  };
  return visit(formula);
}

/** Puts in the values given, and works out every part that is then constant. */
export function substitute(
  expression: Expression,
  values: Readonly<Record<string, number>>,
): Expression {
  if (typeof expression === "number") return expression;
  if (typeof expression === "string") {
    return Object.hasOwn(values, expression) ? values[expression] : expression;
  }
  const [operator, ...operands] = expression;
  const terms = operands.map((operand) => substitute(operand, values));
  if (!terms.every((term) => typeof term === "number")) return [operator, ...terms];
  return (OPERATORS[operator] as (...terms: number[]) => number)(...terms);
}

/** The value of an expression in t alone. Slow: the engine does the real work. */
export function valueAt(expression: Expression, t: number): number {
  return substitute(expression, { t }) as number;
}

function sum(...terms: Expression[]): Expression {
  const kept = terms.filter((term) => term !== 0);
  return kept.length > 1 ? ["add", ...kept] : (kept[0] ?? 0);
}

function product(...terms: Expression[]): Expression {
  return terms.includes(0) ? 0 : ["multiply", ...terms];
}

/** The derivative, with respect to t, of an expression in t alone. */
export function derivative(expression: Expression): Expression {
  if (typeof expression !== "object") return expression === "t" ? 1 : 0;
  const [operator, ...terms] = expression;
  const [a, b] = terms;
  const slopes = terms.map(derivative);
  switch (operator) {
    case "add":
      return sum(...slopes);
    case "multiply":
      return sum(...slopes.map((slope, i) => product(...terms.with(i, slope))));
    case "divide":
      return ["divide", sum(slopes[0], product(-1, expression, slopes[1])), b];
    case "power":
      return product(b, ["power", a, ["add", b, -1]], slopes[0]);
    case "max": {
      const ahead: Expression = ["step", sum(a, product(-1, b))];
      return sum(product(ahead, slopes[0]), product(sum(1, product(-1, ahead)), slopes[1]));
    }
    case "exp":
      return product(expression, slopes[0]);
    case "log":
      return ["divide", slopes[0], a];
    case "sqrt":
      return ["divide", product(0.5, slopes[0]), expression];
    case "step":
      return 0;
  }
}
