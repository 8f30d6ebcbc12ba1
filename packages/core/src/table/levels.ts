import { labelKey } from "./lookup.js";

/** Labels that differ only in letter case or stray spaces. */
export interface Level {
  /** The most common spelling. */
  readonly label: string;
  readonly count: number;
  /** How many of the cells are spelled another way. */
  readonly respelled: number;
}

/** A text column's levels, in an order that does not depend on the order of the rows. */
export function findLevels(values: readonly (string | null)[]): Level[] {
  const spellings = new Map<string, number>();
  for (const value of values) {
    if (value !== null) spellings.set(value, (spellings.get(value) ?? 0) + 1);
  }
  const levels = new Map<string, { label: string; count: number; respelled: number }>();
  for (const [label, count] of spellings) {
    const key = labelKey(label);
    const level = levels.get(key);
    if (!level) {
      levels.set(key, { label, count, respelled: 0 });
      continue;
    }
    const lead = count - (level.count - level.respelled);
    if (lead > 0 || (lead === 0 && label < level.label)) {
      [level.label, level.respelled] = [label, level.count];
    } else level.respelled += count;
    level.count += count;
  }
  return Array.from(levels.keys())
    .sort()
    .map((key) => levels.get(key)!);
}
