// Turns options into numbers, drawing the defaults from the samples at hand.
import { RbfError, type Field, type InitialSamples, type Matrix } from "@rbf/core";
import {
  columnOf,
  median,
  pickSamples,
  range,
  squaredDistance,
  type Samples,
} from "@rbf/core/fitting";
import { counted, nearestOthers, withWorkspace } from "@rbf/core/internal";
import type { Options } from "./options.js";

const NUMBERS = [
  "units",
  "maxDistance",
  "minDistance",
  "decay",
  "overlap",
  "measurementNoise",
  "processNoise",
  "pruneWindow",
  // The inputs' root mean square distance from their middle.
  "radius",
  // How much the targets of neighboring samples differ: the noise, or more.
  "roughness",
] as const;

export type Settings = Readonly<Record<(typeof NUMBERS)[number], number>> & {
  readonly update: NonNullable<Options["update"]>;
  /** Whether a unit idles even while the samples are elsewhere. */
  readonly forgets: boolean;
  /** Each target's spread, in its own units. */
  readonly spreads: Float64Array;
};

/** What is known of a batch. A stream has none. */
export interface Batch {
  readonly rows: number;
  readonly passes: number;
}

// Enough rows, and neighbors among them, for a median to within about a tenth.
const [PROBED_ROWS, PROBES] = [1000, 300];
// A Kalman update costs outputs × parameters² operations: a million by default, for one output.
const [USUAL_PARAMETERS, MOST_PARAMETERS, USUAL_UNITS] = [1000, 4000, 300];
// In outputs × parameters. Beyond it, those operations afford too few moving units.
const MOST_KALMAN_COST_PER_UNIT = 24;
// By default centers may end up the lesser of these apart.
const [FINEST_OVER_RADIUS, FINEST_OVER_SPACING] = [0.15, 20];
// Rows that all but repeat would get units so steep that the Kalman filter breaks down.
const LEAST_OVER_RADIUS = 1e-4;
// Platt (1991) reaches the least distance after 5,000 samples, with an overlap of 0.87.
const [LONGEST_SHRINKING, PLATT_OVERLAP] = [5000, 0.87];
// Units that cannot widen must start wider.
const FIXED_UNIT_OVERLAP = 2;
// A pruning window must outlast the time that the inputs take to revisit a region.
const [STREAM_WINDOW, LEAST_WINDOW] = [1000, 100];

/** The rows' root mean square distance from their median, with glitches drawn in. */
function robustRadius(x: Matrix): number {
  const middle = {
    data: Float64Array.from(range(x.columns), (j) => median(columnOf(x, j))),
    rows: 1,
    columns: x.columns,
  };
  const squares = Float64Array.from(range(x.rows), (i) => squaredDistance(x, i, middle, 0));
  return Math.sqrt(winsorizedMean(squares)) || 1;
}

/** The mean, with values capped at four times the 95th percentile, since those may be glitches. */
function winsorizedMean(values: Float64Array): number {
  const limit = 4 * (values.toSorted()[Math.floor(0.95 * (values.length - 1))] || Infinity);
  return values.reduce((total, value) => total + Math.min(value, limit), 0) / values.length;
}

/** The usual distance between nearest rows, and the noise that their targets' differences imply. */
function compareNeighbors({ x, y }: Samples): { spacing: number; roughness: number } {
  const links = withWorkspace((workspace) => nearestOthers(workspace, x, PROBES));
  if (links.length === 0) return { spacing: 0, roughness: 0 };
  const squares = Float64Array.from(links, ({ from, to }) => squaredDistance(y, from, y, to));
  return {
    spacing: median(links.map(({ distance }) => distance)),
    // The difference of two noisy targets has twice the variance of one.
    roughness: Math.sqrt(winsorizedMean(squares) / 2),
  };
}

/** Evenly spaced rows, in golden-ratio order, so that any first few are evenly spread too. */
function probeOf(samples: Samples): Samples {
  const { rows } = samples.x;
  const golden = (Math.sqrt(5) - 1) / 2;
  const count = Math.min(rows, PROBED_ROWS);
  const order = range(count).sort((a, b) => ((a * golden) % 1) - ((b * golden) % 1));
  return pickSamples(
    samples,
    order.map((i) => (i * rows) / count),
  );
}

function chooseSize({ x, y }: Samples, options: Options) {
  const perUnit = y.columns + x.columns + 1;
  const isAffordable =
    y.columns * perUnit <= MOST_KALMAN_COST_PER_UNIT &&
    (options.units ?? 0) * perUnit <= 2 * USUAL_PARAMETERS;
  const update = options.update ?? (isAffordable ? "kalman" : "kalman-weights");
  const filtered = { kalman: perUnit, "kalman-weights": 1, gradient: 0 }[update];
  const units = options.units ?? Math.min(USUAL_UNITS, Math.ceil(USUAL_PARAMETERS / filtered));
  if (units * filtered > MOST_PARAMETERS) {
    const message = `A Kalman filter over ${counted(units, "unit")} has ${counted(units * filtered, "parameter")}, and the limit is ${MOST_PARAMETERS}. Give fewer units, or update "gradient".`;
    throw new RbfError("too-large", message, { option: "units" });
  }
  return { update, units };
}

export function chooseSettings(samples: InitialSamples, options: Options, batch?: Batch): Settings {
  const probe = probeOf(samples);
  const radius = robustRadius(probe.x);
  const { spacing, roughness } = compareNeighbors(probe);
  const { update, units } = chooseSize(samples, options);
  const maxDistance = options.maxDistance ?? Math.max(radius, options.minDistance ?? 0);
  const finest = Math.max(FINEST_OVER_SPACING * spacing || Infinity, LEAST_OVER_RADIUS * radius);
  const minDistance =
    options.minDistance ?? Math.min(FINEST_OVER_RADIUS * radius, finest, maxDistance);
  // The distance shrinks over half of a batch's updates, or until a stream is four times as long.
  const shrinking = Math.min(
    batch ? (batch.rows * batch.passes) / 2 : 4 * samples.x.rows,
    LONGEST_SHRINKING,
  );
  return {
    units,
    maxDistance,
    minDistance,
    decay: options.decay ?? (minDistance / maxDistance) ** (1 / shrinking),
    overlap: options.overlap ?? (update === "kalman-weights" ? FIXED_UNIT_OVERLAP : PLATT_OVERLAP),
    measurementNoise: options.measurementNoise,
    processNoise: options.processNoise,
    pruneWindow:
      options.pruneWindow ?? (batch ? Math.max(batch.rows, LEAST_WINDOW) : STREAM_WINDOW),
    radius,
    roughness,
    update,
    forgets: options.pruneWindow !== undefined || batch !== undefined,
    spreads: samples.targetScale.spreads,
  };
}

export function readSettings(field: Field, outputs: number): Settings {
  const numbers = Object.fromEntries(NUMBERS.map((name) => [name, field.at(name).number()]));
  return {
    ...(numbers as Record<(typeof NUMBERS)[number], number>),
    update: field.at("update").oneOf("kalman", "kalman-weights", "gradient"),
    forgets: field.at("forgets").oneOf(true, false),
    spreads: field.at("spreads").doubles(outputs),
  };
}
