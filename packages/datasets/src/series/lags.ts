import { RbfError } from "@rbf/core";
import { numericInputs, readValues, requireWhole, type SeriesData } from "./series.js";

const MOST_LAGS = 1000;

/** A count n stands for the lags 1 to n. Lag 1 is the latest known value. */
export type Lags = number | readonly number[];

export function listLags(lags: Lags, option: string, least = 1): number[] {
  if (typeof lags === "number") {
    requireWhole(option, lags, 1, MOST_LAGS);
    return Array.from({ length: lags }, (_, i) => i + 1);
  }
  for (const lag of lags) requireWhole(option, lag, least, 2 ** 31);
  return [...new Set(lags)];
}

export function lagName(name: string, lag: number): string {
  return `${name}_lag${lag}`;
}

export interface LagOptions {
  readonly lags: Lags;
  /** The lags of each input; by default those of the series. Lag 0 is the step after lag 1. */
  readonly inputLags?: Lags;
  /** How many steps the target lies after lag 1; 1 by default. */
  readonly ahead?: number;
}

/** Examples for `train`. */
export interface LaggedData {
  readonly x: number[][];
  readonly y: number[];
  readonly inputNames: string[];
  readonly targetNames: string[];
  /** Where each target is in the series. */
  readonly times: number[];
}

/** Makes a row of past values for each value of a series. Rows that touch a gap are left out. */
export function embedLags(data: SeriesData, options: LagOptions): LaggedData {
  const { series, inputs, name = "y" } = data;
  const { lags, inputLags = lags, ahead = 1 } = options;
  requireWhole("ahead", ahead, 1, 2 ** 31);
  const targets = readValues(series, name);
  const columns = [
    ...listLags(lags, "lags").map((lag) => ({ name: lagName(name, lag), values: targets, lag })),
    ...numericInputs(inputs).flatMap(({ name: key, values }) => {
      const listed = listLags(inputLags, "inputLags", 0);
      return listed.map((lag) => ({ name: lagName(key, lag), values, lag }));
    }),
  ];
  const rowAt = (time: number) => columns.map(({ values, lag }) => values[time - ahead + 1 - lag]);
  const times = [...targets.keys()].filter(
    (time) => !Number.isNaN(targets[time]) && rowAt(time).every(Number.isFinite),
  );
  if (times.length === 0 || columns.length === 0) {
    const message = `No value of "${name}" has all its lags. Give a longer series, or other lags.`;
    throw new RbfError("bad-data", message, { option: "lags" });
  }
  return {
    x: times.map(rowAt),
    y: times.map((time) => targets[time]),
    inputNames: columns.map((column) => column.name),
    targetNames: [name],
    times,
  };
}
