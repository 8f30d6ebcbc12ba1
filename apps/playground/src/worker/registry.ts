import {
  createRegistry,
  describeCommonOptions,
  describeSchema,
  type Plugin,
  type Registry,
  type Trainer,
} from "@rbf/core";
import { plugin as datasets } from "@rbf/datasets";
import { profile } from "@rbf/train-auto/profile";
import { plugin as exact } from "@rbf/train-exact";
import { plugin as gradient } from "@rbf/train-gradient";
import { plugin as growing } from "@rbf/train-growing";
import { plugin as kmeans } from "@rbf/train-kmeans";
import { plugin as ols } from "@rbf/train-ols";
import { faultOf, type Catalog, type Entry, type PluginModule } from "../protocol.js";
import { plugin as sceneData } from "../scenes/datasets.js";

// The code of `auto` is a tenth of the page, so it loads on first use.
const unloadedAuto: Trainer = {
  ...profile,
  fit() {
    throw new Error("Get this trainer from loadTrainer.");
  },
};
const auto: Plugin = { name: "@rbf/train-auto", trainers: [unloadedAuto] };

const toolkit: Plugin[] = [auto, exact, kmeans, gradient, ols, growing, datasets];

export let registry: Registry = createRegistry([...toolkit, sceneData]);
let added: Pick<Catalog, "pluginModules" | "pluginFault"> = {};

/** The address is fixed: no link and no file can choose what code is loaded. */
export async function addPlugins(): Promise<void> {
  const address = new URL(import.meta.env.DEV ? "/plugins.js" : "../plugins.js", location.href);
  try {
    const site = (await import(/* @vite-ignore */ address.href)) as {
      default: Plugin[];
      modules?: PluginModule[];
    };
    registry = createRegistry([...toolkit, sceneData, ...site.default]);
    added = { pluginModules: site.modules };
  } catch (error) {
    added = { pluginFault: `The plugins could not be loaded: ${faultOf(error).message}` };
  }
}

export async function loadTrainer(name: string): Promise<Trainer> {
  const trainer = registry.trainer(name);
  return trainer === unloadedAuto ? (await import("@rbf/train-auto")).auto : trainer;
}

function entryOf(item: Entry): Entry {
  const owner = toolkit.find(({ trainers = [], datasets = [] }) =>
    [...trainers, ...datasets].some((own) => own === item),
  );
  return { name: item.name, description: item.description, module: owner?.name };
}

export function catalog(): Catalog {
  const builtIn = createRegistry().kernels;
  return {
    trainers: registry.trainers.map((item) => ({
      ...entryOf(item),
      options: describeSchema(item.options),
      task: item.task,
    })),
    datasets: registry.datasets.map((item) => ({
      ...entryOf(item),
      options: describeSchema(item.options),
      credit: item.credit,
    })),
    kernels: registry.kernels.map((item) => ({
      ...entryOf(item),
      module: builtIn.includes(item) ? "@rbf/core" : undefined,
    })),
    commonOptions: describeCommonOptions(),
    ...added,
  };
}
