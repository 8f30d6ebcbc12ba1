// All that is needed to repeat a run elsewhere.
import { computed } from "@preact/signals";
import type { Configurable, Values } from "../protocol.js";
import { catalog } from "../state/choices.js";
import { job } from "../state/job.js";
import { datasetEntry, dataValues, ownFile } from "../state/source.js";
import { edits } from "../state/study.js";

export const ROWS_FILE = "training-rows.csv";

export interface Recipe {
  readonly data: ({ readonly dataset: string } | { readonly file: string }) & {
    readonly options: Values;
  };
  readonly target: readonly string[];
  readonly ignore: readonly string[];
  readonly trainer: Configurable;
  readonly options: Values;
  /** The options whose value names a plugin's kernel. */
  readonly addedKernels: readonly string[];
}

export const recipe = computed((): Recipe | undefined => {
  const { trainers = [], kernels = [] } = catalog.value ?? {};
  const trainer = trainers.find(({ name }) => name === job.value?.trainer);
  if (!job.value || !trainer) return undefined;
  const { study, options } = job.value;
  const isAsGiven = !edits.value && !study.isHeldOut;
  let data: Recipe["data"] = { file: ROWS_FILE, options: {} };
  if (isAsGiven && datasetEntry.value?.module)
    data = { dataset: study.dataset!, options: dataValues.value };
  if (isAsGiven && !study.dataset) data = { file: ownFile.value!.name, options: dataValues.value };
  const isAdded = (value: unknown) =>
    kernels.some(({ name, module }) => !module && name === String(value).split(":")[0]);
  const addedKernels = trainer.options
    .filter(({ name, format }) => format === "kernel" && isAdded(options[name]))
    .map(({ name }) => name);
  return { data, target: study.target, ignore: study.ignore, trainer, options, addedKernels };
});
