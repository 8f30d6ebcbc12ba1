// The columns that a model adds to a table.
import type { Model, Table } from "@rbf/core";
import type { Cell } from "@rbf/core/fitting";
import type { RbfCommand } from "../program/command.js";

// About a tenth of a second, after which Ctrl-C is heard and the rows can be written.
const KERNEL_VALUES_AT_ONCE = 3e7;
const MOST_ROWS_AT_ONCE = 2 ** 14;
const FEWEST_ROWS_AT_ONCE = 2 ** 10;

export interface ResultFlags {
  readonly interval?: number;
}

export function addResultFlags(_command: RbfCommand): void {}

export function rowsAtOnce({ report }: Model): number {
  const rows = Math.floor(KERNEL_VALUES_AT_ONCE / report.units);
  return Math.max(FEWEST_ROWS_AT_ONCE, Math.min(rows, MOST_ROWS_AT_ONCE));
}

export function resultColumns(model: Model, _flags: ResultFlags) {
  return {
    names: model.targetNames.map((name) => `predicted_${name}`),
    /** Adds the results for `table` to the end of each of its `rows`. */
    append(rows: Cell[][], table: Table): void {
      const values = model.predict(table);
      rows.forEach((row, i) => row.push(...[values[i]].flat()));
    },
  };
}
