// The moments of the current run, and the one that is chosen.
import { batch, computed, signal } from "@preact/signals";
import type { Moment, Study } from "../protocol.js";
import type { Job } from "./job.js";
import type { SavedModel } from "./saved-model.js";

const MOST_MOMENTS = 600;
const MOST_BYTES = 100e6;

/** What a model on show was made from. */
export type Origin = Job | SavedModel;

export interface Timeline {
  readonly origin?: Origin;
  readonly study?: Study;
  readonly moments: readonly Moment[];
}

export const timeline = signal<Timeline>({ moments: [] });
export const position = signal(0);
export const isAtEnd = computed(() => position.value >= timeline.value.moments.length - 1);

function thinned(moments: readonly Moment[]): readonly Moment[] {
  const bytes = moments.reduce((total, { model }) => total + model.length, 0);
  return moments.length < MOST_MOMENTS && bytes < MOST_BYTES
    ? moments
    : moments.filter((_, i) => i % 2 === 0);
}

/** Adds a moment after `earlier`. The position follows, unless the user has gone back. */
export function extend(earlier: Timeline, moment: Moment): void {
  const follows = isAtEnd.value || earlier.moments.length === 0;
  const moments = [...(follows ? thinned(earlier.moments) : earlier.moments), moment];
  batch(() => {
    timeline.value = { ...earlier, moments };
    if (follows) position.value = moments.length - 1;
  });
}
