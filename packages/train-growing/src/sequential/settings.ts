// Turns options into numbers, drawing the defaults from the samples at hand.
import type { BoundKernel, Field, Matrix, Outset } from "@rbf/core";
import {
  bindKernel,
  columnOf,
  counted,
  distanceMatrix,
  isLocal,
  median,
  pickSamples,
  range,
  RbfError,
  rowOf,
  sliceRows,
  squaredDistance,
  withWorkspace,
  type Samples,
} from "@rbf/core/fitting";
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
export interface Plan {
  readonly rows: number;
  readonly passes: number;
}

const PROBED_ROWS = 1000;
const PROBES = 300;
// A Kalman update costs outputs × parameters² operations.
const USUAL_PARAMETERS = 1000;
const MOST_PARAMETERS = 4000;
const MOST_KALMAN_COST_PER_UNIT = 24;
const USUAL_UNITS = 300;
// By default centers may end up the lesser of these apart.
const FINEST_OVER_RADIUS = 0.15;
const FINEST_OVER_SPACING = 20;
// Rows that all but repeat would get units so steep that the Kalman filter breaks down.
const LEAST_OVER_RADIUS = 1e-4;
const LONGEST_SHRINKING = 5000;
const PLATT_OVERLAP = 0.87;
// Units that cannot widen must start wider.
const FIXED_UNIT_OVERLAP = 2;
const STREAM_WINDOW = 1000;
const LEAST_WINDOW = 100;

export function localKernel({ kernel }: Options, inputs: number): BoundKernel {
  const bound = bindKernel(kernel, inputs);
  if (isLocal(bound)) return bound;
  const message = `Kernel "${bound.name}" does not fade with distance, so a new unit would change the fit everywhere. Use one that does, such as "gaussian".`;
  throw new RbfError("unsupported", message, { option: "kernel" });
}

/** The rows' root mean square distance from their middle. */
function radiusOf(x: Matrix): number {
  const middle = {
    data: Float64Array.from(range(x.columns), (j) => median(columnOf(x, j))),
    rows: 1,
    columns: x.columns,
  };
  const squares = Float64Array.from(range(x.rows), (i) => squaredDistance(x, i, middle, 0));
  return Math.sqrt(boundedMean(squares)) || 1;
}

/** Draws in the few greatest values, which may be glitches. */
function boundedMean(values: Float64Array): number {
  const limit = 4 * (values.toSorted()[Math.floor(0.95 * (values.length - 1))] || Infinity);
  return values.reduce((total, value) => total + Math.min(value, limit), 0) / values.length;
}

/** The distance from each of the first rows to its nearest other, and the difference in targets. */
function compareNeighbors({ x, y }: Samples): { spacing: number; roughness: number } {
  return withWorkspace((workspace) => {
    const distances = distanceMatrix(workspace, sliceRows(x, 0, PROBES), x);
    const squares = new Float64Array(distances.rows);
    const differences = new Float64Array(distances.rows);
    for (let i = 0; i < distances.rows; i++) {
      const row = rowOf(distances, i);
      let nearest = i;
      for (let j = 0; j < row.length; j++) {
        if (row[j] > 0 && (nearest === i || row[j] < row[nearest])) nearest = j;
      }
      [squares[i], differences[i]] = [row[nearest], squaredDistance(y, i, y, nearest)];
    }
    return {
      spacing: Math.sqrt(median(squares)),
      roughness: Math.sqrt(boundedMean(differences) / 2),
    };
  });
}

/** Evenly spaced rows, in an order that spreads any first few of them over the samples too. */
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

export function chooseSettings(outset: Outset, options: Options, plan?: Plan): Settings {
  const probe = probeOf(outset);
  const radius = radiusOf(probe.x);
  const { spacing, roughness } = compareNeighbors(probe);
  const { update, units } = chooseSize(outset, options);
  const maxDistance = options.maxDistance ?? Math.max(radius, options.minDistance ?? 0);
  const finest = Math.max(FINEST_OVER_SPACING * spacing || Infinity, LEAST_OVER_RADIUS * radius);
  const minDistance =
    options.minDistance ?? Math.min(FINEST_OVER_RADIUS * radius, finest, maxDistance);
  // The distance shrinks over half of a batch's updates, or until a stream is four times as long.
  const shrinking = Math.min(
    plan ? (plan.rows * plan.passes) / 2 : 4 * outset.x.rows,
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
    pruneWindow: options.pruneWindow ?? (plan ? Math.max(plan.rows, LEAST_WINDOW) : STREAM_WINDOW),
    radius,
    roughness,
    update,
    forgets: options.pruneWindow !== undefined || plan !== undefined,
    spreads: outset.targetScale.spreads,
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
