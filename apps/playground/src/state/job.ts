// What is to be trained.
import { computed, signal } from "@preact/signals";
import type { DataChoice, Study, Values } from "../protocol.js";
import { catalog, watch } from "./choices.js";
import type { Texts } from "./settings.js";
import { chosenData } from "./source.js";
import { study } from "./study.js";
import { parseValues } from "./values.js";

export interface Job {
  readonly data: DataChoice;
  readonly study: Study;
  readonly trainer: string;
  readonly options: Values;
}

// An interval costs some trainers five more fits, which only small data can spare unasked.
const MOST_CELLS_FOR_INTERVAL = 2000;

export const isDragging = signal(false);

const choice = watch(({ trainer, options }) => ({ trainer, options }));

function trainerValues(trainer: string, texts: Texts): Values {
  const { trainers = [], commonOptions = [] } = catalog.value ?? {};
  const own = trainers.find(({ name }) => name === trainer)?.options ?? [];
  return parseValues(texts, [...own, ...commonOptions]);
}

const uncertainty = computed(() => {
  const { rows = Infinity, columns = [] } = study.value?.training ?? {};
  if (isDragging.value) return false;
  return rows * columns.length <= MOST_CELLS_FOR_INTERVAL || undefined;
});

export const job = computed((): Job | undefined => {
  const { trainer, options: texts } = choice.value;
  const options = {
    ...(uncertainty.value !== undefined && { uncertainty: uncertainty.value }),
    ...trainerValues(trainer, texts),
  };
  return study.value && { data: chosenData.value!, study: study.value, trainer, options };
});
