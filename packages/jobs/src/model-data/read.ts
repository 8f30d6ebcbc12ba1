// Files that are read for a model: its columns' types are known, and must all be there.
import type { Model, Table } from "@rbf/core";
import { readBatches, readTable, type ReadOptions, type TableBatch } from "@rbf/datasets/read";
import { formatNames } from "../format-names.js";
import { createGapCounter } from "./gaps.js";
import { matchColumns, namesByPlace, PLACE_NAME } from "./match-columns.js";

/** A file's bytes, whole or as they arrive. */
export type FileContent = Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** The reader's options, for what a file does not say itself, and where messages go. */
export interface ModelFileOptions extends Omit<ReadOptions, "columns" | "only" | "ignore"> {
  /** What messages call the file. */
  readonly fileName?: string;
  /** Gets each sentence about what was skipped, assumed or filled in. */
  readonly onNotice?: (notice: string) => void;
}

// Patches unpack a small network for each place that a batch visits, which many rows should share.
const PATCH_BATCH_BYTES = 2 ** 22;

/** Fits one file's rows to the model, and tells what that took. */
function createModelReader(model: Model, withTargets: boolean, options: ModelFileOptions) {
  const { fileName = "the file", onNotice = () => {}, ...given } = options;
  const known = [...model.inputColumns, ...(withTargets ? model.targetColumns : [])];
  const arePlaces = known.some(({ name }) => PLACE_NAME.test(name));
  const byPlace = arePlaces
    ? []
    : known.map((column, j) => ({ ...column, name: `column${j + 1}` }));
  const gaps = createGapCounter(model);
  let match: ReturnType<typeof matchColumns> | undefined;
  let takenNames: string[] | undefined;

  function start(first: Table) {
    takenNames = namesByPlace(model, first);
    if (takenNames) onNotice(`Took the columns to be, in order: ${formatNames(takenNames)}.`);
    const names = takenNames ?? first.columns.map(({ name }) => name);
    return matchColumns(
      model,
      known.map(({ name }) => name),
      names,
      fileName,
    );
  }

  return {
    options: { ...given, columns: [...byPlace, ...known], only: [] },
    fit(rows: Omit<TableBatch, "cells">) {
      rows.notices.forEach((notice) => onNotice(notice));
      match ??= start(rows.table);
      const table = match(rows.table);
      gaps.add(table);
      return {
        table,
        header: takenNames?.length === rows.header.length ? takenNames : rows.header,
      };
    },
    finish: () => gaps.notices().forEach((notice) => onNotice(notice)),
  };
}

/** A whole file's columns that are a model's inputs and targets, under the model's names. */
export async function readExamples(
  model: Model,
  content: Uint8Array,
  options: ModelFileOptions = {},
): Promise<Table> {
  const reader = createModelReader(model, true, options);
  const { table } = reader.fit(await readTable(content, reader.options));
  reader.finish();
  return table;
}

/** A file of any size, a batch at a time. Each table has the model's inputs, under its names. */
export async function* readQueries(
  model: Model,
  content: FileContent,
  options: ModelFileOptions = {},
): AsyncGenerator<TableBatch> {
  const batchBytes = model.network.kind === "patches" ? PATCH_BATCH_BYTES : undefined;
  const reader = createModelReader(model, false, { batchBytes, ...options });
  const chunks = ArrayBuffer.isView(content) ? [content] : content;
  for await (const batch of readBatches(chunks, reader.options)) {
    yield { ...batch, ...reader.fit(batch) };
  }
  reader.finish();
}
