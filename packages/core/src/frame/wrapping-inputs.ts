// Inputs that wrap around. Longitudes on both sides of the date line are made one run of numbers,
// and an empty cell is filled with the circular mean.
import { counted } from "../base/errors.js";
import { columnOf, mapColumns, pickRows } from "../base/matrix.js";
import { extent, indexOfMax, wrap } from "../base/statistics.js";
import type { CheckedArrays, CheckedData } from "../data/checked-data.js";
import type { Examples } from "../data/examples.js";
import { circularMean } from "../model/angles.js";
import { namesLongitude } from "../model/map-axes.js";
import type { CommonOptions } from "../plugins/common-options.js";
import { pickTableRows } from "../table/lookup.js";
import { readColumns, readNumbers } from "../table/read-columns.js";
import { findInput, findPeriods } from "./encoding.js";

// Rows that leave no gap of this many degrees go around the globe, and no cut is better than another.
const LEAST_GAP = 60;
// With no name to tell, a column of a map must have so many values within these degrees of each
// side of the date line, and none in the far half of the globe.
const [LEAST_NEAR_VALUES, NEAR] = [3, 10];
const MOST_MAP_INPUTS = 4;

/** The middle of the longitudes' widest gap, unless their own ends leave about as wide a one. */
function findWest(longitudes: Float64Array): number | undefined {
  const sorted = longitudes.filter(Number.isFinite).sort();
  const gaps = sorted.subarray(1).map((value, i) => value - sorted[i]);
  const widest = indexOfMax(gaps);
  const acrossEnds = sorted[0] + 360 - sorted.at(-1)!;
  if (!(gaps[widest] > Math.max(LEAST_GAP, 2 * acrossEnds))) return undefined;
  const middle = Math.round(sorted[widest] + gaps[widest] / 2);
  // Around Greenwich the run is from -10 to 10, and around the date line from 170 to 190.
  return sorted[0] < 0 ? middle : middle - 360;
}

function looksLikeLongitude({ x }: Examples, values: Float64Array): boolean {
  const countNear = (line: number) =>
    new Set(values.filter((value) => Math.abs(value - line) < NEAR)).size;
  const isWithin = (limit: number) => (value: number) => Math.abs(value) <= limit;
  return (
    x.columns <= MOST_MAP_INPUTS &&
    values.every(isWithin(180)) &&
    Math.min(countNear(-180), countNear(180)) >= LEAST_NEAR_VALUES &&
    values.filter(isWithin(90)).length === 0 &&
    mapColumns(x, (other) => other.every(isWithin(90))).includes(true)
  );
}

/** The inputs that may be longitudes written on both sides of a cut. */
function findLongitudes(examples: Examples): number[] {
  const [least, most] = extent(examples.x.data);
  if (most - least <= 180) return [];
  return examples.columns.flatMap(({ name, type }, j) => {
    const values = columnOf(examples.x, j);
    const [low, high] = extent(values);
    const mayCross = type === "number" && high - low > 180 && spansGlobeAtMost(low, high);
    return mayCross && (namesLongitude(name) || looksLikeLongitude(examples, values)) ? j : [];
  });
}

const spansGlobeAtMost = (low: number, high: number) =>
  low >= -180 && high <= (low < 0 ? 180 : 360);

export function withWrappingInputs(
  examples: Examples,
  data: CheckedData,
  options: CommonOptions,
): Examples {
  const periods = findPeriods(examples, options).inputs;
  // With no scaling, distances are to be those of the numbers as they are.
  const longitudes = (options.scale === "none" ? [] : findLongitudes(examples)).filter(
    (j) => (periods.get(j) ?? 360) === 360,
  );
  const onSphere = options.sphere && findInput(examples.columns, options.sphere[0], "sphere");
  if (onSphere !== undefined) {
    periods.set(onSphere, 360);
    longitudes.push(onSphere);
  }
  if (periods.size + longitudes.length === 0) return examples;

  const table = "table" in data && pickTableRows(data.table, examples.sourceRows);
  const read = (columns: Examples["columns"]) =>
    table
      ? readColumns(columns, table)
      : readNumbers(columns, pickRows((data as CheckedArrays).x, examples.sourceRows));
  const known = read(examples.columns.map((column) => ({ ...column, fill: NaN })));
  const repairs = [...examples.repairs];
  const columns = examples.columns.map((column, j) => {
    const values = columnOf(known, j);
    const west = longitudes.includes(j) ? findWest(values) : undefined;
    const period = west === undefined ? periods.get(j) : 360;
    if (period === undefined || column.type === "category") return column;
    const fill = circularMean(values, period, examples.weights);
    if (west === undefined) return { ...column, fill };
    const moved = values.map((value) => wrap(value, west, 360));
    const count = values.filter((value, row) => Math.abs(value - moved[row]) > 0).length;
    const [low, high] = extent(moved).map((end) => Number(end.toFixed(2)));
    const ends = options.hideRows ? "" : ` from ${low} to ${high}`;
    const message = `Moved ${counted(count, "longitude")} of "${column.name}" by 360°, so that all run${ends} with no break.`;
    repairs.push({ kind: "unwrapped-longitudes", count, column: column.name, message });
    return { ...column, fill: wrap(fill, west, 360), west };
  });
  return { ...examples, columns, x: read(columns), repairs };
}
