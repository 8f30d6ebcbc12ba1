// One wild cell, such as a typo, would set its column's scale and squeeze
// every other row into a point. Such a column's tails are compressed by an asinh warp instead.
import { counted } from "../base/errors.js";
import { columnOf, mapColumns, pickValues, range, type Matrix } from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import { extent, moments } from "../base/statistics.js";
import type { Samples } from "../base/samples.js";
import type { Feature } from "../model/features.js";
import type { InputColumn } from "../table/table.js";

const LEAST_ROWS = 12;
const PROBED_ROWS = 128;
// A far value lies this many times the span of the middle 80% from the median.
const FAR = 4;
// More far rows than this share are part of the data's shape.
const MOST_FAR_SHARE = 0.02;
// The far rows must multiply the standard deviation by more than this.
const LEAST_INFLATION = 2;

/** The far rows of one feature, and the span of the others. */
export interface Outliers {
  readonly feature: number;
  readonly rows: Int32Array;
  readonly span: number;
  readonly repair: Repair;
}

/** Far rows whose targets are far too are no accident, and a straight line should reach them. */
function targetsFollow(y: Matrix, far: Int32Array, near: Int32Array): boolean {
  return mapColumns(y, (values) => {
    const [low, high] = extent(pickValues(values, near));
    const [farLow, farHigh] = extent(pickValues(values, far));
    return Math.max(low - farLow, farHigh - high) > high - low;
  }).includes(true);
}

/** The first, fifth and ninth deciles of a column, from evenly spaced rows. */
export function decilesOf(x: Matrix, column: number): [number, number, number] {
  const count = Math.min(x.rows, PROBED_ROWS);
  const probe = new Float64Array(count);
  for (let i = 0; i < count; i++)
    probe[i] = x.data[Math.floor((i * x.rows) / count) * x.columns + column];
  probe.sort();
  const tenth = Math.floor(count / 10);
  return [probe[tenth], probe[count >> 1], probe[count - 1 - tenth]];
}

function farRows({ x, y }: Samples, feature: number) {
  const [first, middle, ninth] = decilesOf(x, feature);
  const span = ninth - first;
  const isFar = (row: number) => Math.abs(x.data[row * x.columns + feature] - middle) > FAR * span;
  let found = 0;
  for (let row = 0; span > 0 && row < x.rows; row++) if (isFar(row)) found++;
  if (found === 0 || found > Math.ceil(MOST_FAR_SHARE * x.rows)) return undefined;

  const [rows, near] = [true, false].map((far) => range(x.rows).filter((i) => isFar(i) === far));
  const values = columnOf(x, feature);
  const inflation = moments(values).deviation / moments(pickValues(values, near)).deviation;
  return inflation > LEAST_INFLATION && !targetsFollow(y, rows, near) ? { rows, span } : undefined;
}

export function findOutliers(
  samples: Samples,
  features: readonly Feature[],
  columns: readonly InputColumn[],
): Outliers[] {
  if (samples.x.rows < LEAST_ROWS) return [];
  const found = features.flatMap(({ kind, column: index }, feature) => {
    const far = kind === "number" && farRows(samples, feature);
    if (!far) return [];
    const [count, column] = [far.rows.length, columns[index].name];
    const message = `Drew in ${counted(count, "far value")} of "${column}", which would have set its scale.`;
    return [{ ...far, feature, repair: { kind: "far-values", count, column, message } }];
  });
  // Over many columns the far rows can add up to the data itself.
  const rows = new Set(found.flatMap((outliers) => [...outliers.rows]));
  return rows.size < samples.x.rows / 2 ? found : [];
}
