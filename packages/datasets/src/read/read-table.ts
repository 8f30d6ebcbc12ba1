import { RbfError, isRbfError, type Column, type NumberColumn } from "@rbf/core";
import { requireMemory } from "@rbf/core/fitting";
import { FIRST_BYTES, batchesOf, type TableBatch } from "./batches.js";
import { asBlobLike, bytesAt, type BlobLike } from "./bytes.js";
import { looksLikeGzip } from "./gzip.js";
import type { ReadOptions } from "./options.js";

/** The largest file that is judged as a whole when its start was misleading. */
const MOST_BYTES_AT_ONCE = 2 ** 26;

/** A number in its batch, and again in the joined table. */
const BYTES_PER_CELL = 16;

/** A whole file. */
export interface TableFile extends Pick<TableBatch, "table" | "layout" | "notices" | "header"> {
  /** The text of each row as the file has it. It is too bulky to keep, so this reads it again. */
  readonly cells: () => Promise<string[][]>;
}

/** Reads a table in any of the formats from its bytes, its text, or a `Blob` or `File`. */
export async function readTable(
  content: Uint8Array | ArrayBuffer | BlobLike | string,
  options: ReadOptions = {},
): Promise<TableFile> {
  if (typeof content === "string") {
    return readTable(new TextEncoder().encode(content), { ...options, encoding: "utf-8" });
  }
  const bytes = content instanceof ArrayBuffer ? new Uint8Array(content) : content;
  const file = asBlobLike(bytes);
  if (!file) {
    throw new RbfError(
      "bad-data",
      "readTable takes a file's bytes, its text or a Blob. Read it first.",
    );
  }
  try {
    return await readAll(bytes, options, FIRST_BYTES);
  } catch (error) {
    // Later rows may settle what the first ones left open, or show numbers to be labels.
    const isLong = file.size > FIRST_BYTES || looksLikeGzip(await bytesAt(file, 0, 2));
    const mayHelp = isLong && file.size <= MOST_BYTES_AT_ONCE;
    if (!mayHelp || !isRbfError(error) || !/^(bad-data|ambiguous)$/.test(error.code)) throw error;
    return readAll(bytes, options, MOST_BYTES_AT_ONCE);
  }
}

async function readAll(
  bytes: Uint8Array | BlobLike,
  options: ReadOptions,
  firstBytes: number,
): Promise<TableFile> {
  const batches: Omit<TableFile, "cells">[] = [];
  let cells = 0;
  for await (const { table, layout, notices, header } of batchesOf(bytes, options, firstBytes)) {
    // A compressed or sparse file's size says little of its table's.
    cells += table.rows * table.columns.length;
    requireMemory(
      BYTES_PER_CELL * cells,
      "Holding the rows so far",
      "Read the file in batches, or stream it.",
    );
    batches.push({ table, layout, notices, header });
  }
  const tables = batches.map(({ table }) => table);
  const { layout, header, table } = batches.at(-1)!;
  return {
    table: {
      rows: tables.reduce((total, { rows }) => total + rows, 0),
      columns: table.columns.map((_, j) => joinColumn(tables.map(({ columns }) => columns[j]))),
      ...(table.lines && { lines: joinNumbers(tables.map(({ lines }) => lines!)) }),
    },
    layout: { ...layout, skippedLines: batches.flatMap((batch) => batch.layout.skippedLines) },
    notices: batches.flatMap(({ notices }) => notices),
    header,
    async cells() {
      const parts = [];
      for await (const batch of batchesOf(bytes, options, firstBytes)) parts.push(batch.cells());
      return parts.flat();
    },
  };
}

function joinNumbers(parts: readonly ArrayLike<number>[]): Float64Array {
  const joined = new Float64Array(parts.reduce((total, part) => total + part.length, 0));
  let start = 0;
  for (const part of parts) {
    joined.set(part, start);
    start += part.length;
  }
  return joined;
}

/** A column has no type but "number" until its first filled cell, so the last part has the type. */
function joinColumn(parts: readonly Column[]): Column {
  const last = parts.at(-1)!;
  if (last.type !== "text") {
    const numbers = parts as NumberColumn[];
    const values = joinNumbers(numbers.map((part) => part.values));
    if (!numbers.some((part) => part.utcOffsets)) return { ...last, values };
    const offsets = numbers.map((part) => part.utcOffsets ?? new Float64Array(part.values.length));
    return { ...last, values, utcOffsets: joinNumbers(offsets) };
  }
  const texts = parts.map((part) =>
    part.type === "text" ? part.values : Array.from(part.values, () => null),
  );
  return { ...last, values: ([] as (string | null)[]).concat(...texts) };
}
