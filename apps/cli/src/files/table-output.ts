import { tableBytes, type RowBatch, type TableFormat } from "@rbf/jobs/files";
import { checkEnding, formatByEnding } from "./endings.js";
import { writeOutput } from "./output.js";

export type { RowBatch } from "@rbf/jobs/files";

export interface TableFlags {
  readonly out?: string;
  readonly json?: boolean;
}

/** Undefined if neither the flags nor the name ask for a format. */
export function tableFormat({ out = "-", json }: TableFlags): TableFormat | undefined {
  if (json) checkEnding("--out", out, "table", "json");
  return json ? "json" : formatByEnding(out, "table");
}

export function writeTable(
  flags: TableFlags,
  batches: Iterable<RowBatch> | AsyncIterable<RowBatch>,
): Promise<void> {
  return writeOutput(flags.out, tableBytes(batches, tableFormat(flags)));
}
