// Which of the examples are held out together: as the user says, or as their inputs show.
import { counted, RbfError } from "../base/errors.js";
import { extent } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import { borrowWorkspace } from "../engine/lending.js";
import { findHoldOut, type HoldOut } from "../rows/hold-out.js";
import { groupByLabel, type Groups } from "../rows/repeats.js";
import { labelKey } from "../table/categories.js";
import { findColumn, isEmptyAt } from "../table/lookup.js";
import type { Column } from "../table/table.js";
import type { CheckedData, CheckedTable } from "./checked-data.js";
import type { Examples } from "./examples.js";

/** An empty cell tells nothing, so its row is a group of its own. */
function labelsOf(column: Column, rows: Int32Array): unknown[] {
  const labelAt = (row: number) =>
    column.type === "text" ? labelKey(column.values[row]!) : column.values[row];
  return Array.from(rows, (row) => (isEmptyAt(column, row) ? {} : labelAt(row)));
}

function givenGroups(data: CheckedData, { sourceRows }: Examples): Groups | undefined {
  const { groups } = data;
  if (typeof groups !== "string")
    return groups && groupByLabel(sourceRows.map((row) => groups[row]));
  return groupByLabel(labelsOf(findColumn((data as CheckedTable).table, groups), sourceRows));
}

/** The columns that are neither inputs nor targets. */
function otherLabels(
  data: CheckedData,
  { columns, targetNames, sourceRows }: Examples,
): unknown[][] {
  if (!("table" in data)) return [];
  const used = new Set([...columns.map(({ name }) => name), ...targetNames]);
  return data.table.columns
    .filter(({ name }) => !used.has(name))
    .map((column) => labelsOf(column, sourceRows));
}

export function* withHoldOut(examples: Examples, data: CheckedData): Steps<Examples> {
  const { x, columns, targets } = examples;
  const given = givenGroups(data, examples);
  if (given?.count === 1 && x.rows > 1) {
    const message =
      "All rows are in one group, so none can be held out. Give two groups or more, or none.";
    throw new RbfError("bad-data", message, { option: "groups" });
  }
  if (given) {
    return given.count < x.rows
      ? { ...examples, holdOut: { grouping: "groups", groups: given.groupOf } }
      : examples;
  }
  const clues = {
    numeric: columns.flatMap(({ type }, j) => (type === "category" ? [] : [j])),
    labelings: () => otherLabels(data, examples),
    classes: Array.isArray(targets) ? targets : undefined,
  };
  const { workspace, giveBack } = borrowWorkspace();
  try {
    return { ...examples, holdOut: yield* findHoldOut(workspace, x, clues) };
  } finally {
    giveBack();
  }
}

/** What is held out, to follow the name of a method. */
export function describeHoldOut({ grouping, groups }: HoldOut): string {
  const count = extent(groups)[1] + 1;
  return {
    twins: `${counted(count, "set")} of rows that all but coincide`,
    groups: `${counted(count, "group")} of rows`,
    gaps: `${counted(count, "cell")} as wide as the gaps between the rows`,
  }[grouping];
}
