// A prediction file is the user's own cells, row for row, and then the model's.
import type { Model } from "@rbf/core";
import { range } from "@rbf/core/fitting";
import { pickTableRows } from "@rbf/core/internal";
import type { FileContent } from "@rbf/datasets/read";
import { readQueries, type ModelFileOptions } from "../model-data/read.js";
import { createOwnCells } from "./own-cells.js";
import { resultColumns, rowsAtOnce, type ResultOptions } from "./result-columns.js";
import { tableBytes, type RowBatch, type TableFormat } from "./table-bytes.js";
import { uniqueNames } from "./unique-names.js";

export interface PredictFileOptions extends ModelFileOptions, ResultOptions {
  /** By default, text with the delimiter of the file that is read. */
  readonly format?: TableFormat;
}

async function* predictedRows(
  model: Model,
  content: FileContent,
  { format, interval, deviation, probabilities, outside, ...options }: PredictFileOptions,
): AsyncGenerator<RowBatch> {
  const results = resultColumns(model, { interval, deviation, probabilities, outside });
  const step = rowsAtOnce(model);
  const ownCellsOf = createOwnCells(model, format, options);
  for await (const batch of readQueries(model, content, options)) {
    const { table } = batch;
    const header = [...batch.header, ...uniqueNames(results.names, batch.header)];
    const own = ownCellsOf(batch, header);
    for (let start = 0; start === 0 || start < table.rows; start += step) {
      const rows = own.rows.slice(start, start + step);
      const picked = () => range(rows.length).map((row) => start + row);
      results.append(rows, table.rows > step ? pickTableRows(table, picked()) : table);
      yield { header, rows, ...own.finish(rows, start) };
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
