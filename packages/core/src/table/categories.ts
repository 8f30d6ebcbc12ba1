// The one rule by which a cell is matched to a category or a class. Exported code follows it too.
import type { Label } from "./table.js";

/** A number as programs print one that they have parsed: 7, 7.0 or 2.5, but not 007 or 2.50. */
export const PRINTED_NUMBER = /^-?(0|[1-9]\d{0,14})(\.0|\.\d*[1-9])?$/;
export const DECIMAL_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** A label in Unicode's NFKC form, without stray spaces. */
export function labelText(label: Label): string {
  return String(label).normalize("NFKC").trim().replace(/\s+/g, " ");
}

/** What names or labels share when they differ only in letter case or stray spaces. */
export function labelKey(label: Label): string {
  return labelText(label).toLowerCase();
}

/** Each key's index, or -1 for a key that occurs more than once. */
function uniqueIndices<Key>(keys: readonly Key[]): Map<Key, number> {
  const indices = new Map<Key, number>();
  keys.forEach((key, index) => indices.set(key, indices.has(key) ? -1 : index));
  return indices;
}

/**
 * Gives a label's index among the levels, or -1. It is the first of these that exists:
 * 1. the level with the same `labelText`;
 * 2. the only level with the same `labelKey`;
 * 3. for a number as programs print it, the only level of that value, so that 7.0 is "7" or "007".
 */
export function levelMatcher(levels: readonly Label[]): (label: Label) => number {
  const texts = levels.map(labelText);
  const byText = new Map(texts.map((text, index) => [text, index]));
  const byKey = uniqueIndices(levels.map(labelKey));
  const byValue = uniqueIndices(texts.map((text) => DECIMAL_NUMBER.test(text) && Number(text)));
  return (label) => {
    const text = labelText(label);
    const index = byText.get(text) ?? byKey.get(text.toLowerCase());
    return index ?? (PRINTED_NUMBER.test(text) ? byValue.get(Number(text)) : undefined) ?? -1;
  };
}
