// The mean of 350° and 10° is 0°, not 180°, so an empty cell of an input that wraps needs its own fill.
import { columnOf } from "../base/matrix.js";
import type { CheckedData } from "../data/checked-data.js";
import type { Examples } from "../data/examples.js";
import type { CommonOptions } from "../plugins/common-options.js";
import { pickTableRows } from "../table/lookup.js";
import { readColumns } from "../table/read-columns.js";
import { findInput, findPeriods } from "./encoding.js";

function circularMean(values: Float64Array, period: number, weights?: Float64Array): number {
  const perUnit = (2 * Math.PI) / period;
  let [cos, sin] = [0, 0];
  values.forEach((value, row) => {
    if (Number.isNaN(value)) return;
    cos += (weights?.[row] ?? 1) * Math.cos(perUnit * value);
    sin += (weights?.[row] ?? 1) * Math.sin(perUnit * value);
  });
  const first = values.find((value) => !Number.isNaN(value)) ?? 0;
  const mean = Math.atan2(sin, cos) / perUnit;
  return mean + period * Math.round((first - mean) / period);
}

export function withCircularFills(
  examples: Examples,
  data: CheckedData,
  options: CommonOptions,
): Examples {
  const periods = findPeriods(examples.columns, options);
  if (options.sphere) periods.set(findInput(examples.columns, options.sphere[0], "sphere"), 360);
  if (periods.size === 0) return examples;

  const table = "table" in data && pickTableRows(data.table, examples.sourceRows);
  const unfilled = examples.columns.map((column) => ({ ...column, fill: NaN }));
  const known = table ? readColumns(unfilled, table) : examples.x;
  const columns = [...examples.columns];
  for (const [j, period] of periods) {
    const fill = circularMean(columnOf(known, j), period, examples.weights);
    if (columns[j].type !== "category") columns[j] = { ...columns[j], fill };
  }
  return { ...examples, columns, x: table ? readColumns(columns, table) : examples.x };
}
