import {
  cellText,
  cellValue,
  plainSpelling,
  withoutUnit,
  type Cell,
  type Spelling,
} from "@rbf/core/internal";
import { createDateReader } from "./dates.js";
import { evidentUnit, readNumber, readPlainNumber } from "./numbers.js";

const dayFirst = createDateReader("dmy");
const monthFirst = createDateReader("mdy");

/** Reads a value in whichever convention it is written, to tell values from words. */
export const anySpelling: Spelling = {
  number(text) {
    if (!/\p{Nd}|inf/iu.test(text)) return NaN;
    const value = readNumber(text, ".");
    return Number.isNaN(value) ? readNumber(text, ",") : value;
  },
  date(text) {
    if (!/\d/.test(text)) return NaN;
    const value = dayFirst(text);
    return Number.isNaN(value) ? monthFirst(text) : value;
  },
};

/** A first look at a cell, before the file's conventions are known. A value is a number or date. */
export function cellKind(cell: Cell): "empty" | "value" | "word" {
  const text = cellText(cell);
  if (text === null) return "empty";
  if (Number.isFinite(readPlainNumber(text, "."))) return "value";
  if (Number.isNaN(cellValue(cell, "number", plainSpelling))) return "empty";
  const isValue =
    Number.isFinite(anySpelling.number(withoutUnit(text, evidentUnit(text)))) ||
    !Number.isNaN(anySpelling.date(text));
  return isValue ? "value" : "word";
}

export const isValue = (cell: Cell): boolean => cellKind(cell) === "value";
export const isWord = (cell: Cell): boolean => cellKind(cell) === "word";
