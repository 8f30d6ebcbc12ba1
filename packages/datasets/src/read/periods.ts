// Times that the reader leaves as numbers or text, since only in a series are they surely dates.
import type { Column, NumberColumn } from "@rbf/core";
import { dayStart } from "@rbf/core/internal";
import { fullYear, monthNumber } from "./dates.js";

const PACKED = /^((?:1[6-9]|2[01])\d\d)(\d\d)(\d\d)?$/;
const YEAR_AND_MONTH = /^(\d{4})[- ]?M(\d\d?)$/i;
const YEAR_AND_QUARTER = /^(\d{4})[-/ ]?Q([1-4])$/i;
const QUARTER_AND_YEAR = /^Q([1-4])[-/ ]?(\d{4})$/i;
const MONTH_AND_SHORT_YEAR = /^([a-z]{3})[- ](\d\d)$/i;

const monthStart = (year: string, month: number, day = "1") =>
  dayStart(Number(year), month, Number(day));

function readPeriod(text: string): number {
  let parts;
  if ((parts = PACKED.exec(text))) return monthStart(parts[1], Number(parts[2]), parts[3]);
  if ((parts = YEAR_AND_MONTH.exec(text))) return monthStart(parts[1], Number(parts[2]));
  if ((parts = YEAR_AND_QUARTER.exec(text))) return monthStart(parts[1], 3 * Number(parts[2]) - 2);
  if ((parts = QUARTER_AND_YEAR.exec(text))) return monthStart(parts[2], 3 * Number(parts[1]) - 2);
  return NaN;
}

/** Excel's Jan-20. It could be the 20th, so it counts only where the rows run month by month. */
function readShortMonths(texts: readonly string[]): Float64Array | undefined {
  const counts = texts.map((text) => {
    const parts = MONTH_AND_SHORT_YEAR.exec(text);
    const month = parts && monthNumber(parts[1]);
    return month ? 12 * fullYear(parts[2]) + month - 1 : NaN;
  });
  const runs = (step: number) =>
    counts.every((count, i) => (count - counts[0] - step * i) % 1200 === 0);
  const step = [1, -1].find(runs);
  if (!step) return undefined;
  // The latest row sets the century.
  const latest = step > 0 ? counts.length - 1 : 0;
  return Float64Array.from(counts, (_, i) =>
    Date.UTC(1900, counts[latest] - 12 * 1900 + step * (i - latest)),
  );
}

/** The column as dates, if every cell is like 20200314, 202003, 2020M03, 2020Q1 or Mar-20. */
export function asPeriods({ name, type, values }: Column): NumberColumn | undefined {
  if (type === "date") return undefined;
  const texts = Array.from<unknown, string>(values, String);
  const dates = Float64Array.from(texts, readPeriod);
  const found = dates.some(Number.isNaN) ? readShortMonths(texts) : dates;
  return found && { name, type: "date", values: found };
}
