// All that is needed to repeat a run elsewhere.
import { computed } from "@preact/signals";
import type { Column } from "@rbf/core";
import type { Configurable, PluginModule, Values } from "../protocol.js";
import { catalog } from "../state/choices.js";
import { job, type Job } from "../state/job.js";
import { datasetEntry } from "../state/source.js";
import { edits, roles } from "../state/study.js";

export const ROWS_FILE = "training-rows.csv";
/** The site's own plugins.js, under a name that Node takes for an ES module in any folder. */
export const PLUGINS_FILE = "plugins.mjs";

export const SITE_PLUGINS: readonly PluginModule[] = [
  { specifier: `./${PLUGINS_FILE}`, exportName: "default" },
];

interface Rows {
  readonly data: ({ readonly dataset: string } | { readonly file: string }) & {
    readonly options: Values;
  };
  readonly target: readonly string[];
  readonly ignore: readonly string[];
  /** A fifth of the rows are kept out of the fit. */
  readonly holdsOut: boolean;
}

export interface Recipe extends Rows {
  readonly trainer: Configurable;
  readonly options: Values;
  /** The options whose value names a plugin's kernel. */
  readonly addedKernels: readonly string[];
  /** Empty unless the run needs one of them. */
  readonly plugins: readonly PluginModule[];
}

/** Text that the reader would otherwise take for numbers, or tidy up. */
function needsTextOption(column: Column): boolean {
  if (column.type !== "text") return false;
  return column.verbatim ?? column.values.every((label) => !Number.isNaN(Number(label)));
}

/** Rows that no file or data set gives come from the Training rows download. */
function fromTrainingRows({ data, study: { training, target, ignore } }: Job): Rows {
  const text = training.columns.filter(needsTextOption).map(({ name }) => name);
  // The codes are gone from these rows, but a model remembers them for later files.
  const missing = "file" in data && (data.options.missing as unknown[] | undefined);
  const options = {
    header: 1,
    decimal: ".",
    ...(text.length > 0 && { text }),
    ...(missing && { missing }),
  };
  return { data: { file: ROWS_FILE, options }, target, ignore, holdsOut: false };
}

function rowsOf(run: Job): Rows {
  const { data, study } = run;
  if (edits.value || ("dataset" in data && !datasetEntry.value?.module))
    return fromTrainingRows(run);
  return {
    data: "file" in data ? { file: data.file.name, options: data.options } : data,
    target: study.target,
    ignore: roles.value!.ignore,
    holdsOut: study.isHeldOut ?? false,
  };
}

export const recipe = computed((): Recipe | undefined => {
  const { trainers = [], kernels = [], pluginModules = SITE_PLUGINS } = catalog.value ?? {};
  const trainer = trainers.find(({ name }) => name === job.value?.trainer);
  if (!job.value || !trainer) return undefined;
  const { options } = job.value;
  const isAdded = (value: unknown) =>
    kernels.some(({ name, module }) => !module && name === String(value).split(":")[0]);
  const addedKernels = trainer.options
    .filter(({ name, format }) => format === "kernel" && isAdded(options[name]))
    .map(({ name }) => name);
  const plugins = trainer.module && addedKernels.length === 0 ? [] : pluginModules;
  return { ...rowsOf(job.value), trainer, options, addedKernels, plugins };
});
