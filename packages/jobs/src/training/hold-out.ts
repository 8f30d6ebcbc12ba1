// A fifth of the rows, kept out of a fit so that they can test it.
import type { FoldOptions, Table } from "@rbf/core";
import { complete, range } from "@rbf/core/fitting";
import {
  checkData,
  DEFAULT_FOLDS,
  describeFolds,
  foldsOf,
  learnExamples,
  pickTableRows,
  withHoldOut,
} from "@rbf/core/internal";
import type { ColumnRoles } from "./roles.js";

// The default of option "seed", so that these are the rows that `crossValidate` tests first.
const SEED = 1;

/** Makes `crossValidate` test the rows that `holdOut` gives. */
export const HOLD_OUT: FoldOptions = { folds: DEFAULT_FOLDS, testedFolds: 1 };

export interface Split {
  readonly training: Table;
  readonly test: Table;
  /** What the test rows are, in a few words. */
  readonly method: string;
  /** Also has the columns that the whole table shows to be useless, which a part might not. */
  readonly ignore: readonly string[];
  /** Why each of those was left out. */
  readonly notices: readonly string[];
}

/** Splits a table at core's first fold, so twins, groups and cells stay on one side. */
export function holdOut(table: Table, roles: ColumnRoles): Split {
  const { data, examples: all } = learnExamples(checkData({ rows: table, ...roles }));
  const examples = complete(withHoldOut(all, data));
  const [{ held }] = foldsOf(examples, DEFAULT_FOLDS, SEED);
  const isTested = new Uint8Array(table.rows);
  for (const row of held) isTested[examples.sourceRows[row]] = 1;
  const [training, test] = [0, 1].map((side) =>
    pickTableRows(
      table,
      range(table.rows).filter((row) => isTested[row] === side),
    ),
  );
  const used = [
    ...examples.columns.map(({ name }) => name),
    ...roles.target,
    roles.weights,
    roles.groups,
  ];
  const ignore = table.columns.map(({ name }) => name).filter((name) => !used.includes(name));
  const notices = examples.repairs
    .filter(({ column }) => column !== undefined && ignore.includes(column))
    .map(({ message }) => message);
  const method = describeFolds(1, DEFAULT_FOLDS, examples.holdOut);
  return { training, test, method, ignore, notices };
}
