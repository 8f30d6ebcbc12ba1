// JSON.parse rounds long numbers, forgets how the others were written, and moves keys such as
// "2024" to the front. Here such numbers and keys pass through it as marked strings.
import { RbfError } from "@rbf/core";
import type { Cell } from "@rbf/core/internal";

/** A noncharacter: Unicode keeps these for use inside programs. */
const MARK = "\uFDD0";
const STRING = String.raw`(?!"\d+"\s*:)"[^"\\]*(?:\\.[^"\\]*)*"?`;
/** Short, and as JavaScript writes it: not -0, not below 0.000001, and with no 0 ending its fraction. */
const PLAIN_NUMBER = String.raw`(?=[-\d.]{1,15}(?![\d.eE]))(?!-0(?!\.)|-?0\.0{6})-?\d+(?:\.\d*[1-9])?(?![\d.])`;
const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?`;
// What needs no mark is passed over in long runs, since a call for each token costs more than the
// parsing. Python writes NaN and Infinity, which JSON lacks.
const TOKEN = new RegExp(
  String.raw`((?:[^"\dNI-]+|${STRING}|${PLAIN_NUMBER}){1,1000})|"\d+"|NaN|-?Infinity|${NUMBER}`,
  "g",
);

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function marked(token: string, run?: string): string {
  if (run !== undefined) return token;
  if (token.startsWith('"')) return `"\\ufdd0${token.slice(1)}`;
  const value = Number(token);
  return Number.isFinite(value) && String(value) === token ? token : `"\\ufdd0${token}"`;
}

/** Read the result's keys with `unmarked`, and its values with `toCell` and `toLiteral`. */
export function parseJson(text: string, place: string): unknown {
  if (text.includes(MARK) || /\\ufdd0/i.test(text)) {
    throw new RbfError("bad-data", `${place} has U+FDD0, which is not a character. Remove it.`);
  }
  try {
    return JSON.parse(text.replace(TOKEN, marked));
  } catch (cause) {
    const message = `${place} is not valid JSON: ${faultIn(text) ?? "it is too large"}. Correct it there.`;
    throw new RbfError("bad-data", message, { cause });
  }
}

/** The parser's complaint about the text as it was written, so that its positions hold. */
function faultIn(text: string): string | undefined {
  try {
    JSON.parse(text.replace(/NaN|Infinity/g, (word) => "0".padEnd(word.length)));
    return undefined;
  } catch (error) {
    return (error as Error).message.replace(/\s+/g, " ").replace(/ is not valid JSON$/, "");
  }
}

export const isMarked = (value: unknown): value is string =>
  typeof value === "string" && value.startsWith(MARK);

export const unmarked = (key: string): string => (isMarked(key) ? key.slice(1) : key);

/** A whole number too long for a float64 stays as its digits, which may be an id. */
export function toCell(value: unknown): Cell {
  if (typeof value === "object" && value !== null) return toLiteral(value);
  if (!isMarked(value)) return value as Cell;
  const text = value.slice(1);
  return /^-?\d{16,}$/.test(text) ? text : Number(text);
}

/** A value as JSON, with its numbers as they were written. */
export function toLiteral(value: unknown): string {
  if (isMarked(value)) return value.slice(1);
  try {
    return JSON.stringify(value).replace(/"\uFDD0([^"]*)"(:?)/g, (_, text: string, colon) =>
      colon ? `"${text}":` : text,
    );
  } catch (cause) {
    throw new RbfError("too-large", "The JSON is nested too deeply. Give a flat table.", { cause });
  }
}
