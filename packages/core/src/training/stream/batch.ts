// One batch of a stream, in either form of training data, without the rows that cannot be fitted.
import { columnOf, pickValues, range, type Matrix } from "../../base/matrix.js";
import type { ModelDefinition } from "../../model/definition.js";
import { isList, readRows } from "../../table/rows.js";
import { labelKey } from "../../table/categories.js";
import { findColumn, isEmptyAt, pickTableRows } from "../../table/lookup.js";
import type { Column, Label, Notation, Table } from "../../table/table.js";
import {
  isTableData,
  readExamples,
  type ArrayData,
  type TableData,
  type TrainingData,
} from "../../data/examples.js";
import { readTableData } from "../../data/table-examples.js";

export interface BatchColumn extends Notation {
  readonly name: string;
  readonly type: Column["type"];
  /** NaN or null marks an empty cell. */
  readonly values: ArrayLike<Label | null>;
  readonly verbatim?: boolean;
  readonly isTarget: boolean;
}

export interface Batch {
  /** How many rows have a target and a weight above 0. */
  readonly rows: number;
  /** How many do not. */
  readonly leftOut: number;
  /** Those rows, in a form that `readExamples` takes. */
  readonly data: TrainingData;
  /** The same rows by column. Arrays' columns are named by position. */
  readonly columns: readonly BatchColumn[];
  readonly weights?: Float64Array;
}

function numberColumns(matrix: Matrix, isTarget: boolean): BatchColumn[] {
  return Array.from({ length: matrix.columns }, (_, j) => ({
    name: `${isTarget ? "y" : "x"}${j}`,
    type: "number",
    values: columnOf(matrix, j),
    isTarget,
  }));
}

function fromArrays(data: ArrayData): Batch {
  const given = isList(data.x) ? data.x.length : readRows(data.x, "input").rows;
  if (given === 0 || (data.weights && Array.from(data.weights).every((weight) => weight === 0))) {
    return { rows: 0, leftOut: given, data, columns: [] };
  }
  const { x, targets, weights } = readExamples(data);
  const targetColumns = Array.isArray(targets)
    ? [{ name: "label", type: "text", values: targets, isTarget: true } as const]
    : numberColumns(targets, true);
  return {
    rows: x.rows,
    leftOut: given - x.rows,
    data: { ...data, x, y: targets, weights },
    columns: [...numberColumns(x, false), ...targetColumns],
    weights,
  };
}

/** Records leave out a column simply by not having it, perhaps for a whole batch. */
function withColumns({ columns, ...table }: Table, names: readonly string[]): Table {
  const present = new Set(columns.map(({ name }) => labelKey(name)));
  const absent = names.filter((name) => !present.has(labelKey(name)));
  const values = new Float64Array(absent.length > 0 ? table.rows : 0).fill(NaN);
  const added = absent.map((name) => ({ name, type: "number", values }) as const);
  return { ...table, columns: [...columns, ...added] };
}

function fromTable(data: TableData, model?: ModelDefinition): Batch {
  if (isList(data.rows) && data.rows.length === 0)
    return { rows: 0, leftOut: 0, data, columns: [] };
  const { target, inputs, ignore, ...read } = readTableData(data, model);
  const needed = [...target, ...(model?.columns.map(({ name }) => name) ?? [])];
  const whole = isList(data.rows) ? withColumns(read.table, needed) : read.table;
  const targets = target.map((name) => findColumn(whole, name));
  const kept = range(whole.rows).filter(
    (row) => read.weights?.[row] !== 0 && !targets.some((column) => isEmptyAt(column, row)),
  );
  const table = kept.length < whole.rows ? pickTableRows(whole, kept) : whole;
  const weights = read.weights && pickValues(read.weights, kept);
  return {
    rows: table.rows,
    leftOut: whole.rows - table.rows,
    data: { rows: table, target, inputs, ignore, weights },
    columns: table.columns.map((column, j) => ({
      ...column,
      isTarget: targets.includes(whole.columns[j]),
    })),
    weights,
  };
}

/** With a `model`, records are read as that model reads them. */
export function readBatch(data: TrainingData, model?: ModelDefinition): Batch {
  return isTableData(data) ? fromTable(data, model) : fromArrays(data);
}
