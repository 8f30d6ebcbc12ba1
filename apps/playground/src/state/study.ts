// The rows to train and test on: the source, split, with the user's edits.
import { computed, signal } from "@preact/signals";
import type { Table } from "@rbf/core";
import { chooseColumns, type ColumnRoles } from "@rbf/jobs";
import { faultOf, type Study, type View } from "../protocol.js";
import { answerTo, type Answer } from "./answer.js";
import { watch } from "./choices.js";
import { engine } from "./connection.js";
import { chosenData, dataFault, dataSettings, source } from "./source.js";

const LEAST_ROWS_TO_SPLIT = 20;

export interface Edits {
  /** The training rows after each edit. */
  readonly tables: readonly Table[];
  /** The axes stay as they were, so that a point does not move under the pointer. */
  readonly spans: View["spans"];
  readonly axes: string;
}

const columns = watch(({ target, ignore }) => ({ target, ignore }));
const holdOut = watch((all) => all.holdOut);
const editsByKey = signal<ReadonlyMap<string, Edits>>(new Map());

const choosing = computed((): Answer<ColumnRoles> => {
  if (!source.value) return {};
  const { table, target: usual } = source.value;
  // Reading a file another way may have renamed the columns that were chosen.
  const isColumn = (name: string) => table.columns.some((column) => column.name === name);
  const named = columns.value.target.filter(isColumn);
  const target = named.length > 0 ? named : usual;
  const ignore = columns.value.ignore.filter((name) => isColumn(name) && !target?.includes(name));
  try {
    return { result: chooseColumns(table, { target, ignore }) };
  } catch (error) {
    return { fault: faultOf(error) };
  }
});

export const roles = computed(() => choosing.value.result);

export const canHoldOut = computed(
  () => !source.value?.test && (source.value?.table.rows ?? 0) >= LEAST_ROWS_TO_SPLIT,
);
const isHeldOut = computed(() => canHoldOut.value && holdOut.value);

const splitting = answerTo(
  computed(() =>
    isHeldOut.value && roles.value ? { table: source.value!.table, roles: roles.value } : undefined,
  ),
  (whole) => engine.ask((remote) => remote.holdOut(whole.table, whole.roles)),
);

/** Why the columns as chosen cannot be trained on. */
export const rolesFault = computed(() => choosing.value.fault ?? splitting.value.fault);

/** Which rows are twins depends on the roles, and so does the split. */
const rowsKey = computed(() =>
  JSON.stringify([dataSettings.value, isHeldOut.value && roles.value]),
);

export const edits = computed(() => source.value && editsByKey.value.get(rowsKey.value));

/** Edits are kept for each set of training rows, so trying other data loses none. */
export function setEdits(next: Edits | undefined): void {
  const all = new Map(editsByKey.value);
  if (next?.tables.length) all.set(rowsKey.value, next);
  else all.delete(rowsKey.value);
  editsByKey.value = all;
}

export const study = computed((): Study | undefined => {
  if (!source.value || !roles.value) return undefined;
  const { table, test, dataset } = source.value;
  const { target, ignore } = roles.value;
  const split = isHeldOut.value ? splitting.value.result : { training: table, test, ignore };
  return (
    split && {
      ...split,
      training: edits.value?.tables.at(-1) ?? split.training,
      isHeldOut: isHeldOut.value,
      target,
      dataset,
    }
  );
});

export const isLoading = computed(
  () => !!chosenData.value && !study.value && !dataFault.value && !rolesFault.value,
);
