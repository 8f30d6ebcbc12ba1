// An input of labels, such as the day's promotion, as one series of 0 and 1 for each label.
import { findLevels, levelMatcher } from "@rbf/core/internal";

/** Each costs the search for lags a dozen columns, so only the most common are kept. */
const MOST_LEVELS = 32;
/** A column this empty, such as one of holidays, is blank on purpose. In others a blank is a gap. */
const BLANK_ON_PURPOSE = 0.25;

export type Labels = ArrayLike<string | boolean | null | undefined>;

export function holdsLabels(given: ArrayLike<unknown>): given is Labels {
  const cells = Array.from(given ?? []).filter((cell) => cell !== null && cell !== undefined);
  return cells.length > 0 && cells.every((cell) => /^(string|boolean)$/.test(typeof cell));
}

/** The indicators, named like "weather=rain". */
export function indicatorsOf(name: string, given: Labels): [string, Float64Array][] {
  const values = Array.from(given, (cell) => String(cell ?? "").trim() || null);
  const levels = findLevels({ name, type: "text", values });
  const match = levelMatcher(levels.map(({ label }) => label));
  const codes = values.map((value) => (value === null ? null : match(value)));
  const blanks = codes.filter((code) => code === null).length;
  const blank = blanks >= BLANK_ON_PURPOSE * codes.length ? 0 : NaN;
  return levels
    .toSorted((a, b) => b.count - a.count)
    .slice(0, MOST_LEVELS)
    .map((level) => {
      const own = levels.indexOf(level);
      const indicator = Float64Array.from(codes, (code) =>
        code === null ? blank : +(code === own),
      );
      return [`${name}=${level.label}`, indicator];
    });
}
