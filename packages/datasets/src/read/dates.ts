import { plainSpelling } from "@rbf/core/fitting";
import type { DateOrder } from "./options.js";

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const LONGEST_DATE = 60;
const MOST_REMEMBERED = 4096;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const TIME =
  /^([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?\s?([ap]m)?\s?(?:Z|UTC|GMT)?(?:([+-])(\d\d)(?::?(\d\d))?)?$/i;
const NUMERIC = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})$/;
const YEAR_FIRST = /^(\d{4})(?:(\d\d)(\d\d)|[-/](\d\d?))$/;
const MONTH_AND_YEAR = /^(\d\d?)\/(\d{4})$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})\.?,?[- /]?(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[- /](?:(\d\d?)(?:st|nd|rd|th)?,?[- /])?(\d{4})$/i;

type DayParts = [year: string, month: string, day: string];

/**
 * Reads dates in common spellings as milliseconds since 1970, or NaN. No zone means UTC.
 * With no order, it reads only the spellings that need none.
 */
export function createDateReader(order?: DateOrder): (text: string) => number {
  // Long tables repeat their days and their times of day, so each is worked out once.
  const day = remembering((text) => readDay(text, order));
  const time = remembering(readTime);
  return (text) => {
    if (text.length > LONGEST_DATE) return NaN;
    const colon = text.indexOf(":");
    if (colon < 0) return day(text);
    const start = colon - (text.charCodeAt(colon - 2) >= 48 && text[colon - 2] <= "9" ? 2 : 1);
    if (start < 0) return NaN;
    const clock = readClock(text, start);
    return day(text.slice(0, start)) + (Number.isNaN(clock) ? time(text.slice(start)) : clock);
  };
}

/** The fast path for a text that ends in 13:05:00 or 13:05:00.250, with or without a Z; else NaN. */
function readClock(text: string, start: number): number {
  const length = text.length - start - (text.endsWith("Z") ? 1 : 0);
  const fits = length === 8 || (length === 12 && text[start + 8] === ".");
  if (!fits || text[start + 5] !== ":") return NaN;
  const hours = digitsAt(text, start, 2);
  const minutes = digitsAt(text, start + 3, 2);
  const seconds = digitsAt(text, start + 6, 2);
  if (hours > 24 || minutes > 59 || seconds > 59) return NaN;
  return (
    ((hours * 60 + minutes) * 60 + seconds) * 1000 + (length > 8 ? digitsAt(text, start + 9, 3) : 0)
  );
}

function digitsAt(text: string, start: number, count: number): number {
  let value = 0;
  for (let i = start; i < start + count; i++) {
    const digit = text.charCodeAt(i) - 48;
    value = digit >= 0 && digit <= 9 ? value * 10 + digit : NaN;
  }
  return value;
}

function remembering(read: (text: string) => number): (text: string) => number {
  const known = new Map<string, number>();
  let [lastText, lastValue] = ["", NaN];
  return (text) => {
    if (text === lastText) return lastValue;
    let value = known.get(text);
    if (value === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      known.set(text, (value = read(text)));
    }
    lastText = text;
    return (lastValue = value);
  };
}

function readDay(text: string, order?: DateOrder): number {
  const parts = dayParts(text.replace(WEEKDAY, "").replace(/(T|,?\s+)$/, ""), order);
  if (!parts) return NaN;
  const [year, month, day] = parts;
  // The POSIX rule for two-digit years.
  const century = year.length === 2 ? (Number(year) < 69 ? "20" : "19") : "";
  return plainSpelling.date(`${century}${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`);
}

/** Milliseconds since midnight UTC. */
function readTime(text: string): number {
  const parts = TIME.exec(text);
  if (!parts) return NaN;
  const [, hour, minute, second = "0", half, sign, zoneHours = "0", zoneMinutes = "0"] = parts;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const milliseconds = Math.round(Number(second.replace(",", ".")) * 1000);
  return (hours * 60 + Number(minute) - offset) * 60_000 + milliseconds;
}

function dayParts(text: string, order?: DateOrder): DayParts | undefined {
  let parts;
  if ((parts = NUMERIC.exec(text))) {
    const [, first, separator, second, third] = parts;
    if (first.length === 4) return [first, second, third];
    if (order === "ymd") return third.length === 4 ? undefined : [first, second, third];
    // Those who write the month first do not write dots.
    if (order === "dmy" || (separator === "." && Number(second) <= 12))
      return [third, second, first];
    return order && [third, first, second];
  }
  if ((parts = YEAR_FIRST.exec(text))) return [parts[1], parts[2] ?? parts[4], parts[3] ?? "1"];
  if ((parts = MONTH_AND_YEAR.exec(text))) return [parts[2], parts[1], "1"];
  if ((parts = DAY_THEN_NAME.exec(text))) return [parts[3], monthNumber(parts[2]), parts[1]];
  if ((parts = NAME_THEN_DAY.exec(text))) return [parts[3], monthNumber(parts[1]), parts[2] ?? "1"];
  return undefined;
}

function monthNumber(name: string): string {
  return String(MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1);
}
