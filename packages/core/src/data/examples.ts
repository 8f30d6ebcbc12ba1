// A user's training data in any form, checked and turned into one.
import { counted, RbfError } from "../base/errors.js";
import { pickRows, pickValues, range, type Matrix } from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import type { ModelDefinition, Task } from "../model/definition.js";
import type { Rows } from "../table/rows.js";
import type { InputColumn, Label, Table, TableRecord, TargetMemory } from "../table/table.js";
import { fromArrays } from "./array-examples.js";
import { fromTable } from "./table-examples.js";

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
  readonly targetMemories?: readonly TargetMemory[];
  readonly targets: Targets;
  readonly weights?: Float64Array;
  readonly sourceRows: Int32Array;
  readonly repairs: readonly Repair[];
}

export function pickTargets(targets: Targets, rows: ArrayLike<number>): Targets {
  return Array.isArray(targets) ? Array.from(rows, (row) => targets[row]) : pickRows(targets, rows);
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
  const modelTask = model && (model.target.classes ? "classification" : "regression");
  const targets = forTask(examples, modelTask ?? task);
  if (model && !Array.isArray(targets) && targets.columns !== model.predictor.outputs) {
    const message = `The data has ${counted(targets.columns, "target")}, but the model has ${model.predictor.outputs}. Give ${model.target.names.join(", ")}.`;
    throw new RbfError("bad-shape", message);
  }
  return { ...examples, targets };
}
