import { readFileSync } from "node:fs";
import type { Table } from "@rbf/core";
import { range } from "@rbf/core/fitting";
import { pickTableRows } from "@rbf/core/internal";
import { readTable } from "@rbf/datasets/read";

/** The test rows are those whose index, from 0, divides by 5. */
export async function splitTable(path: string): Promise<{ training: Table; test: Table }> {
  const { table } = await readTable(readFileSync(path));
  const part = (isTest: boolean) =>
    pickTableRows(
      table,
      range(table.rows).filter((row) => (row % 5 === 0) === isTest),
    );
  return { training: part(false), test: part(true) };
}
