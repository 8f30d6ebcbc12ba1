export const FONT_SIZE = 12;

// With no browser to measure text, this errs on the wide side for common sans-serif fonts.
function glyphWidth(glyph: string): number {
  if (glyph > "\u2e7f") return FONT_SIZE;
  if (" .,:;'|()ijlftI".includes(glyph)) return 0.36 * FONT_SIZE;
  return (/[A-Zmw%]/.test(glyph) ? 0.78 : 0.6) * FONT_SIZE;
}

export function textWidth(text: string): number {
  let width = 0;
  for (const glyph of text) width += glyphWidth(glyph);
  return width;
}

/** The text, cut with an ellipsis if it is wider than `room`. */
export function shorten(text: string, room: number): string {
  if (textWidth(text) <= room) return text;
  let kept = "";
  for (const glyph of text) {
    if (textWidth(`${kept}${glyph}…`) > room) break;
    kept += glyph;
  }
  return `${kept}…`;
}

/** A measurement to three significant digits, with whole numbers below ten million in full. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7 || (size < 1e-4 && size > 0)) return value.toExponential(2);
  return size >= 1000 ? Math.round(value).toString() : String(Number(value.toPrecision(3)));
}

export function formatShare(share: number): string {
  return `${Number((100 * share).toFixed(1))}%`;
}
