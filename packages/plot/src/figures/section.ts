// A cut through a model's inputs: some vary, and the rest are held still.
import { RbfError, type InputColumn, type Matrix, type Model, type Table } from "@rbf/core";
import { columnOf, createMatrix, extent, rowOf } from "@rbf/core/fitting";
import {
  eastThenNorth,
  findLevel,
  findName,
  indexOfMax,
  readQuery,
  usedInputs,
} from "@rbf/core/internal";
import { formatNumber } from "../drawing/text.js";
import type { Axis, Span } from "../figure.js";
import { spanOf } from "./span.js";
import type { Subject } from "./subject.js";

export interface Section {
  /** The columns that vary. */
  readonly inputs: readonly number[];
  /** A value for every column. */
  readonly held: readonly number[];
  /** Says where the other inputs are held, if there are any. */
  readonly note?: string;
}

export function evenly([low, high]: Span, count: number): Float64Array {
  return Float64Array.from({ length: count }, (_, i) => low + ((high - low) * i) / (count - 1));
}

/** Rows of numbers, with categories as codes, in a form that any model takes. */
export function asTable({ definition }: Model, x: Matrix): Table {
  const columns = definition.columns.map((column, j) => {
    const { name, type, missing } = column;
    const values = columnOf(x, j);
    // With `missing` stated, a point that lies on one of the codes is not taken for an empty cell.
    if (type !== "category") return { name, type, values, missing };
    return {
      name,
      type: "text" as const,
      values: Array.from(values, (code) => column.levels[code] ?? null),
    };
  });
  return { rows: x.rows, columns };
}

/** A row for each place along the section, given as one list for each varying input. */
export function rowsAlong({ inputs, held }: Section, ...places: Float64Array[]): Matrix {
  const x = createMatrix(places[0].length, held.length);
  for (let i = 0; i < x.rows; i++) {
    x.data.set(held, i * x.columns);
    inputs.forEach((input, k) => (x.data[i * x.columns + input] = places[k][i]));
  }
  return x;
}

export function inputAxis({ model, data, test }: Subject, input: number, given?: Span): Axis {
  const column = model.definition.columns[input];
  if (column.type === "category") {
    return { label: column.name, span: [-0.5, column.levels.length - 0.5], levels: column.levels };
  }
  const seen = [data, test].flatMap((rows) => (rows ? [columnOf(rows.x, input)] : []));
  const span = given ?? spanOf([model.definition.ranges[input], ...seen], 0.04);
  return { label: column.name, span, scale: column.type === "date" ? "date" : undefined };
}

/** The means may be a place where no row could be, so the data's nearest row is preferred. */
function typicalRow({ model, data }: Subject): number[] {
  const { columns, ranges } = model.definition;
  const middle = columns.map((column) =>
    column.type === "category" ? indexOfMax(column.shares) : column.fill,
  );
  if (!data) return middle;
  const gap = (value: number, j: number) =>
    columns[j].type === "category"
      ? Number(value !== middle[j])
      : (value - middle[j]) / (ranges[j][1] - ranges[j][0] || 1);
  const closeness = data.y.map(
    (_, i) => -rowOf(data.x, i).reduce((total, value, j) => total + gap(value, j) ** 2, 0),
  );
  return Array.from(rowOf(data.x, indexOfMax(closeness)), (value, j) =>
    columns[j].type === "category" && value < 0 ? middle[j] : value,
  );
}

function heldValues(subject: Subject): number[] {
  const { model, options } = subject;
  const { columns } = model.definition;
  const held = typicalRow(subject);
  for (const [name, value] of Object.entries(options.at ?? {})) {
    const j = findName(model.inputNames, name, "input", "at");
    const column = columns[j];
    held[j] =
      column.type === "category"
        ? findLevel(column, String(value), "at")
        : readQuery([column], [
            typeof value === "number" ? [value] : { [column.name]: value },
          ] as never).data[0];
  }
  return held;
}

function valueText(column: InputColumn, value: number): string {
  if (column.type === "category") return column.levels[value];
  return column.type === "date" ? new Date(value).toISOString().slice(0, 10) : formatNumber(value);
}

/** How far the outputs move as one input crosses its range. */
function influence({ model, output }: Subject, held: number[], input: number): number {
  const rows = rowsAlong({ inputs: [input], held }, evenly(model.definition.ranges[input], 9));
  const outputs = model.outputs(asTable(model, rows));
  const moves = Array.from({ length: outputs.columns }, (_, o) => {
    const [low, high] = extent(columnOf(outputs, o));
    return high - low;
  });
  return model.classes ? extent(moves)[1] : moves[output];
}

/** The inputs that are numbers or dates. */
export function numericInputs({ definition }: Model): number[] {
  return definition.columns.flatMap(({ type }, j) => (type === "category" ? [] : [j]));
}

function strongestInputs(subject: Subject, held: number[], count: number): number[] {
  const numeric = numericInputs(subject.model);
  if (numeric.length <= count) return numeric.length > 0 ? numeric : [0];
  return numeric
    .map((input) => ({ input, strength: influence(subject, held, input) }))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, count)
    .map(({ input }) => input)
    .sort((a, b) => a - b);
}

export function chooseSection(subject: Subject, count: 1 | 2): Section {
  const { model, options } = subject;
  const held = heldValues(subject);
  const inputs =
    options.inputs?.map((name) => findName(model.inputNames, name, "input", "inputs")) ??
    eastThenNorth(model.definition, strongestInputs(subject, held, count));
  if (inputs.length !== count || new Set(inputs).size !== count) {
    const wanted = count === 1 ? "A slice follows one input" : "A map needs two different inputs";
    const message = `${wanted}. Choose from: ${model.inputNames.join(", ")}.`;
    throw new RbfError("bad-option", message, { option: "inputs" });
  }
  const used = new Set(usedInputs(model));
  const others = model.definition.columns.flatMap((column, j) =>
    inputs.includes(j) || !used.has(column.name)
      ? []
      : [`${column.name} = ${valueText(column, held[j])}`],
  );
  return { inputs, held, note: others.length > 0 ? `At ${others.join(", ")}` : undefined };
}
