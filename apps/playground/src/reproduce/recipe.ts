// All that is needed to repeat a run elsewhere.
import { computed } from "@preact/signals";
import type { Configurable, PluginModule, Values } from "../protocol.js";
import { catalog } from "../state/choices.js";
import { job, type Job } from "../state/job.js";
import { datasetEntry } from "../state/source.js";
import { edits } from "../state/study.js";

export const ROWS_FILE = "training-rows.csv";
/** The site's own plugins.js, under a name that Node takes for an ES module in any folder. */
export const PLUGINS_FILE = "plugins.mjs";

export const SITE_PLUGINS: readonly PluginModule[] = [
  { specifier: `./${PLUGINS_FILE}`, exportName: "default" },
];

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
  /** Empty unless the run needs one of them. */
  readonly plugins: readonly PluginModule[];
}

/** The Training rows download, with the options that leave its reader nothing to guess. */
function trainingRows({ data, study }: Job): Recipe["data"] {
  const text = study.training.columns.filter(({ type }) => type === "text").map(({ name }) => name);
  // The codes are gone from these rows, but a model remembers them for later files.
  const missing = "file" in data && data.options.missing;
  return {
    file: ROWS_FILE,
    options: {
      header: 1,
      decimal: ".",
      ...(text.length > 0 && { text }),
      ...(missing ? { missing } : {}),
    },
  };
}

function dataOf(run: Job): Recipe["data"] {
  const { data, study } = run;
  if (edits.value || study.isHeldOut) return trainingRows(run);
  if ("file" in data) return { file: data.file.name, options: data.options };
  return datasetEntry.value?.module ? data : trainingRows(run);
}

export const recipe = computed((): Recipe | undefined => {
  const { trainers = [], kernels = [], pluginModules = SITE_PLUGINS } = catalog.value ?? {};
  const trainer = trainers.find(({ name }) => name === job.value?.trainer);
  if (!job.value || !trainer) return undefined;
  const { study, options } = job.value;
  const isAdded = (value: unknown) =>
    kernels.some(({ name, module }) => !module && name === String(value).split(":")[0]);
  const addedKernels = trainer.options
    .filter(({ name, format }) => format === "kernel" && isAdded(options[name]))
    .map(({ name }) => name);
  const plugins = trainer.module && addedKernels.length === 0 ? [] : pluginModules;
  const { target, ignore } = study;
  return { data: dataOf(job.value), target, ignore, trainer, options, addedKernels, plugins };
});
