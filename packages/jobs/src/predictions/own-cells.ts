// A file's own cells, as each format of output needs them.
import type { Model } from "@rbf/core";
import type { Cell } from "@rbf/core/internal";
import { writeOptionsFor, type ReadOptions, type TableBatch } from "@rbf/datasets/read";
import { createJsonQuoter } from "./json-cells.js";
import { createCellColumns } from "./parquet-columns.js";
import type { RowBatch, Spelling, TableFormat } from "./table-bytes.js";

interface OwnCells {
  /** One for each row of the batch. The results are added to these. */
  readonly rows: Cell[][];
  /** What else the format needs to write the rows from `start`, once they have their results. */
  finish(rows: Cell[][], start: number): Partial<RowBatch>;
}

function spellingOf(batch: TableBatch, { decimal }: ReadOptions): Spelling {
  const { byteOrderMark, encoding = "utf-8" } = batch.layout;
  return {
    ...writeOptionsFor(batch),
    ...(decimal && { decimal }),
    // The output is UTF-8, which a spreadsheet that saved another encoding knows only by the mark.
    byteOrderMark: byteOrderMark || encoding !== "utf-8",
  };
}

/** Puts each line of units, notes or totals back in its place among the rows, with no results. */
function withSkipped(
  rows: Cell[][],
  start: number,
  { table, skippedRows = [] }: TableBatch,
  header: readonly string[],
): Cell[][] {
  const { lines = [] } = table;
  const [from, to] = [start === 0 ? 0 : lines[start], lines[start + rows.length] ?? Infinity];
  const skipped = skippedRows
    .filter(({ line }) => line > from && line < to)
    .map(({ line, cells }) => {
      const isHeader = cells.every((cell, j) => cell === header[j]);
      return { line, row: header.map((name, j) => cells[j] ?? (isHeader ? name : "")) };
    });
  if (skipped.length === 0) return rows;
  return [...rows.map((row, i) => ({ line: lines[start + i], row })), ...skipped]
    .sort((a, b) => a.line - b.line)
    .map(({ row }) => row);
}

/** For the batches of one file, of which the first settles the spelling and the columns' types. */
export function createOwnCells(
  model: Model,
  format: TableFormat | undefined,
  options: ReadOptions,
): (batch: TableBatch, header: readonly string[]) => OwnCells {
  let quote: ReturnType<typeof createJsonQuoter> | undefined;
  let toColumns: ReturnType<typeof createCellColumns> | undefined;
  let spelling: Spelling | undefined;

  function jsonCellsOf({ header, cells, jsonCells }: TableBatch): string[][] {
    if (jsonCells) return jsonCells();
    const rows = cells();
    quote ??= createJsonQuoter(model, header, rows);
    return quote(rows);
  }

  function ownColumnsOf(batch: TableBatch) {
    if (batch.stored) return batch.stored;
    const rows = jsonCellsOf(batch);
    toColumns ??= createCellColumns(batch.header, rows, options.text);
    return toColumns(rows);
  }

  return (batch, header) => {
    if (format === "json") {
      return { rows: jsonCellsOf(batch), finish: () => ({ jsonColumns: batch.header.length }) };
    }
    if (format === "parquet") {
      const columns = ownColumnsOf(batch);
      return {
        rows: Array.from({ length: batch.table.rows }, () => []),
        finish: ({ length }, start) => ({
          leading: columns.map((column) => ({
            ...column,
            values: column.values.slice(start, start + length),
          })),
        }),
      };
    }
    spelling ??= spellingOf(batch, options);
    return {
      rows: batch.cells(),
      finish: (rows, start) => ({ rows: withSkipped(rows, start, batch, header), spelling }),
    };
  };
}
