// Which queries lie where the training data does not.
import { rowOf, type Matrix } from "../../base/matrix.js";
import { forEachNeighbors } from "../../spatial/neighbors.js";
import { UNSEEN } from "../../table/read-columns.js";
import type { ModelDefinition } from "../definition.js";
import { applyTransforms } from "../transforms.js";
import { anchorsOf, uncalibrated, type Uncertainty } from "./uncertainty.js";

// How far past a column's range is still inside, as a share of that range.
const LEAST_MARGIN = 0.05;
const MOST_MARGIN = 0.5;

/** A wide ball may hold a point that is nearer to so many other anchors. */
export const OUTLINING_ANCHORS = 6;

/** How far each row is from the nearest anchor's ball, or 0. */
export function distancesBeyond(
  { inputTransforms }: ModelDefinition,
  uncertainty: Uncertainty,
  x: Matrix,
): Float64Array {
  const { stage, radius, offsets } = uncertainty;
  const points = applyTransforms(inputTransforms.slice(0, stage), x);
  const beyond = new Float64Array(x.rows);
  forEachNeighbors(points, anchorsOf(uncertainty), { count: OUTLINING_ANCHORS }, (i, near) => {
    const distances = near.rows.map(
      (anchor, k) => Math.sqrt(near.squares[k]) - (offsets?.[anchor] ?? 0),
    );
    beyond[i] = Math.max(Math.min(...distances) - radius, 0);
  });
  return beyond;
}

/** Each column's allowed range. Among many inputs, distance alone would miss one bad value. */
function columnLimits({ columns, ranges, inputTransforms, report }: ModelDefinition) {
  // A new row sets a record in some column more often, the more columns and the fewer rows there are.
  const share = Math.min(LEAST_MARGIN + (4 * columns.length) / report.rows, MOST_MARGIN);
  const limits = ranges.map(([low, high], j) => {
    if (columns[j].type === "category") return [UNSEEN + 1, Infinity];
    const margin = share * (high - low) + 1e-12 * Math.abs(low);
    return [low - margin, high + margin];
  });
  const [first] = inputTransforms;
  for (const { kind, column } of first?.kind === "encode" ? first.features : []) {
    if (kind === "cos" || kind === "sphere") limits[column] = [-Infinity, Infinity];
  }
  return limits;
}

export function flagOutside(definition: ModelDefinition, x: Matrix): boolean[] {
  if (!definition.uncertainty) throw uncalibrated("record of its training data");
  const limits = columnLimits(definition);
  return Array.from(
    distancesBeyond(definition, definition.uncertainty, x),
    (beyond, row) =>
      beyond > 0 || rowOf(x, row).some((value, j) => value < limits[j][0] || value > limits[j][1]),
  );
}
