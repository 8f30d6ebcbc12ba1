// Builds a model's uncertainty data from a sample of its rows and its held-out outputs.
import {
  columnOf,
  mapColumns,
  pickRows,
  range,
  rmsRadius,
  sliceRows,
  type Matrix,
} from "../base/matrix.js";
import { moments } from "../base/statistics.js";
import { withWorkspace } from "../engine/lending.js";
import type { Frame } from "../frame/frame.js";
import type { ModelDefinition } from "../model/definition.js";
import { targetValues } from "../model/outputs.js";
import { applyTransforms } from "../model/transforms.js";
import type { Uncertainty } from "../model/uncertainty/uncertainty.js";
import { evaluatePredictor } from "../network/predictor.js";
import { groupByLabel, groupRepeats } from "../rows/repeats.js";
import { POOLED_ROWS } from "../spatial/pooled-centers.js";
import { nearestOthers } from "../spatial/neighbors.js";
import { anchorLimit, outlineData, summarizeRows } from "./anchors.js";
import type { Evidence } from "./evidence.js";
import { measureFills } from "./fills.js";
import { calibrateIntervals } from "./intervals.js";
import { calibrateProbabilities } from "./probabilities.js";

// The fit's usual slope is measured from so many rows, which are a random sample, to the nearest of so many.
const [SLOPE_PROBES, SLOPE_ROWS] = [200, 1024];
// With this many units for each distinct row, the centers are the rows, some of them merged.
const UNITS_ON_ROWS = 0.75;

/** The first row of each set of repeats or twins, and where each row's set is among those. */
function distinctRows({ x, twins, groups }: Evidence) {
  const { count, groupOf: placeOf } = twins ? groupByLabel(twins) : groupRepeats(x);
  const firsts = new Int32Array(count);
  for (let row = x.rows - 1; row >= 0; row--) firsts[placeOf[row]] = row;
  const ownGroups = groups ? firsts.map((row) => groups[row]) : range(count);
  return { x: pickRows(x, firsts), groups: ownGroups, placeOf };
}

/** Merges identical held-out rows into one heavier row, since a copy would leak a row's own error. */
function withoutCopies({ y, weights }: Evidence, placeOf: Int32Array) {
  const targets = groupRepeats(sliceRows(y, 0, weights.length));
  const copies = new Map<number, { row: number; weight: number }>();
  weights.forEach((weight, row) => {
    const key = placeOf[row] * targets.count + targets.groupOf[row];
    const first = copies.get(key);
    if (first) first.weight += weight;
    else copies.set(key, { row, weight });
  });
  const totals = Float64Array.from(copies.values(), ({ weight }) => weight);
  const { mean } = moments(totals);
  return {
    kept: Int32Array.from(copies.values(), ({ row }) => row),
    weights: totals.map((total) => total / mean),
  };
}

/** How fast each output moves between neighboring rows; at least by its spread across the data. */
function measureDrifts(x: Matrix, y: Matrix, fittedAt: (x: Matrix) => Matrix) {
  const gaps = withWorkspace((workspace) => nearestOthers(workspace, x, SLOPE_PROBES));
  const across = rmsRadius(x);
  const run = Math.hypot(...gaps.map(({ distance }) => distance));
  return mapColumns(fittedAt(x), (values, o) => {
    const spread = moments(columnOf(y, o)).deviation;
    const rise = Math.hypot(...gaps.map(({ from, to }) => values[from] - values[to]));
    return { spread, reach: Math.min((spread * run) / rise || across, across) };
  });
}

function learnUncertainty(model: ModelDefinition, frame: Frame, evidence: Evidence): Uncertainty {
  const { predictor, target } = model;
  const stage = frame.inputTransforms.length;
  const { x, groups, placeOf } = distinctRows(evidence);
  const limit = anchorLimit(x.columns + 1 + (target.classes ? 0 : predictor.outputs));
  const some = sliceRows(x, 0, Math.max(POOLED_ROWS * limit, evidence.outputs.rows));
  const summary = { x: some, cells: summarizeRows(some, limit), transforms: [] };
  const outline = { stage, ...outlineData(summary, groups) };
  if (evidence.outputs.rows === 0) return outline;

  const { kept, weights } = withoutCopies(evidence, placeOf);
  const outputs = pickRows(evidence.outputs, kept);
  if (target.classes) {
    const [scores, truths] = [targetValues(target, outputs), pickRows(evidence.y, kept)];
    return { ...outline, probabilities: calibrateProbabilities(scores, truths, weights) };
  }

  const transforms = model.inputTransforms.slice(stage);
  const fittedAt = (rows: Matrix) =>
    withWorkspace((workspace) =>
      evaluatePredictor(workspace, predictor, applyTransforms(transforms, rows)),
    );
  const y = applyTransforms(target.transforms.slice(frame.target.transforms.length), evidence.y);
  const { besideOutputs, inflation, places } = evidence;
  const beside = besideOutputs && { outputs: pickRows(besideOutputs, kept), groups: range(x.rows) };
  const fills = measureFills(model, evidence.given);
  const intervals = calibrateIntervals(
    predictor.units >= UNITS_ON_ROWS * x.rows ? { x, transforms } : { ...summary, transforms },
    { ...summary, transforms },
    {
      rows: kept.map((row) => placeOf[row]),
      y: pickRows(y, kept),
      fitted: fittedAt(pickRows(evidence.x, kept)),
      weights,
      isGrouped: evidence.groups !== undefined,
      trials: [{ outputs, groups }, ...(beside ? [beside] : [])],
      inflation,
      places,
    },
    measureDrifts(sliceRows(x, 0, SLOPE_ROWS), y, fittedAt).map((drift, o) => ({
      ...drift,
      fillErrors: fills[o],
    })),
  );
  return { ...outline, intervals };
}

/** The uncertainty data is built when it is first read, so a fit that needs none pays nothing. */
export function withUncertainty(
  definition: ModelDefinition,
  frame: Frame,
  evidence: Evidence,
): ModelDefinition {
  let state: Evidence | Uncertainty = evidence;
  return {
    ...definition,
    get uncertainty() {
      if (!("anchors" in state)) state = learnUncertainty(definition, frame, state);
      return state;
    },
  };
}
