// A prediction file is the user's own cells, row for row, and then the model's.
import type { Model, Table } from "@rbf/core";
import { pickTableRows, range, type Cell } from "@rbf/core/fitting";
import {
  writeOptionsFor,
  type FileContent,
  type ParquetColumn,
  type SkippedRow,
  type TableBatch,
} from "@rbf/datasets/read";
import { readQueries, type ModelFileOptions } from "../model-data/read.js";
import { createJsonQuoter } from "./json-cells.js";
import { createCellColumns } from "./parquet-columns.js";
import { resultColumns, rowsAtOnce, type ResultOptions } from "./result-columns.js";
import { tableBytes, type RowBatch, type Spelling, type TableFormat } from "./table-bytes.js";
import { uniqueNames } from "./unique-names.js";

export interface PredictFileOptions extends ModelFileOptions, ResultOptions {
  /** By default, text with the delimiter of the file that is read. */
  readonly format?: TableFormat;
}

function spellingOf(batch: TableBatch, { decimal }: ModelFileOptions): Spelling {
  const { byteOrderMark, encoding = "utf-8" } = batch.layout;
  return {
    ...writeOptionsFor(batch),
    ...(decimal && { decimal }),
    // The output is UTF-8, which a spreadsheet that saved another encoding knows only by the mark.
    byteOrderMark: byteOrderMark || encoding !== "utf-8",
  };
}

/** `rows` are those of `table`. Each skipped row goes back to its place among them, with no results. */
function withSkipped(
  rows: Cell[][],
  { lines }: Table,
  skipped: readonly SkippedRow[],
  header: readonly string[],
): Cell[][] {
  if (skipped.length === 0) return rows;
  const padded = skipped.map(({ line, cells }) => {
    const isHeader = cells.every((cell, j) => cell === header[j]);
    return { line, row: header.map((name, j) => cells[j] ?? (isHeader ? name : "")) };
  });
  return [...rows.map((row, i) => ({ line: lines![i], row })), ...padded]
    .sort((a, b) => a.line - b.line)
    .map(({ row }) => row);
}

async function* predictedRows(
  model: Model,
  content: FileContent,
  { format, interval, probabilities, outside, ...options }: PredictFileOptions,
): AsyncGenerator<RowBatch> {
  const results = resultColumns(model, { interval, probabilities, outside });
  const step = rowsAtOnce(model);
  let quote: ReturnType<typeof createJsonQuoter> | undefined;
  let toColumns: ReturnType<typeof createCellColumns> | undefined;
  let spelling: Spelling | undefined;

  function jsonCellsOf({ header, cells, jsonCells }: TableBatch): string[][] {
    if (jsonCells) return jsonCells();
    const rows = cells();
    quote ??= createJsonQuoter(model, header, rows);
    return quote(rows);
  }

  function ownColumnsOf(batch: TableBatch): readonly ParquetColumn[] {
    if (batch.stored) return batch.stored;
    const rows = jsonCellsOf(batch);
    toColumns ??= createCellColumns(batch.header, rows, options.text);
    return toColumns(rows);
  }

  for await (const batch of readQueries(model, content, options)) {
    const { table } = batch;
    const header = [...batch.header, ...uniqueNames(results.names, batch.header)];
    spelling ??= spellingOf(batch, options);
    const own = format === "parquet" ? ownColumnsOf(batch) : undefined;
    const all: Cell[][] = own
      ? Array.from({ length: table.rows }, () => [])
      : format === "json"
        ? jsonCellsOf(batch)
        : batch.cells();
    // Only text can hold a line of units or a total, which is no record.
    const skipped = own || format === "json" ? [] : (batch.skippedRows ?? []);
    for (let start = 0; start === 0 || start < table.rows; start += step) {
      const rows = all.slice(start, start + step);
      const picked = range(rows.length).map((row) => start + row);
      const part = table.rows > step ? pickTableRows(table, picked) : table;
      results.append(rows, part);
      const [from, to] = [start && table.lines?.[start], table.lines?.[start + step]];
      const among = skipped.filter(({ line }) => line > (from ?? 0) && line < (to ?? Infinity));
      yield {
        header,
        rows: withSkipped(rows, part, among, header),
        spelling,
        jsonColumns: batch.header.length,
        leading: own?.map((column) => ({
          ...column,
          values: column.values.slice(start, start + step),
        })),
      };
    }
  }
}

/** The bytes of the file with the model's results after each row, in pieces as they are ready. */
export function predictFile(
  model: Model,
  content: FileContent,
  options: PredictFileOptions = {},
): AsyncGenerator<Uint8Array> {
  return tableBytes(predictedRows(model, content, options), options.format);
}
