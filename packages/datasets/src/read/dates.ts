import type { DateOrder } from "@rbf/core";
import { dayStart, readIsoDate, readTime } from "@rbf/core/internal";

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const DAY = 86_400_000;
const LONGEST_DATE = 60;
const MOST_REMEMBERED = 4096;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const NUMERIC = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})$/;
const YEAR_FIRST = /^(\d{4})(?:(\d\d)(\d\d)|[-/](\d\d?))$/;
const ISO_WEEK = /^(\d{4})-?W(\d\d)(?:-?([1-7]))?$/;
const MONTH_AND_YEAR = /^(\d\d?)\/(\d{4})$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})\.?,?[- /]?(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[- /](?:(\d\d?)(?:st|nd|rd|th)?,?[- /])?(\d{4})$/i;

type DayParts = [year: string, month: string | number, day: string];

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
    // The first colon of 2024-03-01T10:15:00 needs no search.
    const colon = text[13] === ":" && text[10] === "T" ? 13 : text.indexOf(":");
    const start = colon - (text.charCodeAt(colon - 2) >= 48 && text[colon - 2] <= "9" ? 2 : 1);
    let value;
    if (start < 0) value = day(text);
    else {
      const clock = readClock(text, start);
      value = day(text.slice(0, start)) + (Number.isNaN(clock) ? time(text.slice(start)) : clock);
    }
    // A time such as T101500Z has no colon to find it by.
    return Number.isNaN(value) ? readIsoDate(text) : value;
  };
}

/** The fast path for a text that ends in 13:05:00 or 13:05:00.250, with or without a Z; else NaN. */
function readClock(text: string, start: number): number {
  const length = text.length - start - (text[text.length - 1] === "Z" ? 1 : 0);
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

function readDay(written: string, order?: DateOrder): number {
  const text = written.replace(WEEKDAY, "").replace(/(T|,?\s+)$/, "");
  const parts = dayParts(text, order);
  if (!parts) return readWeek(text);
  const [year, month, day] = parts;
  const isSound = /^(\d\d){1,2}$/.test(year) && day.length <= 2;
  return isSound ? dayStart(fullYear(year), Number(month), Number(day)) : NaN;
}

/** The POSIX rule: a two-digit year lies from 1969 to 2068. */
export function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 69 ? 2000 : 1900);
}

/** ISO 8601's 2024-W09-5 or, with no weekday, that week's Monday. */
function readWeek(text: string): number {
  const parts = ISO_WEEK.exec(text);
  if (!parts) return NaN;
  const [year, week, weekday] = [parts[1], parts[2], parts[3] ?? 1].map(Number);
  // January 4 is always in week 1, and a week belongs to the year of its Thursday.
  const fourth = dayStart(year, 1, 4);
  const monday = fourth + (7 * (week - 1) - ((new Date(fourth).getUTCDay() + 6) % 7)) * DAY;
  return new Date(monday + 3 * DAY).getUTCFullYear() === year ? monday + (weekday - 1) * DAY : NaN;
}

function dayParts(text: string, order?: DateOrder): DayParts | undefined {
  let parts;
  if ((parts = NUMERIC.exec(text))) {
    const [, first, separator, second, third] = parts;
    if (first.length === 4) return [first, second, third];
    if (order === "ymd") return third.length === 4 ? undefined : [first, second, third];
    // Those who write the month first do not write dots.
    if (order === "dmy" || (!order && separator === ".")) return [third, second, first];
    return order && [third, first, second];
  }
  if ((parts = YEAR_FIRST.exec(text))) return [parts[1], parts[2] ?? parts[4], parts[3] ?? "1"];
  if ((parts = MONTH_AND_YEAR.exec(text))) return [parts[2], parts[1], "1"];
  if ((parts = DAY_THEN_NAME.exec(text))) return [parts[3], monthNumber(parts[2]), parts[1]];
  if ((parts = NAME_THEN_DAY.exec(text))) return [parts[3], monthNumber(parts[1]), parts[2] ?? "1"];
  return undefined;
}

/** From 1, for an English name or its start; 0 for any other word. */
export function monthNumber(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}
