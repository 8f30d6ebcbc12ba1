// The table behind the run: a data set from the registry, or the user's file.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Layout } from "@rbf/datasets/read";
import { faultOf, type Fault, type Source } from "../protocol.js";
import { catalog, watch } from "./choices.js";
import { engine } from "./connection.js";
import { readOptions } from "./read-options.js";
import { OWN_FILE } from "./settings.js";
import { parseValues } from "./values.js";

export interface LoadedSource extends Source {
  /** Equal for the same rows. */
  readonly key: string;
  readonly reading?: { readonly layout: Layout; readonly notices: readonly string[] };
}

export const ownFile = signal<File>();
export const dataFault = signal<Fault>();

const choice = watch(({ data, dataOptions }) => ({ data, dataOptions }));
const loaded = signal<LoadedSource>();

export const datasetEntry = computed(() =>
  catalog.value?.datasets.find(({ name }) => name === choice.value.data),
);

export const dataValues = computed(() =>
  parseValues(choice.value.dataOptions, datasetEntry.value?.options ?? readOptions),
);

const wantedKey = computed(() => {
  const file = choice.value.data === OWN_FILE ? ownFile.value : undefined;
  return JSON.stringify([choice.value, file?.name, file?.size, file?.lastModified]);
});

/** Undefined while the chosen data is loading, or if it cannot be had. */
export const source = computed(() =>
  loaded.value?.key === wantedKey.value ? loaded.value : undefined,
);

export const isLoading = computed(
  () => !source.value && !dataFault.value && (choice.value.data !== OWN_FILE || !!ownFile.value),
);

async function load(): Promise<Omit<LoadedSource, "key"> | undefined> {
  const [{ data }, options] = [choice.value, dataValues.value];
  if (data !== OWN_FILE) return engine.ask((remote) => remote.loadSource(data, options));
  if (!ownFile.value) return undefined;
  const { table, target, ...reading } = await engine.file("read", ownFile.value, options);
  return { table, target, reading };
}

effect(() => {
  if (!catalog.value) return undefined;
  const key = wantedKey.value;
  dataFault.value = undefined;
  let isCurrent = true;
  const settle = (found: LoadedSource | undefined, fault?: Fault) =>
    isCurrent && batch(() => ([loaded.value, dataFault.value] = [found, fault]));
  load().then(
    (found) => settle(found && { ...found, key }),
    (error) => settle(undefined, faultOf(error)),
  );
  return () => void (isCurrent = false);
});
