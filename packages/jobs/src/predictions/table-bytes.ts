// Tables as CSV or as a JSON list of records, a batch of rows at a time.
import type { Cell } from "@rbf/core/fitting";
import { writeCsv, type WriteOptions } from "@rbf/datasets/read";

export type TableFormat = "csv" | "tsv" | "json";

export interface RowBatch {
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** How CSV is spelled. The first batch decides. */
  readonly spelling?: WriteOptions;
}

type Batches = Iterable<RowBatch> | AsyncIterable<RowBatch>;

/** A name that none of `taken` has. */
export function freshName(name: string, taken: readonly string[]): string {
  let fresh = name;
  for (let count = 2; taken.includes(fresh); count++) fresh = `${name}_${count}`;
  return fresh;
}

async function* asCsv(batches: Batches, delimiter?: string): AsyncGenerator<string> {
  let options: WriteOptions | undefined;
  for await (const { header, rows, spelling } of batches) {
    if (!options) {
      options = { ...spelling, ...(delimiter && { delimiter }) };
      yield writeCsv([header], options);
    }
    yield writeCsv(rows, options);
  }
}

async function* asJson(batches: Batches): AsyncGenerator<string> {
  let opening = "[\n";
  for await (const { header, rows } of batches) {
    if (rows.length === 0) continue;
    const names = header.reduce<string[]>((all, name) => [...all, freshName(name, all)], []);
    const keys = names.map((name) => `${JSON.stringify(name)}:`);
    const records = rows.map(
      (row) => `{${row.map((cell, j) => keys[j] + JSON.stringify(cell ?? null)).join(",")}}`,
    );
    yield opening + records.join(",\n");
    opening = ",\n";
  }
  yield opening === "[\n" ? "[]\n" : "\n]\n";
}

export async function* tableBytes(
  batches: Batches,
  format: TableFormat = "csv",
): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  const texts =
    format === "json" ? asJson(batches) : asCsv(batches, format === "tsv" ? "\t" : undefined);
  for await (const text of texts) yield encoder.encode(text);
}
