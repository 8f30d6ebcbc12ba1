// Training data given as { rows, target }.
import { RbfError } from "../base/errors.js";
import { createMatrix, pickValues, range, transpose } from "../base/matrix.js";
import type { ModelDefinition } from "../model/definition.js";
import { isList } from "../table/rows.js";
import { learnColumns } from "../table/learn-columns.js";
import { findColumn, isEmptyAt, labelKey, pickTableRows } from "../table/lookup.js";
import { readColumns } from "../table/read-columns.js";
import { tableFromRecords } from "../table/records.js";
import type { Column, InputColumn, Table, TableRecord } from "../table/table.js";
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

/** The data's table, targets and weights, before anything is learned from them. */
export function readTableData(data: TableData, model?: ModelDefinition) {
  const [target, ignore] = [data.target, data.ignore].map((names) => [names ?? []].flat());
  const chosen = data.inputs && [data.inputs].flat();
  if (target.length === 0)
    throw new RbfError("bad-option", "No target is named. Give { rows, target }.", {
      option: "target",
    });
  const weightColumn = typeof data.weights === "string" ? [data.weights] : [];
  const inputs =
    model?.columns.filter(({ type }) => type !== "category").map(({ name }) => name) ?? chosen;
  const keys = (names: readonly string[]) => new Set(names.map(labelKey));
  const [named, ignored] = [keys([...target, ...weightColumn, ...(inputs ?? [])]), keys(ignore)];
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
    inputs: chosen,
    ignore: [...ignore, ...weightColumn],
  };
}

export function fromTable(data: TableData, model?: ModelDefinition): Examples {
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
