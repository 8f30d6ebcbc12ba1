// A user's training data in any form, checked and turned into one.
import { counted, RbfError } from "../base/errors.js";
import {
  columnOf,
  createMatrix,
  pickRows,
  pickValues,
  range,
  transpose,
  type Matrix,
} from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import { moments } from "../base/statistics.js";
import type { ModelDefinition, Task } from "../model/definition.js";
import { readQuery } from "../model/query.js";
import { isList, readRows, type Rows } from "../model/rows.js";
import { learnColumns } from "../table/learn-columns.js";
import { findColumn, isEmptyAt, labelKey, pickTableRows } from "../table/lookup.js";
import { readColumns } from "../table/read-columns.js";
import { tableFromRecords } from "../table/records.js";
import type { Column, InputColumn, Label, Table, TableRecord } from "../table/table.js";

/** Numbers, with nothing missing. */
export interface ArrayData<Targets = Rows | ArrayLike<Label>> {
  readonly x: Rows;
  /** A list of numbers, of rows or of labels. */
  readonly y: Targets;
  readonly weights?: ArrayLike<number>;
  /** By default x0, x1, … */
  readonly inputNames?: readonly string[];
  /** By default y, or y0, y1, … */
  readonly targetNames?: readonly string[];
}

/** Named columns, which may hold text, dates and empty cells. */
export interface TableData {
  /** Records, or a table from `@rbf/datasets/read`. */
  readonly rows: readonly TableRecord[] | Table;
  readonly target: string | readonly string[];
  /** By default every other column that can help. */
  readonly inputs?: readonly string[];
  readonly ignore?: readonly string[];
  /** One for each row, or the name of the column that holds them. */
  readonly weights?: ArrayLike<number> | string;
}

export type TrainingData = ArrayData | TableData;

/** Numbers to predict, or labels. */
export type Targets = Matrix | Label[];

/** The rows that have a target and a weight above 0. */
export interface Examples {
  readonly columns: readonly InputColumn[];
  /** A number for each of `columns`. */
  readonly x: Matrix;
  readonly targetNames: readonly string[];
  readonly targets: Targets;
  readonly weights?: Float64Array;
  readonly sourceRows: Int32Array;
  readonly repairs: readonly Repair[];
}

export function pickTargets(targets: Targets, rows: ArrayLike<number>): Targets {
  return Array.isArray(targets) ? Array.from(rows, (row) => targets[row]) : pickRows(targets, rows);
}

function requireOnePerRow(rows: number, count: number, noun: string): void {
  if (count === rows) return;
  const message = `There ${rows === 1 ? "is" : "are"} ${counted(rows, "row")} but ${counted(count, noun)}. Give one ${noun} for each row.`;
  throw new RbfError("bad-shape", message);
}

function readWeights(given: ArrayLike<number>, rows: number): Float64Array {
  const { data } = readRows(given, "weight");
  requireOnePerRow(rows, data.length, "weight");
  const negative = data.findIndex((weight) => weight < 0);
  if (negative >= 0) {
    throw new RbfError(
      "bad-data",
      `The weight in row ${negative} is ${data[negative]}. Give weights of 0 or more.`,
    );
  }
  return data;
}

function namesFor(
  given: readonly string[] | undefined,
  count: number,
  stem: "x" | "y",
): readonly string[] {
  if (!given)
    return stem === "y" && count === 1
      ? ["y"]
      : Array.from({ length: count }, (_, j) => `${stem}${j}`);
  if (given.length === count && new Set(given).size === count) return given.map(String);
  const field = stem === "x" ? "inputNames" : "targetNames";
  throw new RbfError(
    "bad-shape",
    `${field} has ${counted(given.length, "name")}. Give ${count}, all different.`,
  );
}

function readArrayTargets(y: ArrayData["y"]): Targets {
  if (!isList(y) || !["string", "boolean"].includes(typeof y[0]))
    return readRows(y as Rows, "target");
  return Array.from(y as ArrayLike<unknown>, (label, row) => {
    if (typeof label === typeof y[0] && label !== "") return label as Label;
    const message = `The target in row ${row} is ${JSON.stringify(label) ?? "missing"}, but the one in row 0 is a label. Give every row a label of that type.`;
    throw new RbfError("bad-data", message);
  });
}

function fromArrays(data: ArrayData, model?: ModelDefinition): Examples {
  const x = model ? readQuery(model.columns, data.x) : readRows(data.x, "input");
  if (x.rows === 0 || x.columns === 0)
    throw new RbfError("bad-data", "x is empty. Give at least one row of one input.");
  const targets = readArrayTargets(data.y);
  const [rows, outputs] = Array.isArray(targets)
    ? [targets.length, 1]
    : [targets.rows, targets.columns];
  requireOnePerRow(x.rows, rows, "target");
  if (outputs === 0)
    throw new RbfError("bad-data", "The rows of y are empty. Give at least one target.");
  const weights = data.weights && readWeights(data.weights, x.rows);
  const learn = (name: string, j: number) =>
    ({ name, type: "number", fill: moments(columnOf(x, j), weights).mean }) as const;
  return {
    columns: model?.columns ?? namesFor(data.inputNames, x.columns, "x").map(learn),
    x,
    targetNames: namesFor(data.targetNames, outputs, "y"),
    targets,
    weights,
    sourceRows: range(x.rows),
    repairs: [],
  };
}

function readTableTargets(columns: readonly Column[]): Targets {
  const text = columns.find((column) => column.type === "text");
  if (text && columns.length === 1) return text.values as string[];
  if (text) {
    const message = `Target "${text.name}" is text, and classes are predicted one target at a time. Train a model for it alone.`;
    throw new RbfError("bad-data", message, { option: "target" });
  }
  const byColumn = createMatrix(columns.length, columns[0].values.length);
  columns.forEach(({ values }, j) => byColumn.data.set(values as Float64Array, j * values.length));
  return transpose(byColumn);
}

/** The data's table, targets and weights, before anything is learned from them. */
export function readTableData(data: TableData, model?: ModelDefinition) {
  const target = [data.target ?? []].flat();
  if (target.length === 0)
    throw new RbfError("bad-option", "No target is named. Give { rows, target }.", {
      option: "target",
    });
  const weightColumn = typeof data.weights === "string" ? [data.weights] : [];
  const inputs =
    model?.columns.filter(({ type }) => type !== "category").map(({ name }) => name) ?? data.inputs;
  const keys = (names: readonly string[]) => new Set(names.map(labelKey));
  const [named, ignored] = [
    keys([...target, ...weightColumn, ...(inputs ?? [])]),
    keys(data.ignore ?? []),
  ];
  const isUsed = (name: string) =>
    named.has(labelKey(name)) || (!inputs && !ignored.has(labelKey(name)));
  const table =
    "columns" in data.rows && !isList(data.rows)
      ? data.rows
      : tableFromRecords(data.rows as TableRecord[], isUsed);
  const given =
    typeof data.weights === "string" ? findColumn(table, data.weights).values : data.weights;
  const weights = given && readWeights(given as ArrayLike<number>, table.rows);
  return {
    table,
    target,
    weights,
    inputs: data.inputs,
    ignore: [...(data.ignore ?? []), ...weightColumn],
  };
}

function fromTable(data: TableData, model?: ModelDefinition): Examples {
  const { table, ...choice } = readTableData(data, model);
  const { inputs, targets, ...rest } = model
    ? applyColumns(table, choice.target, model.columns)
    : learnColumns(table, choice);
  return {
    ...rest,
    columns: inputs,
    targetNames: targets.map(({ name }) => name),
    targets: readTableTargets(targets),
    weights: choice.weights && pickValues(choice.weights, rest.sourceRows),
  };
}

function applyColumns(table: Table, target: readonly string[], inputs: readonly InputColumn[]) {
  const named = target.map((name) => findColumn(table, name));
  const sourceRows = range(table.rows).filter(
    (row) => !named.some((column) => isEmptyAt(column, row)),
  );
  if (sourceRows.length === 0)
    throw new RbfError("bad-data", `No row has a value for ${target.join(" and ")}. Fill it in.`);
  const kept = sourceRows.length < table.rows ? pickTableRows(table, sourceRows) : table;
  const targets = target.map((name) => findColumn(kept, name));
  return { inputs, x: readColumns(inputs, kept), targets, sourceRows, repairs: [] };
}

function forTask({ targets, targetNames }: Examples, task: Task | undefined): Targets {
  if (Array.isArray(targets)) {
    if (task !== "regression") return targets;
    const message = `Target "${targetNames[0]}" holds labels such as ${JSON.stringify(targets[0])}, but regression needs numbers. Give numbers, or classify.`;
    throw new RbfError("bad-data", message, { option: "task" });
  }
  if (task !== "classification") return targets;
  if (targets.columns === 1) return Array.from(targets.data);
  const message = `There are ${targets.columns} targets, but classification takes one. Give one label for each row.`;
  throw new RbfError("bad-shape", message, { option: "task" });
}

function withoutWeightless(examples: Examples): Examples {
  const { x, targets, weights, sourceRows, repairs } = examples;
  if (!weights?.includes(0)) return examples;
  const kept = range(x.rows).filter((row) => weights[row] > 0);
  if (kept.length === 0)
    throw new RbfError("bad-data", "Every row with a target has weight 0. Give one a weight.");
  const count = x.rows - kept.length;
  return {
    ...examples,
    x: pickRows(x, kept),
    targets: pickTargets(targets, kept),
    weights: pickValues(weights, kept),
    sourceRows: kept.map((row) => sourceRows[row]),
    repairs: [
      ...repairs,
      { kind: "zero-weight", count, message: `Left out ${counted(count, "row")} of weight 0.` },
    ],
  };
}

export function isTableData(data: TrainingData): data is TableData {
  const given: Partial<ArrayData & TableData> = Object(data);
  if (typeof given.rows === "object" && given.rows !== null) return true;
  if (given.x !== undefined && given.y !== undefined) return false;
  throw new RbfError(
    "bad-data",
    "The data is not in a known form. Give { x, y } or { rows, target }.",
  );
}

/** With a `model`, the inputs are read as that model reads them, and nothing is learned. */
export function readExamples(data: TrainingData, task?: Task, model?: ModelDefinition): Examples {
  const examples = withoutWeightless(
    isTableData(data) ? fromTable(data, model) : fromArrays(data, model),
  );
  const targets = forTask(examples, model ? model.report.task : task);
  if (model && !Array.isArray(targets) && targets.columns !== model.predictor.outputs) {
    const message = `The data has ${counted(targets.columns, "target")}, but the model has ${model.predictor.outputs}. Give ${model.target.names.join(", ")}.`;
    throw new RbfError("bad-shape", message);
  }
  return { ...examples, targets };
}
