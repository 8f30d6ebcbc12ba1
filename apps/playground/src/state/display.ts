// The picture of the chosen moment. One is drawn at a time, so none can overtake a newer one.
import { computed, effect, signal } from "@preact/signals";
import { faultOf, type Moment, type Picture, type Study, type View } from "../protocol.js";
import { watch } from "./choices.js";
import { engine } from "./connection.js";
import { isDragging, job } from "./job.js";
import { savedModel } from "./saved-model.js";
import { edits } from "./study.js";
import { position, timeline, type Origin } from "./timeline.js";

const DRAG_RESOLUTION = 44;

export interface Shown {
  readonly moment: Moment;
  readonly origin?: Origin;
  readonly study?: Study;
  readonly picture?: Picture;
  /** Why there is no picture. */
  readonly fault?: string;
}

export const shown = signal<Shown>();
/** What is on show, unless the settings have moved on and it is only waiting to be replaced. */
export const current = computed(() =>
  shown.value?.origin === (savedModel.value ?? job.value) ? shown.value : undefined,
);
export const shownTarget = signal<string>();

const choice = watch(({ view, along }) => ({ kind: view, inputs: along }));

const wanted = computed(() => {
  const { moments, study, origin } = timeline.value;
  const edited = edits.peek();
  const hasSameAxes = edited?.axes === JSON.stringify([study?.target, study?.ignore]);
  const view: View = {
    ...choice.value,
    target: shownTarget.value,
    resolution: isDragging.peek() ? DRAG_RESOLUTION : undefined,
    spans: hasSameAxes ? edited.spans : undefined,
  };
  return { moment: moments.at(position.value), study, origin, view };
});

let drawing: Promise<void> | undefined;

async function drawLatest(): Promise<void> {
  for (let drawn; drawn !== wanted.peek();) {
    drawn = wanted.peek();
    const { moment, study, origin, view } = drawn;
    const result =
      moment &&
      (await engine
        .ask((remote) => remote.draw(moment, view), { study })
        .then(
          (picture) => ({ picture }),
          (error) => ({ fault: faultOf(error).message }),
        ));
    if (moment) shown.value = { moment, study, origin, ...result };
  }
}

effect(() => {
  if (wanted.value.moment) drawing ??= drawLatest().finally(() => (drawing = undefined));
});

/** Settles once the picture has caught up with the chosen moment. */
export async function whenDrawn(): Promise<void> {
  await drawing;
}
