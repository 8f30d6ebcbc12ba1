import { counted, RbfError } from "../base/errors.js";
import { createMatrix, type Matrix } from "../base/matrix.js";
import { readColumns, readNumbers } from "./read-columns.js";
import { tableFromRecords } from "./records.js";
import type { InputColumn, Table, TableRecord } from "./table.js";
import { isList, readRows, type Rows } from "./rows.js";

/** Rows to predict: numbers in the model's column order, or records or a table matched by name. */
export type Query =
  | Rows
  | readonly TableRecord[]
  | readonly (readonly TableRecord[string][])[]
  | { readonly rows: readonly TableRecord[] }
  | Table;

function wrongInputCount(found: number, columns: readonly InputColumn[], advice = ""): RbfError {
  const names =
    columns
      .slice(0, 12)
      .map(({ name }) => name)
      .join(", ") + (columns.length > 12 ? ", …" : "");
  const message = `The query has ${counted(found, "input")}, but the model has ${columns.length}. Give each row as [${names}].${advice}`;
  return new RbfError("bad-shape", message);
}

function fromRecords(
  columns: readonly InputColumn[],
  records: readonly TableRecord[],
  unseen?: number,
): Matrix {
  const table = tableFromRecords(records, () => false, columns);
  return readColumns(columns, table, unseen);
}

/** A number for each of the model's columns, for each row. `unseen` is the code of a new category. */
export function readQuery(columns: readonly InputColumn[], query: Query, unseen?: number): Matrix {
  const byPosition = columns.every(({ type }) => type === "number");
  if (isList(query)) {
    const first = query[0];
    if (query.length === 0) return createMatrix(0, columns.length);
    if (typeof first === "object" && first !== null && !isList(first) && !(first instanceof Date)) {
      return fromRecords(columns, query as TableRecord[], unseen);
    }
    if (!byPosition) {
      const records = Array.from(query as ArrayLike<unknown>, (row) => {
        const cells = isList(row) ? row : [row];
        if (cells.length !== columns.length) throw wrongInputCount(cells.length, columns);
        const entries = columns.map(({ name, type }, j) => {
          const cell = cells[j];
          return [name, type === "date" && typeof cell === "number" ? new Date(cell) : cell];
        });
        return Object.fromEntries(entries) as TableRecord;
      });
      return fromRecords(columns, records, unseen);
    }
  } else if (typeof query === "object" && query !== null) {
    const { rows, columns: tableColumns } = query as { rows?: unknown; columns?: unknown };
    if (Array.isArray(rows)) return fromRecords(columns, rows as TableRecord[], unseen);
    if (Array.isArray(tableColumns)) return readColumns(columns, query as Table, unseen);
  }

  const x = readRows(query as Rows, "input");
  if (x.columns !== columns.length) {
    const flat = isList(query) && !isList(query[0]);
    throw wrongInputCount(x.columns, columns, flat ? " For one point, use predictOne." : "");
  }
  const category = columns.find(({ type }) => type === "category");
  if (category) {
    throw new RbfError(
      "bad-data",
      `Input "${category.name}" is a category, so give records rather than a matrix.`,
    );
  }
  return readNumbers(columns, x);
}
