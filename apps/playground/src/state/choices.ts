// The current settings, kept in step with the address, and the registry that gives them meaning.
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { faultOf, type Catalog } from "../protocol.js";
import { engine } from "./connection.js";
import {
  fromHash,
  isOwnFile,
  opening,
  OWN_FILE_TRAINER,
  toHash,
  type Settings,
  type Texts,
} from "./settings.js";

// Browsers refuse more than a few changes of address a second.
const ADDRESS_DELAY = 150;
// These describe the columns, so on other data they would give a wrong model with no error.
const DATA_BOUND = ["task", "bounds", "periodic", "sphere"];

export const settings = signal(fromHash(location.hash));
export const catalog = signal<Catalog>();
export const startFault = signal<string>();

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

/** A part of the settings that counts as changed only when its content is. */
export function watch<Part>(pick: (all: Settings) => Part): ReadonlySignal<Part> {
  const text = computed(() => JSON.stringify(pick(settings.value)));
  return computed(() => JSON.parse(text.value) as Part);
}

/** Empty text restores the default. */
export function withText(texts: Texts, name: string, text: string): Texts {
  const { [name]: _, ...others } = texts;
  return text === "" ? others : { ...texts, [name]: text };
}

/** The options that every trainer takes, such as the seed. */
export function commonTexts(): Texts {
  const entries = Object.entries(settings.value.options);
  return Object.fromEntries(
    entries.filter(([name]) => catalog.value?.commonOptions.some((option) => option.name === name)),
  );
}

const optionsByTrainer = new Map<string, Texts>();
const choicesByData = new Map<string, Partial<Settings>>();

/** Each trainer keeps its own options for when the user comes back to it. */
export function chooseTrainer(trainer: string): void {
  const common = commonTexts();
  const own = Object.entries(settings.value.options).filter(([name]) => !(name in common));
  optionsByTrainer.set(settings.value.trainer, Object.fromEntries(own));
  change({ trainer, options: { ...optionsByTrainer.get(trainer), ...common } });
}

export function chooseData(next: string): void {
  const { data, dataOptions, target, ignore, along, trainer, options, view, scene } =
    settings.value;
  choicesByData.set(data, { dataOptions, target, ignore, along });
  const fresh = { dataOptions: {}, target: [], ignore: [], along: [], scene: undefined };
  // The options of the opening and of the scenes suit only their own data.
  const isOpening =
    trainer === opening.trainer && JSON.stringify(options) === JSON.stringify(opening.options);
  const kept = {
    trainer: isOpening && isOwnFile(next) ? OWN_FILE_TRAINER : trainer,
    options:
      isOpening || scene
        ? {}
        : DATA_BOUND.reduce((texts, name) => withText(texts, name, ""), options),
    view: view === "compare" ? view : undefined,
  };
  change({ data: next, ...fresh, ...kept, ...choicesByData.get(next) });
}

engine
  .ask((remote) => remote.catalog())
  .then(
    (found) => (catalog.value = found),
    (error) => (startFault.value = faultOf(error).message),
  );

effect(() => {
  const hash = toHash(settings.value);
  const timer = setTimeout(() => history.replaceState(null, "", hash), ADDRESS_DELAY);
  return () => clearTimeout(timer);
});
addEventListener("hashchange", () => (settings.value = fromHash(location.hash)));
