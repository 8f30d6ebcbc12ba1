// Which columns of a file are the targets and the inputs.
import { RbfError, type Table, type TableData } from "@rbf/core";
import { doubtAboutTarget, findColumn, labelKey } from "@rbf/core/fitting";
import type { ReadOptions } from "@rbf/datasets/read";
import { possibleNames, readOptionsOf } from "../files/data-file.js";
import type { RbfCommand } from "../program/command.js";
import { formatNames } from "../terminal/text.js";

export interface ColumnFlags extends ReadOptions {
  readonly target?: string[];
  readonly inputs?: string[];
  readonly weights?: string;
}

export type ColumnRoles = Omit<TableData, "rows"> & { readonly target: string[] };

export function addColumnFlags(command: RbfCommand): void {
  command
    .option("-t, --target <column...>", "what to predict (default: the last column)")
    .option("--inputs <column...>", "what to predict it from (default: the other columns)")
    .option("--ignore <column...>", "columns to leave out")
    .option("--weights <column>", "a column that says how much each row counts");
}

/** Columns that will not be used are left as text, so that nothing in them is an error. */
export function trainingReadOptions(flags: ColumnFlags): ReadOptions {
  const { target, inputs, ignore = [], weights = [] } = flags;
  const only = target && inputs && possibleNames([target, inputs, weights].flat());
  return { ...readOptionsOf(flags), only, ignore: possibleNames(ignore) };
}

/** The table's own names for the given ones, among which `a,b` may be two. */
export function resolveNames(table: Table, given: readonly string[]): string[] {
  const keys = new Set(table.columns.map(({ name }) => labelKey(name)));
  return given
    .flatMap((name) => (keys.has(labelKey(name)) ? name : name.split(",")))
    .map((name) => findColumn(table, name).name);
}

/** The last column that has no other role, unless it is unlikely to be what the user wants. */
export function defaultTarget(table: Table, taken: readonly string[]): string {
  const last = table.columns.findLast(({ name }) => !taken.includes(name));
  const doubt = last && doubtAboutTarget(last);
  if (last && !doubt) return last.name;
  const names = table.columns.map(({ name }) => name);
  const found = last ? `The last column, "${last.name}", ${doubt}` : "No column is left to predict";
  const message = `${found}. Name what to predict with --target, from: ${formatNames(names, 30)}.`;
  throw new RbfError("bad-option", message);
}

export function chooseColumns(table: Table, flags: ColumnFlags): ColumnRoles {
  resolveNames(table, flags.text ?? []);
  const inputs = flags.inputs && resolveNames(table, flags.inputs);
  const ignore = resolveNames(table, flags.ignore ?? []);
  const weights = flags.weights && findColumn(table, flags.weights).name;
  const target = flags.target
    ? resolveNames(table, flags.target)
    : [defaultTarget(table, [inputs ?? [], ignore, weights ?? []].flat())];
  const both = target.find((name) => ignore.includes(name));
  if (both !== undefined) {
    const message = `"${both}" is in both --target and --ignore. Take it out of one.`;
    throw new RbfError("bad-option", message);
  }
  return { target, inputs, ignore, weights };
}
