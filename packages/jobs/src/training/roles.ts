// Which columns of a table are the targets and the inputs.
import { RbfError, type Table, type TableData } from "@rbf/core";
import { doubtAboutTarget, findColumn, labelKey } from "@rbf/core/internal";

// As many as fit a few lines of a terminal.
const MOST_NAMES_OFFERED = 30;

/** The columns as a user names them. */
export interface ColumnChoice {
  readonly target?: readonly string[];
  readonly inputs?: readonly string[];
  readonly ignore?: readonly string[];
  readonly weights?: string;
  readonly groups?: string;
  /** The columns that were to be read as text. They are only checked to exist. */
  readonly text?: readonly string[];
}

/** The columns under the table's own names. */
export interface ColumnRoles extends Omit<TableData, "rows"> {
  readonly target: readonly string[];
  readonly ignore: readonly string[];
}

/** The table's own names for the given ones. `a,b` may be two, and GeoJSON's `properties.a` is `a`. */
export function resolveNames(table: Table, given: readonly string[]): string[] {
  const keys = new Set(table.columns.map(({ name }) => labelKey(name)));
  return given
    .flatMap((name) => (keys.has(labelKey(name)) ? name : name.split(",")))
    .map((name) => (keys.has(labelKey(name)) ? name : name.replace(/^properties\./, "")))
    .map((name) => findColumn(table, name).name);
}

/** The last column that has no other role, unless it is unlikely to be what the user wants. */
export function defaultTarget(table: Table, taken: readonly string[]): string {
  const last = table.columns.findLast(({ name }) => !taken.includes(name));
  const doubt = last && doubtAboutTarget(last);
  if (last && !doubt) return last.name;
  const names = table.columns.map(({ name }) => name);
  const offered =
    names.length > MOST_NAMES_OFFERED ? [...names.slice(0, MOST_NAMES_OFFERED), "…"] : names;
  const found = last ? `The last column, "${last.name}", ${doubt}` : "No column is left to predict";
  const message = `${found}. Choose the target from: ${offered.join(", ")}.`;
  throw new RbfError("bad-option", message, { option: "target" });
}

export function chooseColumns(table: Table, choice: ColumnChoice): ColumnRoles {
  resolveNames(table, choice.text ?? []);
  const inputs = choice.inputs && resolveNames(table, choice.inputs);
  const ignore = resolveNames(table, choice.ignore ?? []);
  const weights = choice.weights && findColumn(table, choice.weights).name;
  const groups = choice.groups && findColumn(table, choice.groups).name;
  const target = choice.target?.length
    ? resolveNames(table, choice.target)
    : [defaultTarget(table, [inputs ?? [], ignore, weights ?? [], groups ?? []].flat())];
  const both = target.find((name) => ignore.includes(name));
  if (both !== undefined) {
    const message = `"${both}" is in both option "target" and option "ignore". Take it out of one.`;
    throw new RbfError("bad-option", message, { option: "ignore" });
  }
  return { target, inputs, ignore, weights, groups };
}
