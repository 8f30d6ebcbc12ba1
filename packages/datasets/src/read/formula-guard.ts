// Text that a spreadsheet would run as a formula is written with an apostrophe in front, and read
// without it. Such text that has apostrophes of its own gets one more, so that nothing is lost.

const LOOKS_LIKE_FORMULA = /^(\s*[=+\-@]|[\t\r])/;
/** A dash, or a signed number with its currency or unit, calls nothing. */
const HARMLESS =
  /^([+-][$€£¥₹]?[\d.,][\d.,\s'’]*(e[+-]?\d+)?([%$€£¥₹°\p{L}][\p{L}/²³]{0,7})?|-+)$/iu;

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return LOOKS_LIKE_FORMULA.test(bare) && !HARMLESS.test(bare.trim());
}

export function withGuard(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function withoutGuard(text: string): string {
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text;
}
