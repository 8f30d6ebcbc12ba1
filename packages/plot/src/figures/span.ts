import type { Numbers, Span } from "../figure.js";

/** A span that covers every finite value, with `padding` of its length to spare at each end. */
export function spanOf(lists: readonly Numbers[], padding = 0.05): Span {
  let [low, high] = [Infinity, -Infinity];
  for (const values of lists) {
    for (let i = 0; i < values.length; i++) {
      if (!Number.isFinite(values[i])) continue;
      low = Math.min(low, values[i]);
      high = Math.max(high, values[i]);
    }
  }
  if (low > high) return [0, 1];
  // Differences in the last digits are rounding, not something to magnify.
  const isFlat = high - low <= 1e-13 * Math.abs(high);
  const margin = isFlat ? Math.abs(high) / 10 || 1 : padding * (high - low);
  return [low - margin, high + margin];
}

/** The same for a logarithmic axis, which leaves out values of 0 or less. */
export function logSpan(lists: readonly Numbers[]): Span {
  const [low, high] = spanOf(
    lists.map((values) => Array.from(values, Math.log10)),
    0.08,
  );
  return [10 ** low, 10 ** high];
}
