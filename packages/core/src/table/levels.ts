import { sum } from "../base/statistics.js";
import { labelKey, labelText } from "./categories.js";
import type { TextColumn } from "./table.js";

/** A spelling is no slip of the hand if it has this many cells, and this share of its label's. */
const COMMON = { count: 3, share: 0.15 };

/** The spellings of one label. */
export interface Level {
  /** The most common spelling. */
  readonly label: string;
  readonly count: number;
  /** How many of the cells are spelled another way. */
  readonly respelled: number;
}

/** Joins the levels that share a key, in the order of the keys. */
function groupLevels(levels: Iterable<Level>, keyOf: (label: string) => string): Level[][] {
  const groups = new Map<string, Level[]>();
  for (const level of levels) {
    const key = keyOf(level.label);
    if (!groups.get(key)?.push(level)) groups.set(key, [level]);
  }
  return [...groups.keys()].sort().map((key) => groups.get(key)!);
}

function mergeLevels(group: readonly Level[]): Level {
  const own = (level: Level) => level.count - level.respelled;
  const usual = group.reduce((best, level) =>
    own(level) > own(best) || (own(level) === own(best) && level.label < best.label) ? level : best,
  );
  const count = sum(group.map((level) => level.count));
  return { label: usual.label, count, respelled: count - own(usual) };
}

/** Such as "yes", "Yes", "YES" or "New york", but not "AA" or "AaBb". */
function isOrdinaryWord({ label }: Level): boolean {
  const isWord = /\p{L}{3}/u.test(label) && new Set(label.toLowerCase()).size > 1;
  return isWord && !/\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(label);
}

/** Whether some label is common in several letter cases, and no such label is just a word. */
function caseMatters(groups: readonly Level[][]): boolean {
  const contested = groups
    .filter((group) => group.length > 1)
    .map((group) => {
      const least = Math.max(COMMON.count, COMMON.share * sum(group.map(({ count }) => count)));
      return group.filter(({ count }) => count >= least);
    })
    .filter((common) => common.length > 1);
  return contested.length > 0 && !contested.some((common) => common.every(isOrdinaryWord));
}

/**
 * A text column's levels, in an order that does not depend on the order of the rows. Labels that
 * differ only in letter case are one level, except in codes such as the genotypes AA, Aa and aa.
 */
export function findLevels({ values, verbatim }: TextColumn): Level[] {
  const counts = new Map<string, number>();
  for (const value of values) {
    if (value !== null) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const spellings = Array.from(counts, ([label, count]) => ({ label, count, respelled: 0 }));
  const groups = groupLevels(spellings, labelKey).map((group) =>
    group.length > 1 ? groupLevels(group, labelText).map(mergeLevels) : group,
  );
  return verbatim || caseMatters(groups) ? groups.flat() : groups.map(mergeLevels);
}
