// A form of a model that float32 can reproduce, found by trying it with every result rounded.
import { RbfError, type Matrix, type Model, type ModelDefinition, type Target } from "@rbf/core";
import { columnOf, createMatrix, extent, rowOf, sliceRows } from "@rbf/core/fitting";
import { alignAngles, indexOfMax, predictorOutputs, targetValues } from "@rbf/core/internal";
import { probeRows } from "./probes.js";
import { refit } from "./refit.js";
import { runRounded } from "./rounded-run.js";
import { buildRoutine } from "./routine.js";

/** The error allowed, as a share of an input's or an output's range. */
const TOLERANCE = 1e-3;
// A refit's error peaks in a few places, so it is sought on many rows, which the engine makes cheap.
const PROBES = 10_000;
// Rounding error is alike everywhere, and slow to simulate: about a second for this many numbers.
const ROUNDED_NUMBERS = 1e6;
const MOST_ROUNDED_PROBES = 200;
const LEAST_ROUNDED_PROBES = 16;

function requireResolvedInputs(
  { columns, ranges }: ModelDefinition,
  format: string,
  remedy: string,
): void {
  ranges.forEach(([low, high], j) => {
    const step = 2 ** (Math.floor(Math.log2(Math.max(-low, high))) - 23);
    if (high === low || step <= TOLERANCE * (high - low)) return;
    const message = `${format} cannot resolve input "${columns[j].name}": it runs from ${low} to ${high}, where float32 moves in steps of ${step}. Subtract an offset before training, or ${remedy}.`;
    throw new RbfError("unsupported", message);
  });
}

const outputsOf = (definition: ModelDefinition, x: Matrix) =>
  targetValues(definition.target, predictorOutputs(definition, x));

function roundedOutputs(definition: ModelDefinition, probes: Matrix): Matrix {
  const { units, inputs, outputs } = definition.predictor;
  const affordable = Math.floor(ROUNDED_NUMBERS / (1 + units * (inputs + outputs)));
  const length = Math.min(Math.max(affordable, LEAST_ROUNDED_PROBES), MOST_ROUNDED_PROBES);
  const routine = buildRoutine(definition, true);
  const rows = Array.from({ length }, (_, i) => runRounded(routine, rowOf(probes, i)));
  return createMatrix(length, rows[0].length, Float64Array.from(rows.flat()));
}

/** Each output's largest difference, on the rows that were `given`. */
function largestErrors({ angles }: Target, given: Matrix, all: Matrix): number[] {
  const [found, wanted] = alignAngles(angles, given, sliceRows(all, 0, given.rows));
  const errors = new Array<number>(found.columns).fill(0);
  found.data.forEach((value, i) => {
    const o = i % found.columns;
    errors[o] = Math.max(errors[o], Math.abs(value - wanted.data[i]));
  });
  return errors.map((error) => (Number.isNaN(error) ? Infinity : error));
}

function allowedErrors({ target }: ModelDefinition, wanted: Matrix): number[] {
  return Array.from({ length: wanted.columns }, (_, o) => {
    if (target.classes) return TOLERANCE;
    const [low, high] = extent(columnOf(wanted, o));
    // Between the rows a model may swing far past its targets, which must not loosen the test.
    const spread = Math.min(high - low, 4 * (target.transforms[0]?.spreads[o] ?? Infinity));
    return TOLERANCE * (spread || Math.abs(high) || 1);
  });
}

/** A model as it is written out. */
export interface Exported {
  readonly definition: ModelDefinition;
  /** For a refitted model, a sentence that says so. */
  readonly notice?: string;
}

/** The model itself if float32 reproduces it, or else a refit. `remedy` names the way to float64. */
export function inFloat32(model: Model, format: string, remedy: string): Exported {
  const { definition: original } = model;
  const { target } = original;
  requireResolvedInputs(original, format, remedy);
  const probes = probeRows(model, PROBES, 1);
  const wanted = outputsOf(original, probes);
  const allowed = allowedErrors(original, wanted);
  const judge = (definition: ModelDefinition) => {
    const exact = definition === original ? wanted : outputsOf(definition, probes);
    const rounding = largestErrors(target, roundedOutputs(definition, probes), exact);
    const errors = largestErrors(target, exact, wanted).map((error, o) => error + rounding[o]);
    const o = indexOfMax(errors.map((error, each) => error / allowed[each]));
    const name = target.names[target.classes ? 0 : o];
    return { definition, excess: errors[o] / allowed[o], name, error: errors[o].toPrecision(2) };
  };

  const plain = judge(original);
  if (plain.excess <= 1) return { definition: original };
  const best = refit(model, judge);
  if (best) {
    const notice = `Refitted for float32. On trial rows within the training ranges it was within ${best.error} of the model; outside them it may differ more.`;
    return { definition: best.definition, notice };
  }
  const message = `${format} cannot reproduce this model: in float32, "${plain.name}" is off by up to ${plain.error}, over 0.1% of its range. Train with more smoothing or narrower units, or ${remedy}.`;
  throw new RbfError("unsupported", message);
}
