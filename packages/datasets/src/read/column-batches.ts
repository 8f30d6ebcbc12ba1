// Batches of a file that stores columns, which reach the table without passing through rows.
import { RbfError } from "@rbf/core";
import type { TableBatch } from "./batches.js";
import type { ColumnBlock, ColumnSource } from "./block.js";
import { createColumnReader } from "./columns.js";
import { nameColumns } from "./names.js";
import type { ReadOptions } from "./options.js";

/** Enough rows to tell row names from data. */
const SAMPLE_ROWS = 1000;

function transposed<Value>(
  rows: number,
  names: readonly string[],
  at: (column: number) => readonly Value[],
) {
  const columns = names.map((_, j) => at(j));
  return Array.from({ length: rows }, (_, row) => columns.map((values) => values[row]));
}

function createBlockReader(source: ColumnSource, first: ColumnBlock, options: ReadOptions) {
  const { format, names, unnamed, categories } = source;
  const sample = transposed(Math.min(first.rows, SAMPLE_ROWS), names, first.cellsAt);
  const naming = nameColumns(
    names.map((name) => (unnamed.includes(name) ? "" : name)),
    sample,
  );
  if (naming.kept.length === 0)
    throw new RbfError("bad-data", "The file is empty. Give one with a table.");
  const text = [...categories, ...(options.text ?? [])];
  const columns = createColumnReader(naming.kept, { ...options, text });
  const unsaid = [...naming.notices];
  let rowsRead = 0;
  return ({ rows, cellsAt, textsAt, literalsAt, stored }: ColumnBlock): TableBatch => {
    const notices = unsaid.splice(0);
    const table = {
      rows,
      columns: columns.read(cellsAt, { place: (row) => `row ${rowsRead + row}`, notices }),
    };
    rowsRead += rows;
    return {
      table,
      layout: {
        format,
        decimal: columns.decimal(),
        skippedLines: [],
        skippedColumns: naming.skipped,
      },
      notices,
      header: names,
      cells: () => transposed(rows, names, textsAt),
      jsonCells: () => transposed(rows, names, literalsAt),
      stored,
    };
  };
}

export async function* columnBatches(
  source: ColumnSource,
  options: ReadOptions,
): AsyncGenerator<TableBatch> {
  let readBlock: ReturnType<typeof createBlockReader> | undefined;
  for await (const block of source.columnBlocks) {
    readBlock ??= createBlockReader(source, block, options);
    yield readBlock(block);
  }
}
