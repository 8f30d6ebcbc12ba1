import { cellText, cellValue, plainSpelling, type Cell } from "@rbf/core/fitting";
import { readDate } from "./dates.js";
import { readNumber, withoutUnit } from "./numbers.js";

/** A first look at a cell, before the file's conventions are known. A value is a number or date. */
export function cellKind(cell: Cell): "empty" | "value" | "word" {
  const text = cellText(cell);
  if (text === null || Number.isNaN(cellValue(cell, "number", plainSpelling))) return "empty";
  if (!/\d/.test(text)) return "word";
  const bare = withoutUnit(text);
  const isValue =
    !Number.isNaN(readNumber(bare, ".")) ||
    !Number.isNaN(readNumber(bare, ",")) ||
    !Number.isNaN(readDate(text, "dmy")) ||
    !Number.isNaN(readDate(text, "mdy"));
  return isValue ? "value" : "word";
}

export const isValue = (cell: Cell): boolean => cellKind(cell) === "value";
export const isWord = (cell: Cell): boolean => cellKind(cell) === "word";
