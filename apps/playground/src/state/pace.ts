// How fast a run is shown.
import type { Moment, Pace } from "../protocol.js";

export const ONE_STEP: Pace = { steps: 0, milliseconds: 0 };

/** Shows the result, or as much of it as one frame's work gives. */
export function hurriedPace(moments: readonly Moment[]): Pace {
  return { steps: Infinity, milliseconds: moments.length === 0 ? 12 : 100 };
}

/** The first steps change the most, so they come one by one and the later ones in strides. */
export function watchedPace(moments: readonly Moment[]): Pace {
  const { step = 0, total = Infinity } = moments.at(-1) ?? {};
  const longest = Math.max(total / 200, step / 200);
  return { steps: Math.max(1, Math.min(step / 15, longest)), milliseconds: 100 };
}

/** The milliseconds that a moment stays up while the user watches. */
export function dwellTime(index: number): number {
  return Math.max(28, 260 * 0.9 ** index);
}
