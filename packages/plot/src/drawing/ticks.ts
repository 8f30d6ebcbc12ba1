import { scaleLinear, scaleLog, scaleUtc } from "d3-scale";
import type { Axis, Ramp, Span } from "../figure.js";
import { formatNumber, textWidth } from "./text.js";

export interface Tick {
  readonly value: number;
  readonly text: string;
}

/** Writes numbers with just the digits that tell about `count` ticks over the span apart. */
function tickFormat(span: Span, count: number): (value: number) => string {
  const size = Math.max(...span.map(Math.abs));
  const style = size >= 1e8 || size < 1e-3 ? "~e" : size >= 1e4 ? ",f" : "f";
  const format = scaleLinear(span, [0, 1]).tickFormat(count, style);
  return (value) => (value === 0 ? "0" : format(value));
}

export function rampLabels({ thresholds }: Ramp): string[] {
  return thresholds.map(tickFormat([thresholds[0], thresholds.at(-1)!], thresholds.length));
}

/** The width of a ramp's bar and numbers, up to the baseline of its name. */
export function rampWidth(ramp: Ramp): number {
  return 30 + Math.max(...rampLabels(ramp).map(textWidth));
}

function everyNth<Item>(items: Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / Math.max(most, 1));
  return items.filter((_, i) => i % stride === 0);
}

function logTicks(span: Span, count: number): Tick[] {
  const all = scaleLog(span, [0, 1]).ticks(10);
  const startingWith = (digits: RegExp) =>
    all.filter((value) => digits.test(value.toExponential(0)));
  const values = [startingWith(/^1/), startingWith(/^[125]/)].find(({ length }) => length >= 3);
  return everyNth(values ?? all, count + 1).map((value) => ({
    value,
    text: formatNumber(value).replace(".00e", "e"),
  }));
}

/** About `count` ticks. */
export function ticksOf({ span, scale, levels }: Axis, count: number): Tick[] {
  if (levels)
    return everyNth(
      levels.map((text, value) => ({ value, text })),
      count,
    );
  if (scale === "log" && span[1] > 5 * span[0]) return logTicks(span, count);
  if (scale === "date") {
    const dates = scaleUtc(span, [0, 1]);
    const format = dates.tickFormat();
    return dates.ticks(count).map((date) => ({ value: date.getTime(), text: format(date) }));
  }
  const wanted = scale === "count" ? Math.min(count, Math.ceil(span[1] - span[0])) : count;
  const format = scale === "count" ? String : tickFormat(span, wanted);
  return scaleLinear(span, [0, 1])
    .ticks(wanted)
    .filter((value) => scale !== "count" || Number.isInteger(value))
    .filter((value) => scale !== "share" || (value >= 0 && value <= 1))
    .map((value) => ({ value, text: format(value) }));
}
