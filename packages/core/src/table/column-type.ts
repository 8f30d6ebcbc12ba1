import { cellValue, plainSpelling, type Cell } from "./cells.js";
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
