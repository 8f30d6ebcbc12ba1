import type { KnownColumn } from "@rbf/core";
import { cellValue, textReader, type Cell, type Spelling } from "@rbf/core/internal";
import { originalText } from "./block.js";
import { readPlainNumber } from "./numbers.js";
import type { DecimalMark } from "./options.js";

/** A column with more different texts than this holds names or prose, which seldom repeat. */
const MOST_SHARED = 1000;

/** The fast path for numbers and dates: undefined unless every cell is one, or is empty. */
export function readValues(
  cells: readonly Cell[],
  type: "number" | "date",
  spelling: Spelling,
  mark: DecimalMark,
): Float64Array | undefined {
  const values = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    let value: number | undefined = NaN;
    if (typeof cell === "string") {
      value = type === "number" ? readPlainNumber(cell, mark) : spelling.date(cell);
    }
    if (Number.isNaN(value)) value = cellValue(cell, type, spelling);
    if (value === undefined || Math.abs(value) === Infinity) return undefined;
    values[i] = value;
  }
  return values;
}

/** Cells that are alike share one string. If `verbatim`, only a blank cell is empty. */
export function readTexts(
  cells: readonly Cell[],
  column: KnownColumn,
  verbatim: boolean,
): (string | null)[] {
  const textOf = verbatim ? (cell: Cell) => originalText(cell).trim() || null : textReader(column);
  const seen = new Map<Cell, string | null>();
  const texts = new Array<string | null>(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    let text = seen.get(cell);
    if (text === undefined) {
      text = textOf(cell instanceof Date ? originalText(cell) : cell);
      if (seen.size < MOST_SHARED) seen.set(cell, text);
    }
    texts[i] = text;
  }
  return texts;
}

/** The row of a lone 1,234 among values like 1.233, where the comma is likely a slip; or -1. */
export function strayThousand(
  cells: readonly Cell[],
  values: Float64Array,
  mark: DecimalMark,
): number {
  let row = -1;
  let largest = 0;
  let second = 0;
  for (let i = 0; i < values.length; i++) {
    const size = Math.abs(values[i]);
    if (size > largest) {
      row = i;
      second = largest;
      largest = size;
    } else if (size > second) second = size;
  }
  const grouped = mark === "." ? /^\D*\d+,\d{3}\s*$/ : /^\D*\d+\.\d{3}\s*$/;
  const isLone = values.length > 5 && second > 0 && largest > 100 * second;
  return isLone && typeof cells[row] === "string" && grouped.test(String(cells[row])) ? row : -1;
}
