// Whether a model survives float32, found by running its routine with every result rounded.
import { createRandom, describeUnits, RbfError, type Model, type ModelDefinition } from "@rbf/core";
import { columnOf, createMatrix, extent, rowOf } from "@rbf/core/fitting";
import { isElement, type Element, type Expression } from "./expression.js";
import { buildRoutine, type Routine, type Statement } from "./routine.js";

/** The error allowed, as a share of an input's or an output's range. */
const TOLERANCE = 1e-3;
const MOST_PROBES = 200;
const LEAST_PROBES = 16;
const PROBED_NUMBERS = 1e6;

const OPERATIONS = {
  add: (a: number, b: number) => a + b,
  subtract: (a: number, b: number) => a - b,
  multiply: (a: number, b: number) => a * b,
  divide: (a: number, b: number) => a / b,
  power: Math.pow,
};

/** Runs a routine, passing every number through `round`. */
function run(routine: Routine, inputs: Float64Array, round: (value: number) => number): number[] {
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
    if (typeof expression === "number") return round(expression);
    if (typeof expression === "string") return variables.get(expression)!;
    if (isElement(expression)) return round(arrays.get(expression.array)![position(expression)]);
    const [operator, ...operands] = expression;
    if (operator === "below")
      return value(operands[value(operands[0]) < value(operands[1]) ? 2 : 3]);
    const terms = operands.map(value);
    if (operator in OPERATIONS)
      return terms.reduce((a, b) => round(OPERATIONS[operator as "add"](a, b)));
    return round(Math[operator as "max"](...terms));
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

/** Rows within the training ranges: at units' centers, where the model is not flat, and between. */
function probeRows(model: Model, count: number) {
  const { columns, ranges } = model.definition;
  const random = createRandom(1);
  const units = describeUnits(model);
  const probes = createMatrix(count, columns.length);
  for (let i = 0; i < count; i++) {
    const center = i % 2 === 0 ? units[random.integer(units.length)]?.center : undefined;
    ranges.forEach(([low, high], j) => {
      const value = center ? Math.min(Math.max(center[j], low), high) : random.uniform(low, high);
      probes.data[i * columns.length + j] =
        columns[j].type === "category" ? Math.round(value) : value;
    });
  }
  return probes;
}

function requireResolvedInputs(
  { columns, ranges }: ModelDefinition,
  format: string,
  remedy: string,
): void {
  ranges.forEach(([low, high], j) => {
    const step = 2 ** (Math.floor(Math.log2(Math.max(-low, high))) - 23);
    if (high === low || step <= TOLERANCE * (high - low)) return;
    const message = `${format} cannot resolve input "${columns[j].name}": it runs from ${low} to ${high}, where float32 moves in steps of ${step}. Subtract an offset before training, or ${remedy}.`;
    throw new RbfError("unsupported", message);
  });
}

/** Refuses a model that float32 cannot reproduce. `remedy` names the way to float64. */
export function requireFloat32(model: Model, format: string, remedy: string): void {
  const { definition } = model;
  const { predictor, target } = definition;
  requireResolvedInputs(definition, format, remedy);
  const affordable = Math.floor(
    PROBED_NUMBERS / (1 + predictor.units * (predictor.inputs + predictor.outputs)),
  );
  const probes = probeRows(model, Math.min(Math.max(affordable, LEAST_PROBES), MOST_PROBES));
  const [exact, rounded] = [false, true].map((single) => {
    const routine = buildRoutine(definition, single);
    const rows = Array.from({ length: probes.rows }, (_, i) =>
      run(routine, rowOf(probes, i), single ? Math.fround : Number),
    );
    return createMatrix(probes.rows, predictor.outputs, Float64Array.from(rows.flat()));
  });
  for (let o = 0; o < predictor.outputs; o++) {
    const wanted = columnOf(exact, o);
    const [low, high] = extent(wanted);
    // Between the rows a model may swing far past its targets, which must not loosen the test.
    const spread = target.classes
      ? 1
      : Math.min(high - low, 4 * (target.transforms[0]?.spreads[o] ?? Infinity));
    const error = Math.max(...columnOf(rounded, o).map((value, i) => Math.abs(value - wanted[i])));
    if (error <= TOLERANCE * (spread || Math.abs(high))) continue;
    const message = `${format} cannot reproduce this model: in float32, "${target.names[target.classes ? 0 : o]}" is off by up to ${error.toPrecision(2)}, over 0.1% of its range. Train with more smoothing or narrower units, or ${remedy}.`;
    throw new RbfError("unsupported", message);
  }
}
