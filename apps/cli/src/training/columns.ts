// The flags that give a file's columns their roles.
import type { ReadOptions } from "@rbf/datasets/read";
import type { ColumnChoice } from "@rbf/jobs";
import { possibleNames, readOptionsOf } from "../files/data-file.js";
import type { RbfCommand } from "../program/command.js";

export type ColumnFlags = ReadOptions & ColumnChoice;

export const IN_ORDER_HELP = "cross-validate in time order: predict later rows from earlier ones";

export function addColumnFlags(command: RbfCommand): void {
  command
    .option("-t, --target <column...>", "what to predict (default: the last column)")
    .option("--inputs <column...>", "what to predict it from (default: the other columns)")
    .option("--ignore <column...>", "columns to leave out")
    .option("--weights <column>", "a column that says how much each row counts")
    .option("--groups <column>", "a column whose rows with one label are held out together");
}

/** Columns that will not be used are left as text, so that nothing in them is an error. */
export function trainingReadOptions(flags: ColumnFlags): ReadOptions {
  const { target, inputs, ignore = [], weights = [], groups = [] } = flags;
  const only = target && inputs && possibleNames([target, inputs, weights].flat());
  return { ...readOptionsOf(flags), only, ignore: possibleNames([ignore, groups].flat()) };
}
