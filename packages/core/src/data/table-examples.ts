// Training data given as { rows, target }.
import { RbfError } from "../base/errors.js";
import { createMatrix, pickValues, range, transpose } from "../base/matrix.js";
import type { ModelDefinition } from "../model/definition.js";
import { targetColumnsOf } from "../model/target-columns.js";
import { isList } from "../table/rows.js";
import { learnColumns } from "../table/learn-columns.js";
import { labelKey } from "../table/categories.js";
import { findColumn, isEmptyAt, pickColumnRows, pickTableRows } from "../table/lookup.js";
import { knownColumnsOf, readColumns } from "../table/read-columns.js";
import { tableFromRecords } from "../table/records.js";
import type { Column, KnownColumn, Table, TableRecord } from "../table/table.js";
import { unitOfColumn } from "../table/units.js";
import type { Examples, TableData, Targets } from "./examples.js";
import { readWeights } from "./weights.js";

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

/** The model's targets, under the names that they have in some data. */
function knownTargets(model: ModelDefinition, names: readonly string[]): KnownColumn[] {
  const own = targetColumnsOf(model.target);
  return names.map((name, j) => ({ ...(own.at(j) ?? { type: "number" }), name }));
}

/** A target's type is left to its cells, unless they can be understood only with the model's help. */
function recordColumns(model: ModelDefinition, target: readonly string[]): KnownColumn[] {
  const needsHelp = (known: KnownColumn) => known.levels ?? known.missing ?? unitOfColumn(known);
  return [...model.columns, ...knownTargets(model, target).filter(needsHelp)];
}

/** The data's table, targets and weights, before anything is learned from them. */
export function readTableData(data: TableData, model?: ModelDefinition) {
  const [target, ignore] = [data.target, data.ignore].map((names) => [names ?? []].flat());
  const chosen = data.inputs && [data.inputs].flat();
  if (target.length === 0)
    throw new RbfError("bad-option", "No target is named. Give { rows, target }.", {
      option: "target",
    });
  const weightColumn = typeof data.weights === "string" ? [data.weights] : [];
  const inputs = model ? [] : chosen;
  const keys = (names: readonly string[]) => new Set(names.map(labelKey));
  const [named, ignored] = [keys([...target, ...weightColumn, ...(inputs ?? [])]), keys(ignore)];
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
    ignore: [...ignore, ...weightColumn],
  };
}

export function fromTable(data: TableData, model?: ModelDefinition): Examples {
  const { table, ...choice } = readTableData(data, model);
  const { inputs, targets, ...rest } = model
    ? applyColumns(table, choice.target, model)
    : learnColumns(table, choice);
  return {
    ...rest,
    columns: inputs,
    targetNames: targets.map(({ name }) => name),
    targets: readTableTargets(targets),
    weights: choice.weights && pickValues(choice.weights, rest.sourceRows),
  };
}

function applyColumns(table: Table, target: readonly string[], model: ModelDefinition) {
  const inputs = model.columns;
  const known = knownTargets(model, target).map((column) => ({
    ...column,
    type: findColumn(table, column.name).type,
  }));
  const named = knownColumnsOf(table, known);
  const sourceRows = range(table.rows).filter(
    (row) => !named.some((column) => isEmptyAt(column, row)),
  );
  if (sourceRows.length === 0)
    throw new RbfError("bad-data", `No row has a value for ${target.join(" and ")}. Fill it in.`);
  const kept = sourceRows.length < table.rows ? pickTableRows(table, sourceRows) : table;
  const targets = named.map((column) => pickColumnRows(column, sourceRows));
  return { inputs, x: readColumns(inputs, kept), targets, sourceRows, repairs: [] };
}
