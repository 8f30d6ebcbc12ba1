// Days, weekdays and months are those of the place where the series was recorded.
import { formatTime } from "../terminal/text.js";

const MINUTE = 60_000;
const DAY = 86_400_000;

const countTimesOfDay = (times: Float64Array) =>
  new Set(times.map((time) => time - DAY * Math.floor(time / DAY))).size;

/**
 * Rising times on a local clock, with the minutes by which it is east of UTC at each. Daily rows
 * follow the wall clock when summer time begins. Hourly ones do not, so they keep the last offset.
 */
export function localTimes(utc: Float64Array, stated: Float64Array) {
  const [wall, steady] = [stated, stated.map(() => stated.at(-1)!)].map((offsets) => ({
    times: utc.map((time, i) => time + MINUTE * offsets[i]),
    offsets,
  }));
  const rises = wall.times.every((time, i) => i === 0 || time > wall.times[i - 1]);
  return rises && countTimesOfDay(wall.times) < countTimesOfDay(steady.times) ? wall : steady;
}

/** ISO 8601, with the offset if the file stated any. */
export function formatLocalTime(time: number, offset?: number): string {
  if (offset === undefined) return formatTime(time);
  const zone = new Date(MINUTE * Math.abs(offset)).toISOString().slice(11, 16);
  return new Date(time).toISOString().replace(/(\.000)?Z/, (offset < 0 ? "-" : "+") + zone);
}
