// The sample of training inputs by which a model knows where its data lay.
import { createMatrix, type Matrix } from "../base/matrix.js";
import { median, quantile } from "../base/statistics.js";
import { withWorkspace } from "../engine/lending.js";
import { nearestOthers, type Link } from "../spatial/neighbors.js";

const MOST_ANCHORS = 1024;
const LEAST_ANCHORS = 64;
const MOST_NUMBERS = 16_384;
const PROBES = 200;
// The radius is a little more than almost every anchor's distance to the next.
const USUAL_SHARE = 0.98;
const RADIUS_MARGIN = 1.25;

/** How many anchors a model may keep, if each takes so many numbers. */
export function anchorLimit(numbers: number): number {
  return Math.min(Math.max(Math.floor(MOST_NUMBERS / numbers), LEAST_ANCHORS), MOST_ANCHORS);
}

/** The gaps of the first anchors, which must be in random order. */
export function measureGaps(anchors: Matrix): Link[] {
  return withWorkspace((workspace) => nearestOthers(workspace, anchors, PROBES));
}

/** The radius, and the anchors with no more digits than their gaps call for. */
export function outlineData(anchors: Matrix, gaps: readonly Link[]) {
  if (gaps.length === 0) return { rounded: anchors, radius: 0 };
  const distances = gaps.map(({ distance }) => distance);
  const digits = Math.ceil(Math.log10((4 * Math.sqrt(anchors.columns)) / median(distances)));
  const perUnit = 10 ** digits;
  const data = anchors.data.map((value) => Math.round(value * perUnit) / perUnit + 0);
  return {
    rounded: createMatrix(anchors.rows, anchors.columns, data),
    radius: RADIUS_MARGIN * quantile(distances, USUAL_SHARE),
  };
}
