import { readIsoDate } from "./dates.js";

/** A value as a record, a JSON file or a spreadsheet holds it. */
export type Cell = string | number | boolean | Date | null | undefined;

/** How numbers and dates are written. Each function gives NaN for text that is not one. */
export interface Spelling {
  readonly number: (text: string) => number;
  readonly date: (text: string) => number;
}

/** The texts that mark an empty cell in a column of any type. */
export const EMPTY_TEXTS: readonly string[] = "|NA|N/A|n/a|NaN|nan|NaT|?|null|NULL|#N/A|<NA>".split(
  "|",
);
// Among words these may be real labels: "None", or "Na" for sodium.
export const EMPTY_AMONG_NUMBERS = /^(n[./]?a\.?|nan|null|none|missing|[-–—.]+)$/i;
export const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const INFINITE = /^[+-]?inf(inity)?$/i;

/** Numbers as JavaScript writes them, and ISO 8601 dates. A time with no zone is UTC. */
export const plainSpelling: Spelling = {
  number: (text) => (DECIMAL.test(text) ? Number(text) : INFINITE.test(text) ? Infinity : NaN),
  date: readIsoDate,
};

/** A cell as text without outer spaces, or null if it is empty. */
export function cellText(cell: Cell): string | null {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? null : cell.toISOString();
  const text = String(cell ?? "").trim();
  return EMPTY_TEXTS.includes(text) ? null : text;
}

/** A cell as a number or a date: NaN if it is empty, undefined if it is something else. */
export function cellValue(
  cell: Cell,
  type: "number" | "date",
  spelling: Spelling,
): number | undefined {
  if (typeof cell === "number" && type === "number") return cell;
  if (cell instanceof Date && type === "date") return cell.getTime();
  const text = cellText(cell);
  if (text === null) return NaN;
  const value = spelling[type](text);
  return !Number.isNaN(value) || EMPTY_AMONG_NUMBERS.test(text) ? value : undefined;
}
