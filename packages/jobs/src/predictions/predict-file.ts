// A prediction file is the user's own cells, row for row, and then the model's.
import type { Model } from "@rbf/core";
import { pickTableRows, range, type Cell } from "@rbf/core/fitting";
import type { Layout, WriteOptions } from "@rbf/datasets/read";
import { readQueries, type FileContent, type ModelFileOptions } from "../model-data/read.js";
import { resultColumns, rowsAtOnce, type ResultOptions } from "./result-columns.js";
import { freshName, tableBytes, type RowBatch, type TableFormat } from "./table-bytes.js";

export interface PredictFileOptions extends ModelFileOptions, ResultOptions {
  /** By default, text with the delimiter of the file that is read. */
  readonly format?: TableFormat;
}

/** Whoever saved a file with semicolons has a spreadsheet that expects them back. */
function spellingFor({ delimiter, decimal }: Layout): WriteOptions {
  return delimiter === ";" || decimal === "," ? { delimiter: ";", decimal } : {};
}

/** A number where that loses nothing: 007 and long serial numbers stay text. */
function jsonValue(text: string): Cell {
  const isNumber = /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]?\d\d?)?$/i.test(text);
  return isNumber ? Number(text) : text === "" ? null : text;
}

async function* predictedRows(
  model: Model,
  content: FileContent,
  { format, interval, probabilities, outside, ...options }: PredictFileOptions,
): AsyncGenerator<RowBatch> {
  const results = resultColumns(model, { interval, probabilities, outside });
  const step = rowsAtOnce(model);
  for await (const { table, header, cells, layout } of readQueries(model, content, options)) {
    const names = [...header, ...results.names.map((name) => freshName(name, header))];
    const all: Cell[][] = format === "json" ? cells().map((row) => row.map(jsonValue)) : cells();
    for (let start = 0; start === 0 || start < table.rows; start += step) {
      const rows = all.slice(start, start + step);
      const picked = range(rows.length).map((row) => start + row);
      results.append(rows, table.rows > step ? pickTableRows(table, picked) : table);
      yield { header: names, rows, spelling: spellingFor(layout) };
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
