// A target with a long tail is often smoother, and evener in its noise, once that is compressed.
import type { Matrix, WarpTransform } from "@rbf/core";
import { extent, moments } from "@rbf/core/fitting";
import { mapColumns } from "@rbf/core/internal";
import { SKEWED, skewness } from "./warps.js";

/** Where a warp turns from a line into a logarithm, as shares of the way from the edge to the mean. */
const KNEES = [0.02, 0.25];
// The warp holds over this multiple of the targets' range, since new values will exceed it.
const ROOM_FOR_RECORDS = 1.2;

/** Warps worth a try; none if no output is skewed. */
export function targetWarps(y: Matrix): WarpTransform[] {
  const tails = mapColumns(y, (values) => {
    const skew = skewness(values);
    const [low, high] = extent(values);
    const edge = skew > 0 ? low : high;
    return {
      edge,
      span: ROOM_FOR_RECORDS * (high - low),
      reach: Math.abs(skew) > SKEWED ? moments(values).mean - edge : 0,
    };
  });
  if (tails.every(({ reach }) => reach === 0)) return [];
  return KNEES.map((knee) => ({
    kind: "warp",
    offsets: Float64Array.from(tails, ({ edge, reach }) => edge - knee * reach),
    spreads: Float64Array.from(tails, ({ reach }) => knee * Math.abs(reach)),
    // Well beyond the targets seen, a network's overshoot would otherwise grow exponentially.
    limits: Float64Array.from(
      tails,
      ({ span, reach }) => reach && 1 + span / (knee * Math.abs(reach)),
    ),
  }));
}
