// The parts from which every reader of dates is built. A date is milliseconds since 1970 UTC, and
// NaN stands for text that is no date.

const MINUTE = 60_000;
const ISO_DATE =
  /^(\d{4})(?:-(\d\d)(?:-(\d\d)|$)|(\d\d)(\d\d))(?:(?:T| (?=\d\d:))((?:\d\d){1,3}(?!\d).*))?$/;
const TIME =
  /^([01]?\d|2[0-4])(?::?([0-5]\d)(?::?([0-5]\d(?:[.,]\d+)?))?)?\s?([ap]m)?\s?(?:Z|UTC|GMT)?(?:[+-]\d\d(?::?\d\d)?)?$/i;
const OFFSET = /([+-])(\d\d):?(\d\d)?$/;
const ENDS_IN_OFFSET = /[T:]\d[^-+:]*[+-]\d\d:?(\d\d)?$/;

/** Midnight UTC of a day, with months from 1. */
export function dayStart(year: number, month: number, day = 1): number {
  // Date.UTC would take the year 50 for 1950.
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  // February 30 has become a day in March.
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : NaN;
}

function trailingOffset(text: string): number {
  const parts = OFFSET.exec(text);
  return parts ? (parts[1] === "-" ? -1 : 1) * (60 * Number(parts[2]) + Number(parts[3] ?? 0)) : 0;
}

/** Milliseconds after midnight UTC, for a time such as 13:05, 1:05 PM or 130500+0100. */
export function readTime(text: string): number {
  const parts = TIME.exec(text);
  if (!parts) return NaN;
  const [, hour, minute = "0", second = "0", half] = parts;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const milliseconds = Math.round(Number(second.replace(",", ".")) * 1000);
  return (hours * 60 + Number(minute) - trailingOffset(text)) * MINUTE + milliseconds;
}

/** ISO 8601, extended (2024-03-01T10:15Z) or basic (20240301T1015Z). No zone means UTC. */
export function readIsoDate(text: string): number {
  const parts = ISO_DATE.exec(text);
  if (!parts) return NaN;
  const [year, month, day] = [parts[1], parts[2] ?? parts[4], parts[3] ?? parts[5] ?? 1];
  return dayStart(Number(year), Number(month), Number(day)) + (parts[6] ? readTime(parts[6]) : 0);
}

/** The minutes east of UTC that each cell of a date column states, unless all are 0. */
export function utcOffsetsOf(cells: readonly unknown[]): Float64Array | undefined {
  let offsets: Float64Array | undefined;
  // Most cells end like the one before, and are spared the patterns.
  let last = { length: 0, ending: "", offset: 0 };
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (typeof cell !== "string" || cell[cell.length - 1] === "Z") continue;
    if (cell.length !== last.length || !cell.endsWith(last.ending)) {
      const text = cell.trimEnd();
      // No date alone has a sign so far along.
      const isSigned = text.includes("+", 11) || text.includes("-", 11);
      if (!isSigned || !ENDS_IN_OFFSET.test(text)) continue;
      const ending = cell.slice(text.search(OFFSET));
      last = { length: cell.length, ending, offset: trailingOffset(text) };
    }
    if (last.offset !== 0) (offsets ??= new Float64Array(cells.length))[row] = last.offset;
  }
  return offsets;
}
