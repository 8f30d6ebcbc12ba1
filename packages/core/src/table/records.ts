import { RbfError } from "../base/errors.js";
import type { Cell } from "./cells.js";
import { columnType } from "./column-type.js";
import { matchColumns } from "./names.js";
import { readCells } from "./read-cells.js";
import { requireSameUnit } from "./units.js";
import type { KnownColumn, Table, TableRecord } from "./table.js";

/**
 * Records as a table, with the columns in the order in which their names first appear.
 * The `known` columns are read as they say. Others that `isUsed` turns down are kept as text, so
 * that nothing in them can be an error.
 */
export function tableFromRecords(
  rows: readonly TableRecord[],
  isUsed: (name: string) => boolean = () => true,
  known: readonly KnownColumn[] = [],
): Table {
  const cellsByName = new Map<string, Cell[]>();
  const firstNested = new Map<string, number>();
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
      else if (!firstNested.has(name)) firstNested.set(name, row);
    }
  }
  const found = Array.from(cellsByName, ([name, cells]) => ({ name, cells }));
  const knownAt = new Map(matchColumns(known, found).map((index, j) => [index, known[j]]));
  const columns = found.map(({ name, cells }, index) => {
    const expected = knownAt.get(index);
    if (firstNested.has(name) && (expected || isUsed(name))) {
      throw new RbfError(
        "bad-data",
        `Column "${name}", row ${firstNested.get(name)} holds a list or an object. ` +
          "Give a number, a date, a boolean or text, or ignore the column.",
      );
    }
    if (expected?.type === "number") requireSameUnit({ name }, expected);
    const column = expected ?? { name, type: isUsed(name) ? columnType(cells) : "text" };
    return readCells(column, cells, (row) => `row ${row}`);
  });
  return { rows: rows.length, columns };
}
