// Several trainers on the same rows, one after another in a worker of their own.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import {
  compareTrainers,
  DEFAULT_TIME_LIMIT,
  suitableTrainers,
  withTask,
  type Standing,
} from "@rbf/jobs";
import type { Advance, Moment, Picture, Study, Values } from "../protocol.js";
import { catalog, change, chooseTrainer, commonTexts, watch } from "./choices.js";
import { Connection } from "./connection.js";
import { play } from "./player.js";
import { savedFile } from "./saved-model.js";
import { study } from "./study.js";
import { parseValues } from "./values.js";

export interface Score {
  readonly moment: Moment;
  readonly picture: Picture;
}

/** All that the scores depend on. */
interface Terms {
  readonly study: Study;
  readonly options: Values & { readonly task: Moment["task"] };
  readonly timeLimit: number;
}

const TO_THE_END = { steps: Infinity, milliseconds: Infinity };

export const timeLimit = signal(DEFAULT_TIME_LIMIT);
/** The trainers that the user has ticked, once they have changed any. */
export const ticked = signal<readonly string[]>();
/** How far the trainer under test has come. */
export const turnProgress = signal<Advance>();

const isOpen = watch(({ view }) => view === "compare");
const common = watch(commonTexts);
const bench = new Connection();
const found = signal<{ readonly terms: Terms; readonly standings: readonly Standing<Score>[] }>();

const terms = computed((): Terms | undefined => {
  if (!study.value) return undefined;
  const given = parseValues(common.value, catalog.value!.commonOptions);
  const options = withTask(given, study.value.training, study.value.target);
  return { study: study.value, options, timeLimit: timeLimit.value };
});

export const compared = computed((): readonly string[] => {
  if (!terms.value) return [];
  const suitable = suitableTrainers(catalog.value!.trainers, terms.value.options.task);
  return ticked.value ?? suitable.map(({ name }) => name);
});

export const standings = computed(() =>
  found.value && found.value.terms === terms.value ? found.value.standings : [],
);

/** The trainers still to be tested, the first of which is under test. */
export const queue = computed(() =>
  compared.value.filter((name) => !standings.value.some(({ trainer }) => trainer === name)),
);

async function test(name: string, given: Terms, turn: AbortSignal): Promise<Score> {
  // Ending the worker also stops a trainer that never yields.
  turn.addEventListener("abort", () => bench.end(turn.reason as Error));
  turnProgress.value = undefined;
  await bench.attempt((remote) => remote.start(name, given.options), given);
  for (;;) {
    const { moment, ...progress } = await bench.ask((remote) => remote.advance(TO_THE_END));
    if (moment) return { moment, picture: await bench.ask((remote) => remote.draw(moment, {})) };
    turnProgress.value = progress;
  }
}

async function compare(given: Terms, abandoned: AbortSignal): Promise<void> {
  const results = compareTrainers(
    queue.value.map((name) => ({ name })),
    ({ name }, turn) => test(name, given, turn),
    { timeLimit: given.timeLimit, signal: abandoned },
  );
  for await (const standing of results) {
    found.value = { terms: given, standings: [...standings.value, standing] };
  }
}

effect(() => {
  if (!isOpen.value || compared.value.length === 0) return undefined;
  const [given, controller] = [terms.value!, new AbortController()];
  untracked(() => void compare(given, controller.signal));
  return () => {
    controller.abort();
    bench.end();
  };
});

/** Trains a compared trainer's model again, in place of the run or saved model on show. */
export function watchTrain(trainer: string): void {
  batch(() => {
    savedFile.value = undefined;
    chooseTrainer(trainer);
    change({ options: commonTexts(), view: undefined, scene: undefined });
  });
  play();
}
