import { plainSpelling } from "@rbf/core/fitting";
import type { DateOrder } from "./options.js";

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const LONGEST_DATE = 60;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const TIME =
  /(?:T|,?\s)\s?(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)?\s?([ap]m)?\s?(?:Z|UTC|GMT)?([+-]\d\d(?::?\d\d)?)?$/i;
const NUMERIC = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})$/;
const YEAR_FIRST = /^(\d{4})(?:(\d\d)(\d\d)|[-/](\d\d?))$/;
const MONTH_AND_YEAR = /^(\d\d?)\/(\d{4})$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})\.?,?[- /]?(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[- /](?:(\d\d?)(?:st|nd|rd|th)?,?[- /])?(\d{4})$/i;

type DayParts = [year: string, month: string, day: string];

/** A date in a common spelling, as milliseconds since 1970, or NaN. A time with no zone is UTC. */
export function readDate(text: string, order: DateOrder): number {
  const iso = plainSpelling.date(text);
  if (!Number.isNaN(iso) || text.length > LONGEST_DATE) return iso;
  const time = TIME.exec(text);
  const parts = dayParts(text.slice(0, time?.index).replace(WEEKDAY, ""), order);
  if (!parts) return NaN;
  const [year, month, day] = parts;
  // The POSIX rule for two-digit years.
  const century = year.length === 2 ? (Number(year) < 69 ? "20" : "19") : "";
  const date = `${century}${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  if (!time) return plainSpelling.date(date);
  const [, hour, minute, second = "00", fraction = "", half, zone = ""] = time;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const clock = `${String(hours).padStart(2, "0")}:${minute}:${second}${fraction.replace(",", ".")}`;
  return plainSpelling.date(`${date}T${clock}${zone}`);
}

function dayParts(text: string, order: DateOrder): DayParts | undefined {
  let parts;
  if ((parts = NUMERIC.exec(text))) {
    const [, first, separator, second, third] = parts;
    if (first.length === 4) return [first, second, third];
    if (order === "ymd") return third.length === 4 ? undefined : [first, second, third];
    // Those who write the month first do not write dots.
    return order === "dmy" || (separator === "." && Number(second) <= 12)
      ? [third, second, first]
      : [third, first, second];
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
