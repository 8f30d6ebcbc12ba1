// One batch of a stream, in either form of training data, without the rows that cannot be fitted.
import { RbfError } from "../../base/errors.js";
import { mapColumns, range, type Matrix } from "../../base/matrix.js";
import {
  checkData,
  isTableData,
  pickData,
  rowCount,
  type CheckedData,
  type CheckedTable,
  type Reading,
} from "../../data/checked-data.js";
import type { TrainingData } from "../../data/training-data.js";
import { labelKey } from "../../table/categories.js";
import { findColumn, isEmptyAt } from "../../table/lookup.js";
import { withoutMissingCodes } from "../../table/notation.js";
import { isList } from "../../table/rows.js";
import type { Column, Label, Notation } from "../../table/table.js";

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
  /** Those rows; absent if the batch has no rows at all. */
  readonly data?: CheckedData;
}

function numberColumns(matrix: Matrix, isTarget: boolean): BatchColumn[] {
  const prefix = isTarget ? "y" : "x";
  return mapColumns(matrix, (values, j) => ({
    name: prefix + j,
    type: "number",
    values,
    isTarget,
  }));
}

/** Arrays' columns are named by position. */
export function columnsOf(data: CheckedData): BatchColumn[] {
  if ("table" in data) {
    const targets = data.target.map((name) => findColumn(data.table, name));
    return data.table.columns.map((column) => ({ ...column, isTarget: targets.includes(column) }));
  }
  const { x, targets } = data;
  const targetColumns = Array.isArray(targets)
    ? [{ name: "label", type: "text", values: targets, isTarget: true } as const]
    : numberColumns(targets, true);
  return [...numberColumns(x, false), ...targetColumns];
}

/** Records leave out a column simply by not having it, perhaps for a whole batch. */
function withColumns(data: CheckedTable, model?: Reading): CheckedTable {
  const { columns, ...table } = data.table;
  const names = [...data.target, ...(model?.columns.map(({ name }) => name) ?? [])];
  const present = new Set(columns.map(({ name }) => labelKey(name)));
  const absent = names.filter((name) => !present.has(labelKey(name)));
  const values = new Float64Array(absent.length > 0 ? table.rows : 0).fill(NaN);
  const added = absent.map((name) => ({ name, type: "number", values }) as const);
  return { ...data, table: { ...table, columns: [...columns, ...added] } };
}

/** The target columns that may have empty cells, among which are the model's missing codes. */
function targetsOf(data: CheckedData, model?: Reading): Column[] {
  const memories = model?.target.columns;
  if (!("table" in data) && (!memories || Array.isArray(data.targets))) return [];
  const columns =
    "table" in data
      ? data.target.map((name) => findColumn(data.table, name))
      : mapColumns(data.targets as Matrix, (values): Column => ({
          name: "",
          type: "number",
          values,
        }));
  return columns.map((column, j) =>
    column.type === "number"
      ? { ...column, values: withoutMissingCodes(column.values, memories?.[j]?.missing) }
      : column,
  );
}

/** With a `model`, records are read as that model reads them. */
export function readBatch(given: TrainingData, model?: Reading): Batch {
  const list = isTableData(given) ? given.rows : given.x;
  if (isList(list) && list.length === 0) return { rows: 0, leftOut: 0 };
  const checked = checkData(given, model);
  if (typeof checked.groups === "object") {
    const message =
      "A stream takes its groups from a column. Give { rows, target, groups } with that column's name.";
    throw new RbfError("unsupported", message, { option: "groups" });
  }
  const data = "table" in checked && isList(list) ? withColumns(checked, model) : checked;
  const [{ weights }, all] = [data, range(rowCount(data))];
  const targets = targetsOf(data, model);
  const kept = all.filter(
    (row) => weights?.[row] !== 0 && !targets.some((column) => isEmptyAt(column, row)),
  );
  const usable = kept.length < all.length ? pickData(data, kept) : data;
  return { rows: kept.length, leftOut: all.length - kept.length, data: usable };
}
