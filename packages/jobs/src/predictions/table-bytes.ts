// Tables as delimited text, a JSON list of records or Parquet, a batch of rows at a time.
import type { Cell } from "@rbf/core/internal";
import { writeCsv, writeParquet, type ParquetColumn, type WriteOptions } from "@rbf/datasets/read";
import { createValueColumns } from "./parquet-columns.js";
import { uniqueNames } from "./unique-names.js";

export type TableFormat = "csv" | "tsv" | "json" | "parquet";

/** How delimited text is spelled. */
export interface Spelling extends WriteOptions {
  readonly byteOrderMark?: boolean;
}

export interface RowBatch {
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** The first batch decides. */
  readonly spelling?: Spelling;
  /** For JSON, how many cells at the start of each row are JSON already. */
  readonly jsonColumns?: number;
  /** For Parquet, the first columns. The rows then hold only the others. */
  readonly leading?: readonly ParquetColumn[];
}

type Batches = Iterable<RowBatch> | AsyncIterable<RowBatch>;

/** A file that is named as CSV or TSV must open as that, whatever its rows came from. */
function delimiterFor({ delimiter, decimal }: Spelling, format?: TableFormat): string {
  if (format === "tsv") return "\t";
  const isKept = delimiter !== undefined && !(format === "csv" && /\s/.test(delimiter));
  return isKept ? delimiter : decimal === "," ? ";" : ",";
}

async function* asText(batches: Batches, format?: TableFormat): AsyncGenerator<string> {
  let options: WriteOptions | undefined;
  for await (const { header, rows, spelling = {} } of batches) {
    if (!options) {
      options = { ...spelling, delimiter: delimiterFor(spelling, format) };
      yield (spelling.byteOrderMark ? "\uFEFF" : "") + writeCsv([header], options);
    }
    yield writeCsv(rows, options);
  }
}

async function* asJson(batches: Batches): AsyncGenerator<string> {
  let opening = "[\n";
  for await (const { header, rows, jsonColumns = 0 } of batches) {
    if (rows.length === 0) continue;
    const keys = uniqueNames(header).map((name) => `${JSON.stringify(name)}:`);
    const field = (cell: Cell, j: number) =>
      keys[j] + (j < jsonColumns ? (cell as string) : JSON.stringify(cell ?? null));
    yield opening + rows.map((row) => `{${row.map(field).join(",")}}`).join(",\n");
    opening = ",\n";
  }
  yield opening === "[\n" ? "[]\n" : "\n]\n";
}

async function* asColumns(batches: Batches) {
  let toColumns: ReturnType<typeof createValueColumns> | undefined;
  for await (const { header, rows, leading = [] } of batches) {
    const names = uniqueNames(header);
    toColumns ??= createValueColumns(names.slice(leading.length), rows);
    yield {
      columns: [...leading.map((column, j) => ({ ...column, name: names[j] })), ...toColumns(rows)],
    };
  }
}

/** The bytes of a table. With no format it is text with the batches' own delimiter, or commas. */
export async function* tableBytes(
  batches: Batches,
  format?: TableFormat,
): AsyncGenerator<Uint8Array> {
  if (format === "parquet") return yield* writeParquet(asColumns(batches));
  const encoder = new TextEncoder();
  for await (const text of format === "json" ? asJson(batches) : asText(batches, format)) {
    yield encoder.encode(text);
  }
}
