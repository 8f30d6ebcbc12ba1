import { findNamed, RbfError } from "../base/errors.js";
import { bindKernel, findKernel } from "../kernels/bind.js";
import { kernels as builtInKernels } from "../kernels/built-in.js";
import type { Kernel } from "../kernels/kernel.js";
import type { Table } from "../table/table.js";
import { parseOptions } from "./options.js";
import type { OptionsSchema, Trainer } from "./trainer.js";

/** Example data: a seeded generator or a real sample. */
export interface Dataset<Input = object, Options = Input> {
  readonly name: string;
  readonly description: string;
  readonly options: OptionsSchema<Input, Options>;
  /** The names of the target columns, which come last. */
  readonly target: readonly string[];
  /** Who made the data. */
  readonly credit?: string;
  load(options: Options): Table | Promise<Table>;
  /** The function that the data samples, without its noise. */
  truth?(row: ArrayLike<number>): number;
}

/** What a package adds to a registry. */
export interface Plugin {
  readonly name: string;
  readonly kernels?: readonly Kernel[];
  readonly trainers?: readonly Trainer[];
  readonly datasets?: readonly Dataset[];
}

/** Turns names into objects. An unknown name gets an error with a suggestion. */
export interface Registry {
  /** The built-in kernels, then the plugins'. */
  readonly kernels: readonly Kernel[];
  readonly trainers: readonly Trainer[];
  readonly datasets: readonly Dataset[];
  /** The name may set parameters: `"inverse-multiquadric:exponent=1.5"`. */
  kernel(name: string): Kernel;
  /** Its options are checked when it runs, since a name says nothing of their types. */
  trainer(name: string): Trainer<Record<string, unknown>>;
  dataset(name: string): Dataset<Record<string, unknown>>;
}

/** Checks the options, fills in their defaults and loads the data. */
export async function loadDataset<Input, Options>(
  dataset: Dataset<Input, Options>,
  options?: NoInfer<Input>,
): Promise<Table> {
  return dataset.load(parseOptions(dataset.options, options ?? {}, `Data set "${dataset.name}"`));
}

const NOUNS = { kernels: "kernel", trainers: "trainer", datasets: "data set" };

function gather<Item extends { readonly name: string }>(
  plugins: readonly Plugin[],
  list: keyof typeof NOUNS,
  isSound: (item: Item) => unknown,
): Item[] {
  const noun = NOUNS[list];
  const found = new Map<string, { item: Item; owner: string }>();
  for (const plugin of plugins) {
    const items: unknown = plugin[list] ?? [];
    const refuse = (fault: string) =>
      new RbfError("bad-plugin", `Plugin "${plugin.name}": ${fault}.`);
    if (!Array.isArray(items)) throw refuse(`its ${noun}s must be a list`);
    for (const item of items as Item[]) {
      if (typeof item?.name !== "string") throw refuse(`each ${noun} needs a name`);
      if (!isSound(item))
        throw refuse(`${noun} "${item.name}" needs its function and an options schema`);
      const earlier = found.get(item.name);
      if (earlier && earlier.item !== item) {
        throw refuse(`${noun} "${item.name}" is already in "${earlier.owner}"; rename one of them`);
      }
      found.set(item.name, { item, owner: plugin.name });
    }
  }
  return Array.from(found.values(), ({ item }) => item);
}

export function createRegistry(plugins: readonly Plugin[] = []): Registry {
  const unnamed = plugins.findIndex((plugin) => typeof plugin?.name !== "string");
  if (unnamed >= 0) {
    const message = `Plugin ${unnamed} has no name. Give { name, kernels, trainers, datasets }.`;
    throw new RbfError("bad-plugin", message);
  }
  const all = [{ name: "@rbf/core", kernels: builtInKernels }, ...plugins];
  const hasSchema = ({ options }: Trainer | Dataset) => options?.["~standard"]?.jsonSchema;
  const kernels = gather<Kernel>(all, "kernels", (kernel) => bindKernel(kernel, 1));
  const trainers = gather<Trainer>(all, "trainers", (item) => "fit" in item && hasSchema(item));
  const datasets = gather<Dataset>(all, "datasets", (item) => "load" in item && hasSchema(item));
  return {
    kernels,
    trainers,
    datasets,
    kernel: (name) => findKernel(name, kernels),
    trainer: (name) =>
      findNamed(trainers, name, NOUNS.trainers) as Trainer<Record<string, unknown>>,
    dataset: (name) =>
      findNamed(datasets, name, NOUNS.datasets) as Dataset<Record<string, unknown>>,
  };
}
