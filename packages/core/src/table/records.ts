import { RbfError } from "../base/errors.js";
import type { Cell } from "./cells.js";
import { columnType, readCells } from "./column-type.js";
import type { Table, TableRecord } from "./table.js";

/**
 * Records as a table, with the columns in the order in which their names first appear.
 * Columns that `isUsed` turns down are kept as text, so that nothing in them can be an error.
 */
export function tableFromRecords(
  rows: readonly TableRecord[],
  isUsed: (name: string) => boolean = () => true,
): Table {
  const cellsByName = new Map<string, Cell[]>();
  for (let row = 0; row < rows.length; row++) {
    const record: unknown = rows[row];
    if (typeof record !== "object" || record === null || Symbol.iterator in record) {
      throw new RbfError(
        "bad-data",
        `Row ${row} is not a record. Give each row as an object, such as { height: 1.8 }.`,
      );
    }
    for (const name of Object.keys(record)) {
      let cells = cellsByName.get(name);
      if (!cells) cellsByName.set(name, (cells = new Array<Cell>(rows.length).fill(null)));
      const cell = rows[row][name];
      if (typeof cell !== "object" || cell === null || cell instanceof Date) cells[row] = cell;
      else if (isUsed(name)) {
        throw new RbfError(
          "bad-data",
          `Column "${name}", row ${row} holds a list or an object. ` +
            "Give a number, a date, a boolean or text, or ignore the column.",
        );
      }
    }
  }
  const columns = Array.from(cellsByName, ([name, cells]) =>
    readCells(name, cells, isUsed(name) ? columnType(cells) : "text", (row) => `row ${row}`),
  );
  return { rows: rows.length, columns };
}
