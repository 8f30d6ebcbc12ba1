// The Training rows download.
import type { Table } from "@rbf/core";
import { tableToCsv, writeCsv } from "@rbf/datasets/read";

/** Units go on a line under the names, so that a model of this file knows them too. */
export function trainingRowsCsv(table: Table): string {
  const units = table.columns.map(({ unit }) => (unit ? `(${unit})` : ""));
  const names = tableToCsv({ ...table, rows: 0 });
  const unitLine = units.some(Boolean) ? writeCsv([units]) : "";
  return names + unitLine + tableToCsv(table).slice(names.length);
}
