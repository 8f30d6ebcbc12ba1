// The line of units that some files have under their header.
import type { KnownColumn } from "@rbf/core";
import { ANY_UNIT, isSameUnit, nameWithoutUnit } from "@rbf/core/internal";
import { originalText, type Row } from "./block.js";
import { isValue, isWord } from "./cell-kind.js";

/** Anything in brackets or with a sign such as % or /, an SI unit, or another common one. */
const UNIT = new RegExp(
  "^([([].*[)\\]]|[-=_+:\\s]*|.*[%‰°/²³^$€£¥].*" +
    "|[khcdmµμn]?(m[23]?|g|s|l|pa|w|wh|v|hz|j|n|a|mol|bar|cal)" +
    "|(kilo|centi|milli)?(met(er|re)|gram|lit(er|re)|second)s?" +
    "|(lb|pound|oz|ounce|ton|tonne|mile|yard|gallon|year|day|hr|hour|minute|degree|unit)s?" +
    "|deg ?[cfk]?|[cfkt]|in|inch(es)?|ft|feet|mi|mph|psi|rpm|ha|pp[mb]|pct|percent|sec|min|h" +
    "|usd|eur|gbp|count|text)$",
  "i",
);

/** What people write in a row of data for a value that they do not have. */
const PLACEHOLDER = /^(unk(nown)?|tb[acd]|pending|error|n\.?d\.?|no data|not .*)$/i;

const textOf = (cell: Row[number]) => originalText(cell).trim();
const unbracketed = (cell: Row[number]) =>
  textOf(cell)
    .replace(/^[([](.*)[)\]]$/, "$1")
    .trim();

/** Whether a cell could stand in a line of units. A blank one could. */
export const isUnitCell = (cell: Row[number]): boolean => UNIT.test(textOf(cell));

/** Whether a cell above a column of values is a word that does not just stand for a missing one. */
export function couldBeUnit(cell: Row[number], missing: readonly string[] = []): boolean {
  return isWord(cell) && !PLACEHOLDER.test(textOf(cell)) && !missing.includes(textOf(cell));
}

/** A row of dashes or equal signs that underlines a header. */
export function isRule(row: Row): boolean {
  return row.every((cell) => /^(:?[-=_]{3}[-=_:\s]*)?$/.test(textOf(cell)));
}

/**
 * Whether a row under the header holds units, where `known` has the model's column for each of the
 * file's. Any doubt makes it a row of data, since an error is better than a row that vanishes.
 */
export function holdsKnownUnits(row: Row, known: readonly (KnownColumn | undefined)[]): boolean {
  if (row.some(isValue)) return false;
  // For each word above a column of values, whether it is the unit that the model knows.
  const stated = known.flatMap((column, j) => {
    const isMeasured = column?.type === "number" || column?.type === "date";
    if (!isMeasured || !couldBeUnit(row[j], column.missing)) return [];
    return column.unit === ANY_UNIT || isSameUnit(unbracketed(row[j]), column.unit ?? "");
  });
  const hasLabel = known.some((column, j) => column?.levels?.includes(textOf(row[j])));
  return !hasLabel && (stated.includes(true) || (stated.length > 0 && row.every(isUnitCell)));
}

/** The unit that a line of units gives to the named column. Such lines also hold descriptions. */
export function statedUnit(cell: Row[number], name: string): string | undefined {
  const unit = unbracketed(cell);
  if (!isWord(unit)) return undefined;
  return isUnitCell(cell) || (!/\s/.test(unit) && nameWithoutUnit(name) === name)
    ? unit
    : undefined;
}
