// Anchors are the sample of training inputs that a model keeps in order to know where its data lay.
import type { Matrix } from "../base/matrix.js";
import { clamp, median, quantile } from "../base/statistics.js";
import type { Link } from "../spatial/neighbors.js";

// These bound what the anchors add to a model's file. Fewer anchors outline the data more coarsely.
const [LEAST_ANCHORS, MOST_ANCHORS] = [64, 1024];
const MOST_NUMBERS = 16_384;
// The radius is a little more than almost every anchor's distance to the next.
const USUAL_SHARE = 0.98;
const RADIUS_MARGIN = 1.25;

/** How many anchors a model may keep, if each takes so many numbers. */
export function anchorLimit(numbers: number): number {
  return clamp(Math.floor(MOST_NUMBERS / numbers), LEAST_ANCHORS, MOST_ANCHORS);
}

/** The radius, and the anchors with no more digits than their gaps call for. */
export function outlineData(anchors: Matrix, gaps: readonly Link[]) {
  if (gaps.length === 0) return { rounded: anchors, radius: 0 };
  const distances = gaps.map(({ distance }) => distance);
  const digits = Math.ceil(Math.log10((4 * Math.sqrt(anchors.columns)) / median(distances)));
  const perUnit = 10 ** digits;
  const data = anchors.data.map((value) => Math.round(value * perUnit) / perUnit + 0);
  return {
    rounded: { ...anchors, data },
    radius: RADIUS_MARGIN * quantile(distances, USUAL_SHARE),
  };
}
