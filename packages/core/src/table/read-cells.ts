import { RbfError } from "../base/errors.js";
import { cellText, cellValue, plainSpelling, type Cell, type Spelling } from "./cells.js";
import { utcOffsetsOf } from "./dates.js";
import { withoutMissingCodes } from "./notation.js";
import type { Column, KnownColumn } from "./table.js";
import { unitOfCell, unitOfColumn, withoutUnit } from "./units.js";

/** Gives a cell's text, or null if it is empty or one of the column's missing codes. */
export function textReader({ levels = [], missing = [] }: KnownColumn) {
  const knownLabel = (text: string) => (levels.includes(text) ? text : null);
  return (cell: Cell): string | null => {
    const text = cellText(cell) ?? (typeof cell === "string" ? knownLabel(cell.trim()) : null);
    return text === null || missing.includes(text) ? null : text;
  };
}

/** Cells as the given column. `place` names a row for errors, as "row 3" or "line 5". */
export function readCells(
  column: KnownColumn,
  cells: readonly Cell[],
  place: (row: number) => string,
  spelling: Spelling = plainSpelling,
): Column {
  const { name, type, missing } = column;
  const textOf = textReader(column);
  if (type === "text" || type === "category") {
    return { name, type: "text", values: cells.map(textOf) };
  }
  const unit = type === "number" ? unitOfColumn(column) : undefined;
  const values = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const value =
      cellValue(cells[row], type, spelling) ??
      cellValue(withoutUnit(textOf(cells[row]) ?? "", unit), type, spelling);
    if (value === undefined || Math.abs(value) === Infinity) {
      const text = cellText(cells[row])!;
      const found = type === "number" && value === undefined && unit && unitOfCell(text);
      const fault = found
        ? `is in "${found}", but the column is in "${unit}". Convert it to "${unit}".`
        : `is not a ${value === undefined ? type : "finite number"}. Correct it or leave the cell empty.`;
      const message = `Column "${name}", ${place(row)}: "${text.slice(0, 60)}" ${fault}`;
      throw new RbfError("bad-data", message);
    }
    values[row] = value;
  }
  const utcOffsets = type === "date" && utcOffsetsOf(cells);
  return {
    name,
    type,
    values: withoutMissingCodes(values, missing),
    ...(utcOffsets && { utcOffsets }),
  };
}
