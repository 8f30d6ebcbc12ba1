// The forms in which users give their data.
import { pickRows, type Matrix } from "../base/matrix.js";
import type { Rows } from "../table/rows.js";
import type { Label, Table, TableRecord } from "../table/table.js";

/** Numbers, with nothing missing. */
export interface ArrayData<Targets = Rows | ArrayLike<Label>> {
  readonly x: Rows;
  /** A list of numbers, of rows or of labels. */
  readonly y: Targets;
  readonly weights?: ArrayLike<number>;
  /** A label for each row. Rows with the same one are held out together. */
  readonly groups?: ArrayLike<Label>;
  /** By default x0, x1, … */
  readonly inputNames?: readonly string[];
  /** By default y, or y0, y1, … */
  readonly targetNames?: readonly string[];
  /** Where each row lies in its series, as `embedLags` gives it. It is not an input. */
  readonly times?: ArrayLike<number>;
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
  /** A label for each row, or the name of the column that holds them, which is then no input. */
  readonly groups?: ArrayLike<Label> | string;
}

export type TrainingData = ArrayData | TableData;

/** Numbers to predict, or labels. */
export type Targets = Matrix | Label[];

export function pickTargets(targets: Targets, rows: ArrayLike<number>): Targets {
  return Array.isArray(targets) ? Array.from(rows, (row) => targets[row]) : pickRows(targets, rows);
}
