import { RbfError } from "../base/errors.js";
import { cellText, cellValue, plainSpelling, type Cell, type Spelling } from "./cells.js";
import type { Column } from "./table.js";

const FEW_VALUES = 12;

/**
 * The type that most of a column's cells have. The others are mistakes, for `readCells` to report,
 * unless there are enough of them to show that the column holds labels or codes.
 */
export function columnType(cells: readonly Cell[], spelling = plainSpelling): Column["type"] {
  for (const type of ["number", "date"] as const) {
    const [values, strays] = [new Set<number>(), new Set<Cell>()];
    let [valueCount, strayCount] = [0, 0];
    for (const cell of cells) {
      const value = cellValue(cell, type, spelling);
      if (value === undefined) {
        if (++strayCount > cells.length / 2) break;
        if (strays.size <= FEW_VALUES) strays.add(cell);
      } else if (!Number.isNaN(value)) {
        valueCount++;
        if (values.size <= FEW_VALUES) values.add(value);
      }
    }
    if (strayCount > valueCount) continue;
    const share = strayCount / (strayCount + valueCount);
    // Such as 1, 2, "3+".
    const labels = values.size <= FEW_VALUES && strayCount >= 2 * strays.size && share > 0.02;
    // Such as 17599, "PC 17600".
    const codes = strays.size > FEW_VALUES && share > 0.1;
    return labels || codes ? "text" : type;
  }
  return "text";
}

/** Cells as a column of the given type. `place` names a row for errors, as "row 3" or "line 5". */
export function readCells(
  name: string,
  cells: readonly Cell[],
  type: Column["type"],
  place: (row: number) => string,
  spelling: Spelling = plainSpelling,
): Column {
  if (type === "text") return { name, type, values: cells.map(cellText) };
  const values = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const value = cellValue(cells[row], type, spelling);
    if (value === undefined || Math.abs(value) === Infinity) {
      const wanted = value === undefined ? type : "finite number";
      throw new RbfError(
        "bad-data",
        `Column "${name}", ${place(row)}: "${cellText(cells[row])?.slice(0, 60)}" is not a ` +
          `${wanted}. Correct it or leave the cell empty.`,
      );
    }
    values[row] = value;
  }
  return { name, type, values };
}
