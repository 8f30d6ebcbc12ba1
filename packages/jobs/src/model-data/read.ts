// Files that are read for a model: its columns' types are known, and must all be there.
import type { Model, Table } from "@rbf/core";
import {
  readBatches,
  readTable,
  type FileContent,
  type ReadOptions,
  type TableBatch,
} from "@rbf/datasets/read";
import { formatNames } from "../format-names.js";
import { createGapCounter } from "./gaps.js";
import { createColumnPicker, namesByPlace } from "./match-columns.js";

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
  const gaps = createGapCounter(model);
  let match: ReturnType<typeof createColumnPicker> | undefined;
  let takenNames: string[] | undefined;

  function start(first: Table) {
    takenNames = namesByPlace(model, first);
    if (takenNames) onNotice(`Took the columns to be, in order: ${formatNames(takenNames)}.`);
    const found = first.columns.map((column, j) => ({
      ...column,
      name: takenNames?.[j] ?? column.name,
    }));
    return createColumnPicker(model, known, found, fileName);
  }

  return {
    options: { ...given, columns: known, only: [] },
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
  for await (const batch of readBatches(content, reader.options)) {
    yield { ...batch, ...reader.fit(batch) };
  }
  reader.finish();
}
