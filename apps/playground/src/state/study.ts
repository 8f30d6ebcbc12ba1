// The rows to train and test on: the source, split, with the user's edits.
import { computed, signal } from "@preact/signals";
import { createRandom, type Table } from "@rbf/core";
import { pickTableRows } from "@rbf/core/fitting";
import type { Study, View } from "../protocol.js";
import { watch } from "./choices.js";
import { source } from "./source.js";

const LEAST_ROWS_TO_SPLIT = 20;
const TEST_SHARE = 0.2;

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

export const canHoldOut = computed(
  () => !source.value?.test && (source.value?.table.rows ?? 0) >= LEAST_ROWS_TO_SPLIT,
);
export const isHeldOut = computed(() => canHoldOut.value && holdOut.value);

/** The test rows are drawn at random, since files often repeat a pattern every few rows. */
const split = computed(() => {
  if (!source.value) return undefined;
  const { table, test, key } = source.value;
  if (!isHeldOut.value) return { training: table, test, key };
  const rows = createRandom(1).sample(table.rows);
  const count = Math.round(TEST_SHARE * table.rows);
  const pick = (some: Int32Array) => pickTableRows(table, some.sort());
  return {
    training: pick(rows.slice(count)),
    test: pick(rows.slice(0, count)),
    key: `${key} split`,
  };
});

export const edits = computed(() => split.value && editsByKey.value.get(split.value.key));

/** Edits are kept for each source, so trying other data loses none. */
export function setEdits(next: Edits | undefined): void {
  const all = new Map(editsByKey.value);
  if (next?.tables.length) all.set(split.value!.key, next);
  else all.delete(split.value!.key);
  editsByKey.value = all;
}

export const study = computed((): Study | undefined => {
  if (!source.value || !split.value) return undefined;
  const isColumn = (name: string) =>
    source.value!.table.columns.some((column) => column.name === name);
  const named = columns.value.target.filter(isColumn);
  const target = named.length > 0 ? named : source.value.target;
  return {
    training: edits.value?.tables.at(-1) ?? split.value.training,
    test: split.value.test,
    isHeldOut: isHeldOut.value,
    target,
    ignore: columns.value.ignore.filter((name) => isColumn(name) && !target.includes(name)),
    dataset: source.value.dataset,
  };
});
