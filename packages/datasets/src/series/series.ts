import { RbfError } from "@rbf/core";
import { counted } from "@rbf/core/internal";
import { holdsLabels, indicatorsOf, type Labels } from "./categories.js";

/** Values at even steps in time, oldest first. NaN marks a gap. */
export interface SeriesData {
  readonly series: ArrayLike<number>;
  /**
   * Other series that may help, by name, starting at the same time. One that runs on past the end
   * of `series` is taken to be known ahead; the others are held at their last value. One of
   * text or booleans is a category.
   */
  readonly inputs?: Readonly<Record<string, ArrayLike<number> | Labels>>;
  /** What the model calls the series; "y" by default. */
  readonly name?: string;
}

export interface InputSeries {
  readonly name: string;
  /** The input that it comes from, which for a category's indicator has another name. */
  readonly source: string;
  /** Gaps hold the value before them, so that nothing comes from the future. */
  readonly values: Float64Array;
  readonly isKnownAhead: boolean;
}

export interface Series {
  readonly name: string;
  readonly observed: Float64Array;
  /** With straight lines across the gaps. A forecast starts from an observed value, past any gap. */
  readonly filled: Float64Array;
  readonly inputs: readonly InputSeries[];
}

/** A series that comes down to 0 again and again but never below, as counts do, cannot be negative. */
export function floorOf({ observed }: Series): number {
  const zeros = observed.filter((value) => value === 0).length;
  return zeros > 1 && !observed.some((value) => value < 0) ? 0 : -Infinity;
}

export function readValues(given: ArrayLike<number>, name: string): Float64Array {
  if (typeof given?.length !== "number") {
    throw new RbfError("bad-data", `Series "${name}" is not a list. Give { series: [numbers] }.`);
  }
  return Float64Array.from(given as ArrayLike<unknown>, (value, index) => {
    if (value === null || value === undefined) return NaN;
    if (typeof value === "number" && Math.abs(value) !== Infinity) return value;
    const message = `Value ${index} of "${name}" is not a finite number. Give one, or NaN for a gap.`;
    throw new RbfError("bad-data", message);
  });
}

export function requireWhole(option: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const message = `Option "${option}" cannot be ${value}. Give a whole number from ${least} to ${most}.`;
  throw new RbfError("bad-option", message, { option });
}

function bridgeGaps(observed: Float64Array): Float64Array {
  const filled = observed.slice();
  let last = -1;
  observed.forEach((value, time) => {
    if (Number.isNaN(value)) return;
    for (let gap = last + 1; last >= 0 && gap < time; gap++) {
      filled[gap] = observed[last] + ((value - observed[last]) * (gap - last)) / (time - last);
    }
    last = time;
  });
  return filled;
}

/** The inputs as series of numbers, with their gaps. */
export function numericInputs(inputs: SeriesData["inputs"] = {}) {
  return Object.entries(inputs).flatMap(([source, given]) =>
    holdsLabels(given)
      ? indicatorsOf(source, given).map(([name, values]) => ({ name, source, values }))
      : { name: source, source, values: readValues(given, source) },
  );
}

function readInput(input: Omit<InputSeries, "isKnownAhead">, length: number): InputSeries {
  const { source, values } = input;
  if (values.length < length || values.every(Number.isNaN)) {
    const count = counted(values.filter((value) => !Number.isNaN(value)).length, "value");
    const message = `Input "${source}" has ${count}, and the series ${length}. Give one for each step.`;
    throw new RbfError("bad-shape", message, { option: "inputs" });
  }
  const isKnownAhead = values.findLastIndex((value) => !Number.isNaN(value)) >= length;
  for (let t = 1; t < values.length; t++) if (Number.isNaN(values[t])) values[t] = values[t - 1];
  return { ...input, isKnownAhead };
}

const FEWEST_VALUES = 10;

export function readSeries({ series, inputs = {}, name = "y" }: SeriesData): Series {
  const observed = readValues(series, name);
  const count = observed.filter((value) => !Number.isNaN(value)).length;
  if (count < FEWEST_VALUES) {
    const message = `Series "${name}" has ${counted(count, "value")}. Give at least ${FEWEST_VALUES}.`;
    throw new RbfError("bad-data", message);
  }
  if (Object.hasOwn(inputs, name)) {
    const message = `"${name}" is both the series and an input. Leave it out of the inputs.`;
    throw new RbfError("bad-option", message, { option: "inputs" });
  }
  return {
    name,
    observed,
    filled: bridgeGaps(observed),
    inputs: numericInputs(inputs).map((input) => readInput(input, observed.length)),
  };
}

/** The series as it was known before time `end`. */
export function before(series: Series, end: number): Series {
  const observed = series.observed.subarray(0, end);
  return { ...series, observed, filled: bridgeGaps(observed) };
}

/** The time from which the last `share` of the observed values lie. */
export function splitTime({ observed }: Series, share: number): number {
  const times = Int32Array.from(observed.keys()).filter((time) => !Number.isNaN(observed[time]));
  return times[Math.min(Math.floor((1 - share) * times.length), times.length - 1)];
}
