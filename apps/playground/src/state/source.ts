// The table behind the run: a data set from the registry, or the user's file.
import { computed, signal } from "@preact/signals";
import type { DataChoice } from "../protocol.js";
import { answerTo } from "./answer.js";
import { catalog, watch } from "./choices.js";
import { engine } from "./connection.js";
import { readOptions } from "./read-options.js";
import { isOwnFile } from "./settings.js";
import { parseValues } from "./values.js";

/** The last table that the user opened, and its name in the settings. */
export const ownFile = signal<{ readonly data: string; readonly file: File }>();

/** Equal in content for the same rows. */
export const dataSettings = watch(({ data, dataOptions }) => ({ data, dataOptions }));

export const datasetEntry = computed(() =>
  catalog.value?.datasets.find(({ name }) => name === dataSettings.value.data),
);

/** Undefined until the catalog is there, and while the settings name a file that is not open. */
export const chosenData = computed((): DataChoice | undefined => {
  if (!catalog.value) return undefined;
  const { data, dataOptions } = dataSettings.value;
  const options = parseValues(dataOptions, datasetEntry.value?.options ?? readOptions);
  if (!isOwnFile(data)) return { dataset: data, options };
  return ownFile.value?.data === data ? { file: ownFile.value.file, options } : undefined;
});

const loading = answerTo(chosenData, (data) =>
  "file" in data
    ? engine.file("read", data.file, data.options)
    : engine.ask((remote) => remote.loadSource(data.dataset, data.options)),
);

/** Undefined while the chosen data is loading, or if it cannot be had. */
export const source = computed(() => loading.value.result);
export const dataFault = computed(() => loading.value.fault);
