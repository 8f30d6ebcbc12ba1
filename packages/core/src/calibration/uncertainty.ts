// Builds a model's uncertainty data from a sample of its rows and its held-out outputs.
import {
  columnOf,
  mapColumns,
  pickRows,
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
import { groupRepeats } from "../rows/repeats.js";
import { nearestOthers, type Link } from "../spatial/neighbors.js";
import { anchorLimit, outlineData } from "./anchors.js";
import type { Evidence } from "./evidence.js";
import { calibrateIntervals } from "./intervals.js";
import { calibrateProbabilities } from "./probabilities.js";

// The gaps between anchors are measured from the first so many, which are a random sample.
const PROBED_ANCHORS = 200;

/** Merges identical held-out rows into one heavier row, since a copy would leak a row's own error. */
function withoutCopies({ x, y, outputs, weights }: Evidence): Evidence {
  const [inputs, targets] = [x, y].map((all) => groupRepeats(sliceRows(all, 0, outputs.rows)));
  const groups = new Map<number, { row: number; weight: number }>();
  weights.forEach((weight, row) => {
    const key = inputs.groupOf[row] * targets.count + targets.groupOf[row];
    const group = groups.get(key);
    if (group) group.weight += weight;
    else groups.set(key, { row, weight });
  });
  const kept = Array.from(groups.values(), ({ row }) => row);
  const totals = Float64Array.from(groups.values(), ({ weight }) => weight);
  const { mean } = moments(totals);
  const rows = [...kept];
  for (let row = outputs.rows; row < x.rows; row++) rows.push(row);
  return {
    x: pickRows(x, rows),
    y: pickRows(y, rows),
    outputs: pickRows(outputs, kept),
    weights: totals.map((total) => total / mean),
  };
}

/** How fast each output moves between neighboring anchors; at least by its spread across the data. */
function measureDrifts(anchors: Matrix, y: Matrix, fitted: Matrix, gaps: readonly Link[]) {
  const across = rmsRadius(anchors);
  const run = Math.hypot(...gaps.map(({ distance }) => distance));
  return mapColumns(fitted, (values, o) => {
    const spread = moments(columnOf(y, o)).deviation;
    const rise = Math.hypot(...gaps.map(({ from, to }) => values[from] - values[to]));
    return { spread, reach: Math.min((spread * run) / rise || across, across) };
  });
}

function learnUncertainty(model: ModelDefinition, frame: Frame, evidence: Evidence): Uncertainty {
  const { x, y, outputs, weights } = withoutCopies(evidence);
  const { predictor, target } = model;
  const stage = frame.inputTransforms.length;
  const anchors = sliceRows(x, 0, anchorLimit(x.columns + (target.classes ? 0 : y.columns)));
  const gaps = withWorkspace((workspace) => nearestOthers(workspace, anchors, PROBED_ANCHORS));
  const { rounded, radius } = outlineData(anchors, gaps);
  const outline = { stage, rows: anchors.rows, anchors: rounded.data, radius };
  if (outputs.rows === 0) return outline;

  const heldOut = (all: Matrix) => sliceRows(all, 0, outputs.rows);
  if (target.classes) {
    const scores = targetValues(target, outputs);
    return { ...outline, probabilities: calibrateProbabilities(scores, heldOut(y), weights) };
  }
  const asInputs = (rows: Matrix) => applyTransforms(model.inputTransforms.slice(stage), rows);
  const targets = applyTransforms(target.transforms.slice(frame.target.transforms.length), y);
  const fitted = withWorkspace((workspace) =>
    evaluatePredictor(workspace, predictor, asInputs(anchors)),
  );
  const intervals = calibrateIntervals(
    { x: asInputs(heldOut(x)), y: heldOut(targets), outputs, weights },
    asInputs(heldOut(rounded)),
    measureDrifts(anchors, targets, fitted, gaps),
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
