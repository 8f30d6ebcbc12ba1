import { sum } from "../base/statistics.js";
import type { Level } from "./levels.js";

const MANY_VALUES = 20;
const ID_NAME = /(^| )(id|uuid|guid)$|^id /;
// Only whole names, since a heat index or an atomic number is a measurement.
const COUNTER_NAME =
  /^(unnamed \d+|(row|record|sample|case|obs|observation|serial|subject|patient|customer|s|sl|sr)? ?(id|no|nr|num|number|index|idx|names?|#)|row|obs|)$/;
const PROSE_NAME = /(^| )(comments?|notes|remarks?)$/;

/** "PassengerId" and "passenger_id" as "passenger id". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[\s_.:-]+/g, " ")
    .trim();
}

/** Whole numbers that seldom repeat, under a name like "id" or none. A year or an x is not one. */
export function isRowCounter(name: string, values: Float64Array): boolean {
  const words = wordsOf(name);
  if (!ID_NAME.test(words) && !COUNTER_NAME.test(words)) return false;
  const filled = values.filter((value) => !Number.isNaN(value));
  if (!filled.every(Number.isInteger)) return false;
  const distinct = new Set(filled).size;
  return distinct === filled.length || (distinct > MANY_VALUES && distinct > filled.length / 3);
}

/** Labels that seldom repeat, so that new rows will not have them. */
export function isIdentifier(name: string, levels: readonly Level[], rows: number): boolean {
  const filled = sum(levels.map((level) => level.count));
  if (levels.length === filled && (filled === rows || filled > MANY_VALUES) && filled > 3) {
    return true;
  }
  if (ID_NAME.test(wordsOf(name)) && levels.length === filled) return true;
  return levels.length > MANY_VALUES && levels.length > filled / 2;
}

/** Sentences, many of them written only once. */
export function isFreeText(name: string, levels: readonly Level[]): boolean {
  const once = levels.filter((level) => level.count === 1).length;
  if (once > 0 && PROSE_NAME.test(wordsOf(name))) return true;
  const words = sum(levels.map((level) => level.label.split(" ").length));
  return once > 3 && once > levels.length / 2 && words > 4 * levels.length;
}
