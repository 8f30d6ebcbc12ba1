import { plainSpelling, unitOfCell } from "@rbf/core/internal";
import type { DecimalMark } from "./options.js";

// Threes as in 1,234,567, or twos and then a three as in India's 12,34,567.
const GROUPED = {
  ".": /^[+-]?[1-9](\d{0,2}([,\s'’]\d{3})+|\d?(,\d\d)+,\d{3})(\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.\s'’]\d{3})+(,\d*)?$/,
};
const ONE_GROUP = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** The number, if the text has nothing but a sign, digits, the mark and an exponent; else NaN. */
export function readPlainNumber(text: string, mark: DecimalMark): number {
  const markCode = mark === "." ? 46 : 44;
  const start = text.charCodeAt(0) === 45 ? 1 : 0;
  // Up to 15 digits and their power of ten are exact, so their quotient is rounded correctly.
  if (text.length - start <= 15) {
    let digits = 0;
    let point = -1;
    let i = start;
    for (; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >= 48 && code <= 57) digits = digits * 10 + (code - 48);
      else if (code === markCode && point < 0) point = i;
      else break;
    }
    if (i === text.length && i - start > (point < 0 ? 0 : 1)) {
      return (start ? -digits : digits) / POWERS_OF_TEN[point < 0 ? 0 : i - 1 - point];
    }
  }
  const end = text.charCodeAt(text.length - 1);
  // Number() also takes blanks, and the prefixes 0x, 0o and 0b.
  if (!(end >= 48 && end <= 57) || text.charCodeAt(0) < 43 || text.charCodeAt(1) > 57) return NaN;
  if (mark === ".") return Number(text);
  return text.includes(".") ? NaN : Number(text.replace(",", "."));
}

/** A number as people and their programs write it, or NaN. */
export function readNumber(text: string, mark: DecimalMark): number {
  const plain = readPlainNumber(text, mark);
  if (!Number.isNaN(plain)) return plain;
  // The other mark can only separate thousands. Every column's first cells are tried this way.
  const other = mark === "." ? "," : ".";
  const fraction = text.includes(other) ? readPlainNumber(text, other) : NaN;
  if (!Number.isNaN(fraction)) return ONE_GROUP.test(text) ? Math.round(1000 * fraction) : NaN;
  let digits = text
    .replace(/[＋-９]+/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .replace(/^\(([\d.,][^()]*)\)$|^([\d.,]+)-$/, "-$1$2")
    .replace(/(?<=[\d.])d(?=[+-]\d+$)/i, "e");
  if (GROUPED[mark].test(digits))
    digits = digits.replace(mark === "." ? /[^-\d.]/g : /[^-\d,]/g, "");
  if (mark === "," && digits.includes(".")) return NaN;
  return plainSpelling.number(mark === "," ? digits.replace(",", ".") : digits);
}

/** The unit of a cell that is surely an amount. In "2b" or "1st" the letters are part of a label. */
export function evidentUnit(text: string): string | undefined {
  const unit = unitOfCell(text);
  const isLabel = unit && /^\p{L}/u.test(unit) && !/\s/.test(text.at(-unit.length - 1)!);
  return isLabel ? undefined : unit;
}
