// A user's data in one of two forms, checked and typed. Nothing has been learned from it yet, so
// any part of it can be trained on as if it were all there is.
import { counted, RbfError, suggest } from "../base/errors.js";
import { pickRows, pickValues, range, type Matrix } from "../base/matrix.js";
import type { ModelDefinition } from "../model/definition.js";
import { targetColumnsOf } from "../model/target-columns.js";
import { groupByLabel } from "../rows/repeats.js";
import { labelKey } from "../table/categories.js";
import type { ColumnChoice } from "../table/learn-columns.js";
import { findColumn, pickTableRows } from "../table/lookup.js";
import { readQuery } from "../table/query.js";
import { tableFromRecords } from "../table/records.js";
import { isList, readRows, type Rows } from "../table/rows.js";
import type { KnownColumn, Label, Table, TableRecord } from "../table/table.js";
import { unitOfColumn } from "../table/units.js";
import {
  pickTargets,
  type ArrayData,
  type TableData,
  type Targets,
  type TrainingData,
} from "./training-data.js";

export interface CheckedArrays {
  readonly x: Matrix;
  readonly targets: Targets;
  readonly inputNames: readonly string[];
  readonly targetNames: readonly string[];
  readonly weights?: Float64Array;
  readonly groups?: Int32Array;
  readonly times?: Float64Array;
  /** The no-data codes in each column, once any have been found. */
  readonly missing?: Readonly<Record<"inputs" | "targets", readonly (readonly string[])[]>>;
}

export interface CheckedTable extends ColumnChoice {
  readonly table: Table;
  /** A number for each row's group, or the name of the column that labels them. */
  readonly groups?: Int32Array | string;
}

export type CheckedData = CheckedArrays | CheckedTable;

/** How a model, or the frame of one, reads rows. */
export type Reading = Pick<ModelDefinition, "columns" | "target">;

const ARRAY_FIELDS = ["x", "y", "weights", "groups", "inputNames", "targetNames", "times"];
const TABLE_FIELDS = ["rows", "target", "inputs", "ignore", "weights", "groups"];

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

function readGroups(labels: ArrayLike<Label>, rows: number): Int32Array {
  if (!isList(labels)) {
    const message =
      "The groups are not a list. Give a label for each row or, with { rows, target }, a column's name.";
    throw new RbfError("bad-data", message, { option: "groups" });
  }
  requireOnePerRow(rows, labels.length, "group");
  return groupByLabel(labels).groupOf;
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

function checkArrays(data: ArrayData, model?: Reading): CheckedArrays {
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
  return {
    x,
    targets,
    inputNames: model?.columns.map(({ name }) => name) ?? namesFor(data.inputNames, x.columns, "x"),
    targetNames: namesFor(data.targetNames, outputs, "y"),
    weights: data.weights && readWeights(data.weights, x.rows),
    groups: data.groups && readGroups(data.groups, x.rows),
    times: data.times && Float64Array.from(data.times),
  };
}

/** The model's targets, under the names that they have in some data. */
export function knownTargets(model: Reading, names: readonly string[]): KnownColumn[] {
  const own = targetColumnsOf(model.target);
  return names.map((name, j) => ({ ...(own.at(j) ?? { type: "number" }), name }));
}

/** A target's type is left to its cells, unless they can be understood only with the model's help. */
function recordColumns(model: Reading, target: readonly string[]): KnownColumn[] {
  const needsHelp = (known: KnownColumn) => known.levels ?? known.missing ?? unitOfColumn(known);
  return [...model.columns, ...knownTargets(model, target).filter(needsHelp)];
}

function checkTable(data: TableData, model?: Reading): CheckedTable {
  const [target, ignore] = [data.target ?? model?.target.names, data.ignore].map((names) =>
    [names ?? []].flat(),
  );
  const chosen = data.inputs && [data.inputs].flat();
  if (target.length === 0)
    throw new RbfError("bad-option", "No target is named. Give { rows, target }.", {
      option: "target",
    });
  const weightColumn = typeof data.weights === "string" ? [data.weights] : [];
  const { groups } = data;
  if (
    typeof groups === "string" &&
    [...target, ...(chosen ?? [])].map(labelKey).includes(labelKey(groups))
  ) {
    const message = `Column "${groups}" gives the groups, so it cannot be a target or an input too. Name it once.`;
    throw new RbfError("bad-option", message, { option: "groups" });
  }
  const inputs = model ? [] : chosen;
  const keys = (names: readonly string[]) => new Set(names.map(labelKey));
  const [named, ignored] = [
    keys([...target, ...weightColumn, ...(inputs ?? [])]),
    keys([...ignore, ...(typeof groups === "string" ? [groups] : [])]),
  ];
  const isUsed = (name: string) =>
    named.has(labelKey(name)) || (!inputs && !ignored.has(labelKey(name)));
  const table =
    "columns" in data.rows && !isList(data.rows)
      ? data.rows
      : tableFromRecords(data.rows as TableRecord[], isUsed, model && recordColumns(model, target));
  const given =
    typeof data.weights === "string" ? findColumn(table, data.weights).values : data.weights;
  const weights = given && readWeights(given as ArrayLike<number>, table.rows);
  return {
    table,
    target,
    weights,
    inputs: chosen,
    ignore: [...ignore, ...weightColumn, ...(typeof groups === "string" ? [groups] : [])],
    groups: typeof groups === "string" ? groups : groups && readGroups(groups, table.rows),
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

/**
 * The result may share the caller's arrays. With a `model`, cells are read as that model reads
 * them, and a table's target is by default the model's.
 */
export function checkData(data: TrainingData, model?: Reading): CheckedData {
  const known = isTableData(data) ? TABLE_FIELDS : ARRAY_FIELDS;
  for (const [field, value] of Object.entries(data)) {
    if (value === undefined || known.includes(field)) continue;
    throw new RbfError("bad-data", `The data has no field "${field}". ${suggest(field, known)}`);
  }
  return isTableData(data) ? checkTable(data, model) : checkArrays(data, model);
}

export const rowCount = (data: CheckedData): number => ("table" in data ? data.table : data.x).rows;

/** The listed rows, by default all, as a copy. */
export function pickData(data: CheckedData, rows = range(rowCount(data))): CheckedData {
  const weights = data.weights && pickValues(data.weights, rows);
  const groups =
    typeof data.groups === "object" ? Int32Array.from(pickValues(data.groups, rows)) : undefined;
  if ("table" in data)
    return {
      ...data,
      table: pickTableRows(data.table, rows),
      weights,
      groups: groups ?? data.groups,
    };
  const [x, times] = [pickRows(data.x, rows), data.times && pickValues(data.times, rows)];
  return { ...data, x, targets: pickTargets(data.targets, rows), weights, groups, times };
}
