import { extent, sum } from "../base/statistics.js";
import type { Level } from "./levels.js";

/** More different values than a category usually has. */
const MANY_VALUES = 20;
const ID_NAME = /(^| )(id|uuid|guid)$|^id /;
// Only whole names, since a heat index is a measurement.
const COUNTER_NAME =
  /^(unnamed \d+|(row|record|sample|case|obs|observation|serial|subject|patient|customer|s|sl|sr)? ?(id|no|nr|num|number|index|idx|names?|#)|row|obs|)$/;
/** "Order no." numbers the orders, but "order num" may count them. */
const MAYBE_COUNTER_NAME = /( no| nr| num|number|nummer|#)$/;
/** Numbers that place a row in time or on a physical scale. */
const AXIS_NUMBER =
  /\b(atomic|mass|neutron|proton|carbon|quantum|wave|mode|harmonic|reynolds|sunspot|channel|floor|layer|cycle|step|frame|iteration|epoch|generation|period|hour|day|week|month|year) ?(n|#)/;
/** Serial numbers that do not start near 1 usually have four digits or more. */
const LEAST_SERIAL = 1000;
const PROSE_NAME = /(^| )(comments?|notes|remarks?)$/;

/** "PassengerId" and "passenger_id" as "passenger id". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[\s_.:-]+/g, " ")
    .trim();
}

/**
 * Whole numbers that seldom repeat, under a name like "id" or none. Under one like "order number"
 * they must also run like serial numbers. A year or an x is never a counter.
 */
export function isRowCounter(name: string, values: Float64Array): boolean {
  const words = wordsOf(name);
  const isSure = ID_NAME.test(words) || COUNTER_NAME.test(words);
  if (!isSure && (!MAYBE_COUNTER_NAME.test(words) || AXIS_NUMBER.test(words))) return false;
  const filled = values.filter((value) => !Number.isNaN(value));
  if (!filled.every(Number.isInteger)) return false;
  const distinct = new Set(filled).size;
  const neverRepeats = distinct === filled.length;
  const seldomRepeats = neverRepeats || (distinct > MANY_VALUES && distinct > filled.length / 3);
  if (isSure) return seldomRepeats;
  const [least, most] = extent(filled);
  const isDense = neverRepeats && distinct > MANY_VALUES && most - least < 2 * distinct;
  return isDense || (seldomRepeats && least >= LEAST_SERIAL && most < 2 * least);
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
