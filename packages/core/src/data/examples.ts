// Checked data as numbers: the rows and columns that can be learned from, with empty cells filled.
import { counted, RbfError } from "../base/errors.js";
import {
  columnOf,
  createMatrix,
  mapColumns,
  pickRows,
  pickValues,
  range,
  transpose,
  type Matrix,
} from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import { moments } from "../base/statistics.js";
import type { Task } from "../model/definition.js";
import type { HoldOut } from "../rows/hold-out.js";
import { learnColumns } from "../table/learn-columns.js";
import { findColumn, isEmptyAt, pickColumnRows, pickTableRows } from "../table/lookup.js";
import { notationOf, withoutMissingCodes } from "../table/notation.js";
import { knownColumnsOf, readColumns, readNumbers } from "../table/read-columns.js";
import type { Column, InputColumn, Table, TargetMemory } from "../table/table.js";
import {
  checkData,
  knownTargets,
  type CheckedArrays,
  type CheckedData,
  type CheckedTable,
  type Reading,
} from "./checked-data.js";
import { pickTargets, type TableData, type Targets, type TrainingData } from "./training-data.js";

/** The rows that have a target and a weight above 0. */
export interface Examples {
  readonly columns: readonly InputColumn[];
  /** A number for each of `columns`. */
  readonly x: Matrix;
  readonly targetNames: readonly string[];
  readonly targetMemories?: readonly TargetMemory[];
  readonly targets: Targets;
  readonly weights?: Float64Array;
  readonly sourceRows: Int32Array;
  readonly repairs: readonly Repair[];
  /** Which rows are held out together, once `withHoldOut` has looked. Absent if each may go alone. */
  readonly holdOut?: HoldOut;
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

function applyColumns(table: Table, target: readonly string[], model: Reading) {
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

function fromTable({ table, ...choice }: CheckedTable, model?: Reading): Examples {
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

/** The rows in which no target is a missing code. */
function rowsWithTargets(targets: Targets, rows: number, memories: readonly TargetMemory[] = []) {
  if (Array.isArray(targets) || !memories.some(({ missing }) => missing)) return range(rows);
  const known = mapColumns(targets, (values, j) =>
    withoutMissingCodes(values, memories.at(j)?.missing),
  );
  return range(rows).filter((row) => known.every((values) => !Number.isNaN(values[row])));
}

function fromArrays({ inputNames, missing, ...rest }: CheckedArrays, model?: Reading): Examples {
  const memoryOf = (codes?: readonly string[]) => notationOf({ missing: codes });
  const targetMemories = model ? model.target.columns : missing?.targets.map(memoryOf);
  const kept = rowsWithTargets(rest.targets, rest.x.rows, targetMemories);
  if (kept.length === 0)
    throw new RbfError("bad-data", "Every row has a no-data code for a target. Give some values.");
  const all = { ...rest, columns: [], targetMemories, sourceRows: range(rest.x.rows), repairs: [] };
  const examples = kept.length < rest.x.rows ? pickExamples(all, kept) : all;
  const { x, weights } = examples;
  const learn = (name: string, j: number): InputColumn => {
    const [values, codes] = [columnOf(x, j), missing?.inputs[j]];
    if (!codes?.length) return { name, type: "number", fill: moments(values, weights).mean };
    const known = withoutMissingCodes(values, codes).filter(Number.isFinite);
    return {
      name,
      type: "number",
      fill: known.length > 0 ? moments(known).mean : 0,
      missing: codes,
    };
  };
  const columns = model?.columns ?? inputNames.map(learn);
  return { ...examples, columns, x: readNumbers(columns, x) };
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

/** The listed rows, as a copy. */
export function pickExamples(examples: Examples, rows: Int32Array): Examples {
  const { x, targets, weights, sourceRows } = examples;
  return {
    ...examples,
    x: pickRows(x, rows),
    targets: pickTargets(targets, rows),
    weights: weights && pickValues(weights, rows),
    sourceRows: new Int32Array(pickValues(sourceRows, rows)),
  };
}

function withoutWeightless(examples: Examples): Examples {
  const { x, weights, repairs } = examples;
  if (!weights?.includes(0)) return examples;
  const kept = range(x.rows).filter((row) => weights[row] > 0);
  if (kept.length === 0)
    throw new RbfError("bad-data", "Every row with a target has weight 0. Give one a weight.");
  const count = x.rows - kept.length;
  return {
    ...pickExamples(examples, kept),
    repairs: [
      ...repairs,
      { kind: "zero-weight", count, message: `Left out ${counted(count, "row")} of weight 0.` },
    ],
  };
}

/** With a `model`, the inputs are read as that model reads them, and nothing is learned. */
export function examplesOf(data: CheckedData, task?: Task, model?: Reading): Examples {
  const examples = withoutWeightless(
    "table" in data ? fromTable(data, model) : fromArrays(data, model),
  );
  if (!model) return { ...examples, targets: forTask(examples, task) };
  const { names, classes } = model.target;
  const targets = forTask(examples, classes ? "classification" : "regression");
  if (!Array.isArray(targets) && targets.columns !== names.length) {
    const message = `The data has ${counted(targets.columns, "target")}, but the model has ${names.length}. Give ${names.join(", ")}.`;
    throw new RbfError("bad-shape", message);
  }
  return { ...examples, targets };
}

/** The same, from data as a user gives it. */
export function readExamples(
  data: TrainingData | Omit<TableData, "target">,
  task?: Task,
  model?: Reading,
): Examples {
  return examplesOf(checkData(data as TrainingData, model), task, model);
}
