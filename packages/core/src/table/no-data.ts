// Instruments and maps write a number such as -9999 where they have no value.
import { extent } from "../base/statistics.js";

const RUNS_OF_NINES = [3, 4, 5, 6, 7, 8, 9, 10].flatMap((digits) =>
  ["", ".9", ".99", ".999", ".9999"].flatMap((end) =>
    ["", "-"].map((sign) => Number(sign + "9".repeat(digits) + end)),
  ),
);
// A positive 99 is too often real. The last is that of well logs.
const SHORT_CODES = [-99, -99.9, -99.99, -99.999, -999.25];
const INTEGER_ENDS = [
  -32768,
  -32767,
  32767,
  65535,
  -(2 ** 31),
  1 - 2 ** 31,
  2 ** 31 - 1,
  2 ** 32 - 1,
];
const SMALL_CODES = new Set(
  [...RUNS_OF_NINES, ...SHORT_CODES, ...INTEGER_ENDS]
    .flatMap((code) => [code, Math.fround(code)])
    // As a float32, a long run of nines is a round number like any other.
    .filter((code) => !/^-?10+$/.test(String(code))),
);
const LEAST_CODE = 99;
// Just under 1e20, which a float32 may round down.
const LEAST_HUGE = 0.999e20;
/**
 * Of either sign, to four digits: powers of ten, netCDF's fill value, Surfer's blank, and the
 * greatest float32 and float64.
 */
const HUGE_CODES =
  /^(1\.000e\+(2[01]|3\d|99|100)|9\.969e\+36|1\.701e\+38|3\.403e\+38|1\.798e\+308)$/;

// Fewer other values than this do not show what is usual.
const LEAST_OTHERS = 4;
// How far from the other values a code lies, in their ranges. A long upper tail is common, so a
// positive one must be the farthest.
const [FAR_ABOVE, FAR_BELOW, FAR_IF_HUGE] = [5, 1, 1e6];
// Below values that are never negative, so many of their mean spacings will do.
const FAR_SPACINGS = 10;

function looksLikeCode(value: number): boolean {
  const size = Math.abs(value);
  if (size < LEAST_CODE) return false;
  return size < LEAST_HUGE ? SMALL_CODES.has(value) : HUGE_CODES.test(size.toPrecision(4));
}

/** A quick test of many columns at once. */
export const mayHoldCodes = (values: Float64Array): boolean =>
  extent(values).some((end) => Math.abs(end) >= LEAST_CODE);

/** The customary codes among the values that lie far from all the others. */
export function findNoDataCodes(values: Float64Array): number[] {
  if (!extent(values).some(looksLikeCode)) return [];
  const others = values.filter((value) => !Number.isNaN(value) && !looksLikeCode(value));
  const [low, high] = extent(others);
  // Beside just one other value, a code is one of two states.
  if (others.length < LEAST_OTHERS || low === high) return [];
  const below = low < 0 ? FAR_BELOW : Math.min(FAR_BELOW, FAR_SPACINGS / others.length);
  return [...new Set(values.filter(looksLikeCode))]
    .filter((code) => {
      const ranges = Math.max(low - code, code - high) / (high - low);
      if (Math.abs(code) >= LEAST_HUGE) return ranges > FAR_IF_HUGE;
      return code < 0 ? code < low && ranges > below : code > high && ranges > FAR_ABOVE;
    })
    .sort((a, b) => a - b);
}
