// Turns a column of times into whole steps, so that missing rows are seen as gaps.
import type { NumberColumn } from "@rbf/core";
import { extent, median } from "@rbf/core/fitting";

const SECOND = 1000;
const MINUTE = 60_000;
const DAY = 86_400_000;
// 1970 began on a Thursday, three days into its week.
const DAYS_AFTER_MONDAY = 3;
const MOST_JITTER = 0.25;
const MOST_STEPS_PER_ROW = 3;

/** A way to count time in which the rows may be evenly spaced. */
interface Calendar {
  count(time: number): number;
  time(count: number): number;
}

const plainCount: Calendar = { count: (time) => time, time: (count) => count };

function monthCount(times: Float64Array): Calendar | undefined {
  const count = (time: number) => {
    const date = new Date(time);
    return 12 * date.getUTCFullYear() + date.getUTCMonth();
  };
  const days = Array.from(times, (time) => new Date(time).getUTCDate());
  const [first, last] = extent(days);
  if (last - first > 4 || new Set(times.map(count)).size < new Set(times).size) return undefined;
  const time = (months: number) => {
    const date = new Date(times.at(-1)!);
    date.setUTCFullYear(0, months + 1, 0);
    return date.setUTCDate(Math.min(last, date.getUTCDate()));
  };
  return { count, time };
}

function weekdayCount(times: Float64Array): Calendar | undefined {
  const daysOf = (time: number) => Math.floor(time / DAY) + DAYS_AFTER_MONDAY;
  const count = (time: number) => daysOf(time) - 2 * Math.floor(daysOf(time) / 7);
  const isWeekday = (time: number) => ((daysOf(time) % 7) + 7) % 7 < 5;
  const isDaily = median(times.subarray(1).map((time, i) => time - times[i])) === DAY;
  if (!isDaily || !times.every(isWeekday)) return undefined;
  const last = times.at(-1)!;
  const time = (days: number) => last + DAY * (days + 2 * Math.floor(days / 5) - daysOf(last));
  return { count, time };
}

export interface Clock {
  /** The step of each of the times, from 0. */
  readonly steps: Int32Array;
  /** The index of the latest time that is not after this step. */
  rowAt(step: number): number;
  timeAt(step: number): number;
}

/** The clock of times that rise, or undefined if they are not evenly spaced apart from gaps. */
export function findClock(type: NumberColumn["type"], times: Float64Array): Clock | undefined {
  const calendar = (type === "date" && (monthCount(times) ?? weekdayCount(times))) || plainCount;
  const counts = times.map((time) => calendar.count(time));
  const gaps = counts.subarray(1).map((count, i) => count - counts[i]);
  const usual = gaps.toSorted()[gaps.length >> 1];
  const isEven = (gap: number) =>
    gap / usual > 0.5 && Math.abs(gap / usual - Math.round(gap / usual)) <= MOST_JITTER;
  const span = counts.at(-1)! - counts[0];
  if (!gaps.every(isEven) || !(span / usual <= MOST_STEPS_PER_ROW * times.length)) return undefined;

  const steps = new Int32Array(times.length);
  gaps.forEach((gap, i) => (steps[i + 1] = steps[i] + Math.round(gap / usual)));
  // Numbers such as 1958.2027 are rounded, so their mean step is truer. Dates are more often exact
  // but for a slip of the clock, which the mean would spread over every step to come.
  const isExact = type === "date" && 2 * gaps.filter((gap) => gap === usual).length > gaps.length;
  const stride = isExact ? usual : span / steps.at(-1)!;
  const decimals = Math.min(100, Math.max(0, 3 - Math.floor(Math.log10(stride))));
  const tick = [MINUTE, SECOND].find((unit) => times.every((time) => time % unit === 0)) ?? 1;
  const rowAt = (step: number) => steps.findLastIndex((each) => each <= step);
  const timeAt = (step: number) => {
    const row = rowAt(step);
    if (steps[row] === step) return times[row];
    const time = calendar.time(counts[row] + (step - steps[row]) * stride);
    return type === "date" ? tick * Math.round(time / tick) : Number(time.toFixed(decimals));
  };
  return { steps, rowAt, timeAt };
}
