// Which inputs a grid runs along, over what range, and where the others are held.
import { RbfError, type Column, type InputColumn, type Model, type Table } from "@rbf/core";
import {
  counted,
  eastThenNorth,
  findLevel,
  findName,
  plainSpelling,
  splitAssignment,
} from "@rbf/core/internal";
import { formatNames } from "@rbf/jobs";

const MOST_POINTS = 100_000_000;
const MOST_DEFAULT_AXES = 3;
const DEFAULT_POINTS = [200, 200, 40];

export interface GridFlags {
  readonly inputs?: string[];
  readonly range?: string[];
  readonly at?: string[];
  readonly size?: number;
  readonly cellSize?: number;
}

export interface Axis {
  readonly input: InputColumn;
  readonly start: number;
  readonly step: number;
  readonly count: number;
}

export function valueAt({ start, step }: Axis, index: number): number {
  // Rounded against the step, so that 0.1 + 0.2 is written as 0.3 and a point at 0 as 0.
  const decimals = Math.min(100, Math.max(0, 9 - Math.floor(Math.log10(step))));
  return Number((start + index * step).toFixed(decimals));
}

function findInput({ definition, inputNames }: Model, name: string): InputColumn {
  return definition.columns[findName(inputNames, name, "input")];
}

export function findInputs(model: Model, given: readonly string[]): InputColumn[] {
  const names = given.flatMap((name) => (model.inputNames.includes(name) ? name : name.split(",")));
  return [...new Set(names.map((name) => findInput(model, name)))];
}

function readAssignments(model: Model, given: readonly string[] = [], form: string) {
  const entries = given.map((text) => {
    const pair = splitAssignment(text);
    if (pair) return [findInput(model, pair[0]), pair[1]] as const;
    throw new RbfError("bad-option", `"${text}" has no "=". Write ${form}.`);
  });
  return new Map(entries);
}

/** Each held input's value: a number, a date in milliseconds, or a category. */
export function readHeld(model: Model, at?: readonly string[]): Map<InputColumn, number | string> {
  const entries = [...readAssignments(model, at, "--at name=value")].map(([input, text]) => {
    if (input.type === "category") return [input, input.levels[findLevel(input, text)]] as const;
    const value = plainSpelling[input.type](text);
    if (Number.isFinite(value)) return [input, value] as const;
    const message = `--at cannot hold "${input.name}" at "${text}". Give a ${input.type}.`;
    throw new RbfError("bad-option", message);
  });
  return new Map<InputColumn, number | string>(entries);
}

function readRange({ name, type }: InputColumn, text: string): readonly [number, number] {
  const parse = plainSpelling[type === "date" ? "date" : "number"];
  const ends = text.split(text.includes("..") ? ".." : ":").map(parse);
  if (ends.length === 2 && ends.every(Number.isFinite) && ends[0] < ends[1])
    return [ends[0], ends[1]];
  const message = `--range cannot be "${text}" for "${name}". Write ${name}=low:high, with the lower first.`;
  throw new RbfError("bad-option", message);
}

function chooseInputs(model: Model, flags: GridFlags, ranged: InputColumn[]): InputColumn[] {
  const { columns, ranges } = model.definition;
  const held = readHeld(model, flags.at);
  const free = columns.filter(
    (input, j) => input.type !== "category" && ranges[j][0] < ranges[j][1] && !held.has(input),
  );
  const fallback = free.length <= MOST_DEFAULT_AXES ? free : ranged;
  const inputs = flags.inputs ? findInputs(model, flags.inputs) : fallback;
  if (inputs.length === 0) {
    const names = formatNames(model.inputNames, 30);
    throw new RbfError("bad-option", `Name the grid's axes with --inputs, from: ${names}.`);
  }
  const unfit =
    inputs.find((input) => input.type === "category" || held.has(input)) ??
    ranged.find((input) => !inputs.includes(input));
  if (unfit) {
    const message = `"${unfit.name}" must be either a numeric axis, with --inputs and --range, or held with --at.`;
    throw new RbfError("bad-option", message);
  }
  if (flags.inputs) return inputs;
  const indexes = inputs.map((input) => columns.indexOf(input));
  return eastThenNorth(model.definition, indexes).map((j) => columns[j]);
}

/** The grid's axes. With `square`, all have one step, as a map's cells must. */
export function layAxes(model: Model, flags: GridFlags, square: boolean): Axis[] {
  const { columns, ranges } = model.definition;
  const given = readAssignments(model, flags.range, "--range name=low:high");
  const inputs = chooseInputs(model, flags, [...given.keys()]);
  const spans = inputs.map((input) =>
    given.has(input) ? readRange(input, given.get(input)!) : ranges[columns.indexOf(input)],
  );
  const points = flags.size ?? DEFAULT_POINTS[inputs.length - 1] ?? 10;
  const steps = spans.map(([low, high]) => (high - low) / (points - 1) || 1);
  const axes = inputs.map((input, j) => {
    const [low, high] = spans[j];
    const step = flags.cellSize ?? (square ? Math.max(...steps) : steps[j]);
    // Cells of a chosen size lie on its multiples, so that two such maps line up.
    const start = flags.cellSize && !given.has(input) ? Math.floor(low / step) * step : low;
    return { input, start, step, count: Math.ceil((high - start) / step - 1e-9) + 1 };
  });
  const total = axes.reduce((product, { count }) => product * count, 1);
  if (total > MOST_POINTS) {
    const size = axes.map(({ count }) => count).join(" × ");
    const message = `The grid would be ${size}, and the limit is ${counted(MOST_POINTS, "point")}. Lower --size or raise --cell-size.`;
    throw new RbfError("too-large", message);
  }
  return axes;
}

/**
 * The model's inputs at `rows` points from number `first`. The first axis runs fastest, and with
 * `fromTop` the second runs backward. An input that is neither an axis nor held is left empty.
 */
export function gridTable(
  model: Model,
  axes: readonly Axis[],
  held: ReadonlyMap<InputColumn, number | string>,
  { first, rows, fromTop }: { first: number; rows: number; fromTop: boolean },
): Table {
  const columns = model.definition.columns.map((input): Column => {
    const { name, type } = input;
    const value = held.get(input);
    if (type === "category") {
      return { name, type: "text", values: new Array(rows).fill(value ?? null) as null[] };
    }
    const values = new Float64Array(rows).fill(Number(value ?? input.fill));
    const j = axes.findIndex((axis) => axis.input === input);
    const stride = axes.slice(0, j).reduce((product, { count }) => product * count, 1);
    const known: number[] = [];
    for (let i = 0; j >= 0 && i < rows; i++) {
      const place = Math.floor((first + i) / stride) % axes[j].count;
      const index = fromTop && j === 1 ? axes[j].count - 1 - place : place;
      values[i] = known[index] ??= valueAt(axes[j], index);
    }
    // With `missing` stated, a point that lies on one of the codes is not taken for an empty cell.
    return { name, type, values, missing: input.missing };
  });
  return { rows, columns };
}
