import { tableBytes, type RowBatch, type TableFormat } from "@rbf/jobs/files";
import { writeOutput } from "./output.js";

export type { RowBatch } from "@rbf/jobs/files";

export interface TableFlags {
  readonly out?: string;
  readonly json?: boolean;
}

export function tableFormat({ out = "", json }: TableFlags): TableFormat {
  if (json ?? /\.json$/i.test(out)) return "json";
  return /\.tsv$/i.test(out) ? "tsv" : "csv";
}

export function writeTable(
  flags: TableFlags,
  batches: Iterable<RowBatch> | AsyncIterable<RowBatch>,
): Promise<void> {
  return writeOutput(flags.out, tableBytes(batches, tableFormat(flags)));
}
