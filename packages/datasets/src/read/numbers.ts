import { plainSpelling } from "@rbf/core/fitting";
import { mostCommon } from "./block.js";
import type { DecimalMark } from "./options.js";

// Threes as in 1,234,567, or twos and then a three as in India's 12,34,567.
const GROUPED = {
  ".": /^[+-]?[1-9](\d{0,2}([,\s'’]\d{3})+|\d?(,\d\d)+,\d{3})(\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.\s'’]\d{3})+(,\d*)?$/,
};

/** The number, if the text has nothing but a sign, digits, the mark and an exponent; else NaN. */
export function readPlainNumber(text: string, mark: DecimalMark): number {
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
  let digits = text
    .replace(/[−–]/g, "-")
    .replace(/^\(([\d.,][^()]*)\)$|^([\d.,]+)-$/, "-$1$2")
    .replace(/(?<=[\d.])d(?=[+-]\d+$)/i, "e");
  if (GROUPED[mark].test(digits))
    digits = digits.replace(mark === "." ? /[^-\d.]/g : /[^-\d,]/g, "");
  if (mark === "," && digits.includes(".")) return NaN;
  return plainSpelling.number(mark === "," ? digits.replace(",", ".") : digits);
}

const UNIT =
  /^[-−+(]?([$€£¥₹]) ?[-−]?[\d.,]+\)?$|^[-−+]?[\d.,][\d.,\s]{0,30}?(?:\s?([%$€£¥₹]|°[CF]?)|\s(\p{L}[\p{L}/²³]{0,7}))$/u;

function unitOf(text: string): string | undefined {
  const parts = UNIT.exec(text);
  return parts ? (parts[1] ?? parts[2] ?? parts[3]) : undefined;
}

/** The unit or currency sign that nearly all of the texts carry. */
export function commonUnit(texts: readonly string[]): string | undefined {
  const [unit, count] = mostCommon(texts.map(unitOf).filter(Boolean));
  return count >= 0.9 * texts.length ? unit : undefined;
}

/** The text without the given unit, or without any. */
export function withoutUnit(text: string, unit = unitOf(text)): string {
  if (unit === undefined || unitOf(text) !== unit) return text;
  return text
    .replace(unit, "")
    .replace(/^([-−+(]?)\s/, "$1")
    .trim();
}
