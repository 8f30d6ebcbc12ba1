// A target with a long tail is often smoother, and evener in its noise, once that is compressed.
import type { Matrix, Problem, WarpTransform } from "@rbf/core";
import { extent, moments } from "@rbf/core/fitting";
import { mapColumns } from "@rbf/core/internal";
import { SKEWED, skewness, spansDecades } from "./warps.js";

/** Where a warp turns from a line into a logarithm, as shares of the way from the edge to the mean. */
const KNEES = [0.02, 0.25];
// The warp holds over this multiple of the targets' range, since new values will exceed it.
const ROOM_FOR_RECORDS = 1.2;

/** Warps worth a try; none if no output is skewed. */
export function targetWarps(
  y: Matrix,
  { offsets, spreads }: Problem["targetScale"],
): WarpTransform[] {
  const tails = mapColumns(y, (values, o) => {
    const skew = skewness(values);
    const [low, high] = extent(values);
    const edge = skew > 0 ? low : high;
    const reach = Math.abs(skew) > SKEWED ? moments(values).mean - edge : 0;
    const knees = KNEES.map((share) => share * reach);
    // An amount that spans decades needs its own logarithm, or its small values are all one.
    const aboveZero = low + offsets[o] / spreads[o];
    if (aboveZero > 0 && aboveZero < knees[0] && spansDecades(values)) knees[0] = aboveZero;
    return { edge, span: ROOM_FOR_RECORDS * (high - low), knees };
  });
  if (tails.every(({ knees }) => knees[0] === 0)) return [];
  return KNEES.map((_, k) => ({
    kind: "warp",
    offsets: Float64Array.from(tails, ({ edge, knees }) => edge - knees[k]),
    spreads: Float64Array.from(tails, ({ knees }) => Math.abs(knees[k])),
    // Well beyond the targets seen, a network's overshoot would otherwise grow exponentially.
    limits: Float64Array.from(
      tails,
      ({ span, knees }) => knees[k] && 1 + span / Math.abs(knees[k]),
    ),
  }));
}
