// Which queries lie where the training data does not.
import { rowOf, type Matrix } from "../../base/matrix.js";
import { complete } from "../../base/steps.js";
import { withWorkspace } from "../../engine/lending.js";
import type { Neighbors } from "../../spatial/kd-tree.js";
import { visitNeighbors } from "../../spatial/neighbors.js";
import { UNSEEN } from "../../table/read-columns.js";
import type { ModelDefinition } from "../definition.js";
import { applyTransforms } from "../transforms.js";
import { anchorsOf, uncalibrated, type Uncertainty } from "./uncertainty.js";

// How far past a column's range is still inside, as a share of that range.
const LEAST_MARGIN = 0.05;
const MOST_MARGIN = 0.5;

/** How much farther than the radius each row is from its nearest anchor, or 0. */
export function distancesBeyond(
  { inputTransforms }: ModelDefinition,
  uncertainty: Uncertainty,
  x: Matrix,
): Float64Array {
  const points = applyTransforms(inputTransforms.slice(0, uncertainty.stage), x);
  const beyond = new Float64Array(x.rows);
  const visit = (row: number, { squares: [square = Infinity] }: Neighbors) => {
    beyond[row] = Math.max(Math.sqrt(square) - uncertainty.radius, 0);
  };
  withWorkspace((workspace) =>
    complete(visitNeighbors(workspace, points, anchorsOf(uncertainty), { count: 1 }, visit)),
  );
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
