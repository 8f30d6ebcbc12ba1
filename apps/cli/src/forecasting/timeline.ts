// A table's rows in time order, with a gap for each row that is missing.
import { RbfError, type Column, type NumberColumn, type Table } from "@rbf/core";
import { range } from "@rbf/core/fitting";
import { counted, findColumn, pickValues, placeOfRow } from "@rbf/core/internal";
import { asPeriods } from "@rbf/datasets/read";
import { notify } from "../terminal/text.js";
import { findClock } from "./clock.js";
import { formatLocalTime, localTimes } from "./local-time.js";

export interface Timeline {
  readonly name: string;
  readonly isDates: boolean;
  /** A column's values, one for each step, with `gap` for a step that has no row. */
  arrange<Value>(values: ArrayLike<Value>, gap: Value): Value[];
  /** Any step's time, past the last row too. A date is on the file's own clock. */
  timeAt(step: number): number;
  /** That time as it is written out. */
  labelAt(step: number): string | number;
}

const ROW_ORDER: Timeline = {
  name: "step",
  isDates: false,
  arrange: (values) => Array.from(values),
  timeAt: (step) => step + 1,
  labelAt: (step) => step + 1,
};

const TIME_NAME = /(^|[\W_])(time|timestamp|date|year)s?($|[\W_])/i;
// These wrap around or mean other things, so their order is trusted only if the rows have it.
const COUNT_NAME = /(^|[\W_])(t|quarter|month|week|day|hour|step|period)s?($|[\W_])/i;

function looksLikeTime(column: Column): boolean {
  const { name, type, values } = column;
  if (type !== "number") return asPeriods(column) !== undefined;
  const moves = values.subarray(1).map((value, i) => Math.sign(value - values[i]));
  return TIME_NAME.test(name) || (COUNT_NAME.test(name) && new Set(moves).size === 1);
}

/** A column's timeline, or what keeps it from having one. */
function timelineOf(table: Table, column: NumberColumn): Timeline | string {
  const { name, type, values, utcOffsets } = column;
  const empty = values.findIndex(Number.isNaN);
  if (empty >= 0) return `is empty on ${placeOfRow(table, empty)}`;
  const order = range(table.rows).sort((a, b) => values[a] - values[b] || a - b);
  const times = pickValues(values, order);
  const repeat = times.findIndex((time, i) => time === times[i - 1]);
  if (repeat > 0) {
    const [first, second] = [repeat - 1, repeat].map((i) => placeOfRow(table, order[i]));
    return `has the same time on ${first} and ${second}`;
  }
  const offsets = utcOffsets && pickValues(utcOffsets, order);
  const local = offsets && localTimes(times, offsets);
  const clock = findClock(type, local?.times ?? times);
  if (!clock) return "is not evenly spaced";
  const length = clock.steps.at(-1)! + 1;
  if (order.some((row, i) => row !== i)) notify(`Sorted the rows by "${name}".`);
  if (length > table.rows) {
    notify(`"${name}" skips ${counted(length - table.rows, "step")}, taken as gaps.`);
  }
  return {
    name,
    isDates: type === "date",
    arrange<Value>(cells: ArrayLike<Value>, gap: Value) {
      const arranged = new Array<Value>(length).fill(gap);
      order.forEach((row, i) => (arranged[clock.steps[i]] = cells[row]));
      return arranged;
    },
    timeAt: (step) => clock.timeAt(step),
    labelAt: (step) =>
      type === "date"
        ? formatLocalTime(clock.timeAt(step), local?.offsets[clock.rowAt(step)])
        : clock.timeAt(step),
  };
}

export function numberColumn(table: Table, name: string, option: string): NumberColumn {
  const column = findColumn(table, name);
  if (column.type !== "text") return column;
  const message = `Column "${column.name}" holds text. Name a column of numbers.`;
  throw new RbfError("bad-data", message, { option });
}

/** `time` names the column, or is "none"; by default it is looked for among those not `taken`. */
export function readTimeline(table: Table, time: string | undefined, taken: string[]): Timeline {
  if (time === "none" || table.rows < 2) return ROW_ORDER;
  const free = table.columns.filter(({ name }) => !taken.includes(name));
  const isDates = ({ type }: Column) => type === "date";
  const mustServe = time !== undefined || free.some(isDates);
  const candidates = free.filter(mustServe ? isDates : looksLikeTime);
  const faults = [];
  for (const name of time === undefined ? candidates.map((each) => each.name) : [time]) {
    const column = asPeriods(findColumn(table, name)) ?? numberColumn(table, name, "time");
    const found = timelineOf(table, column);
    if (typeof found !== "string") return found;
    faults.push(`"${name}" ${found}`);
  }
  if (!mustServe) {
    const reason = faults[0] ?? "no column holds times";
    notify(`Took the rows to be in time order, oldest first, since ${reason}.`);
    return ROW_ORDER;
  }
  const message = `Column ${faults[0]}. Give one row for each step of one series, or --time none to take the rows as they come.`;
  throw new RbfError("bad-data", message);
}
