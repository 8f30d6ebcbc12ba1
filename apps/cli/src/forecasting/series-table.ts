import type { Table } from "@rbf/core";
import { counted, findColumn, levelMatcher } from "@rbf/core/internal";
import type { SeriesData } from "@rbf/datasets";
import { defaultTarget, formatNames, resolveNames } from "@rbf/jobs";
import { notify } from "../terminal/text.js";
import { numberColumn, readTimeline } from "./timeline.js";

export interface SeriesFlags {
  readonly target?: string;
  readonly inputs?: string[];
  readonly time?: string;
  readonly horizon?: number;
}

function noteNewLabels(input: string, labels: readonly (string | null)[], start: number): void {
  const distinct = (some: typeof labels) => [...new Set(some)].filter((label) => label !== null);
  const match = levelMatcher(distinct(labels.slice(0, start)));
  const unseen = distinct(labels.slice(start)).filter((label) => match(label) < 0);
  if (unseen.length === 0) return;
  notify(
    `"${input}" has categories with no past, taken as none of the others: ${formatNames(unseen)}.`,
  );
}

/** Rows after the target's last value give the inputs' future. */
export function readSeries(table: Table, flags: SeriesFlags) {
  const inputNames = resolveNames(table, flags.inputs ?? []);
  const target = flags.target ?? defaultTarget(table, [...inputNames, flags.time ?? ""]);
  const { name, values } = numberColumn(table, target, "target");
  const timeline = readTimeline(table, flags.time, [name, ...inputNames]);
  const all = Float64Array.from(timeline.arrange(values, NaN));
  const series = all.subarray(0, all.findLastIndex((value) => !Number.isNaN(value)) + 1);
  const inputs = inputNames.map((input) => {
    const column = findColumn(table, input);
    if (column.type !== "text") return [input, timeline.arrange(column.values, NaN)] as const;
    const labels = timeline.arrange(column.values, null);
    noteNewLabels(input, labels, series.length);
    return [input, labels] as const;
  });
  const horizon = flags.horizon ?? Math.max(1, all.length - series.length);

  const gaps = series.filter(Number.isNaN).length;
  if (gaps > 0) notify(`"${name}" lacks ${counted(gaps, "value")}; none is learned or tested.`);
  const unused = table.columns
    .filter(({ type }) => type === "number")
    .map((column) => column.name)
    .filter((other) => other !== name && other !== timeline.name);
  if (!flags.inputs && unused.length > 0) {
    notify(`Not used: ${formatNames(unused)}. Name any that may help in --inputs.`);
  }
  const held = inputs.filter(([, input]) => {
    const last = input[series.length + horizon - 1];
    // A blank among labels may be meant, if there were such before.
    const isBlank = last === null && input.findIndex((cell) => cell === null) >= series.length;
    return last === undefined || Number.isNaN(last) || isBlank;
  });
  if (horizon > 1 && held.length > 0) {
    const names = formatNames(held.map(([input]) => input));
    notify(`Held at the last value: ${names}. To give their future, add rows with no "${name}".`);
  }
  const data = { name, series, inputs: Object.fromEntries(inputs) } satisfies SeriesData;
  return { data, timeline, horizon };
}
