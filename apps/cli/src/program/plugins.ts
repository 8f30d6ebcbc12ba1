// Which trainers, kernels and data sets a run can use. Only what the user names is loaded.
import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { createRegistry, RbfError, type Plugin, type Registry, type Trainer } from "@rbf/core";
import { installAdvice, missingPackage } from "./failure.js";

export const DEFAULT_TRAINER = "auto";
export const DEFAULT_STREAMING_TRAINER = "kmeans";

/** The toolkit's trainers are listed so that a run loads one package, and can name one it lacks. */
export const TRAINER_PACKAGES: Readonly<Record<string, readonly string[]>> = {
  "@rbf/train-auto": ["auto"],
  "@rbf/train-exact": ["exact", "regularized", "patches", "grnn", "pnn"],
  "@rbf/train-kmeans": ["kmeans", "sampled", "sofm"],
  "@rbf/train-gradient": ["gradient"],
  "@rbf/train-ols": ["ols"],
  "@rbf/train-growing": ["ran", "mran", "residual"],
};

/** A flag's values, read ahead of the real parse because they decide which other flags exist. */
export function peekFlag(args: string[], name: string): string[] {
  const options = { [name]: { type: "string", multiple: true } } as const;
  const { values } = parseArgs({ args, options, strict: false });
  return [values[name] ?? []].flat().filter((value) => typeof value === "string");
}

/** The plugins of those packages that are installed. */
export async function installedPlugins(names = Object.keys(TRAINER_PACKAGES)): Promise<Plugin[]> {
  const load = async (name: string) => {
    try {
      return ((await import(name)) as { plugin?: Plugin }).plugin ?? [];
    } catch (error) {
      if (missingPackage(error) === name) return [];
      throw error;
    }
  };
  return (await Promise.all(names.map(load))).flat();
}

/** Where a plugin's file is. A package is looked for from the working folder, then beside this one. */
export async function locatePlugin(name: string): Promise<string> {
  const isFile = name.startsWith(".") || isAbsolute(name) || /\.[cm]?[jt]s$/.test(name);
  if (isFile && existsSync(name)) return resolve(name);
  // Node's own import.meta.resolve looks only from this file.
  const { resolve: findModule } = await import("import-meta-resolve");
  for (const parent of [
    pathToFileURL(resolve("index.js")).href,
    ...(isFile ? [] : [import.meta.url]),
  ]) {
    try {
      const path = fileURLToPath(findModule(name, parent));
      if (existsSync(path)) return path;
    } catch {
      // It is not installed there.
    }
  }
  const remedy = isFile ? "Check the path" : "Install that package here, or give a file's path";
  throw new RbfError("unknown-name", `There is no plugin "${name}". ${remedy}.`);
}

async function loadPlugins(name: string): Promise<Plugin[]> {
  const url = pathToFileURL(await locatePlugin(name)).href;
  const exported = (await import(url).catch((cause: unknown) => {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new RbfError("bad-plugin", `Plugin "${name}" did not load: ${reason}`, { cause });
  })) as { plugin?: Plugin; default?: Plugin | Plugin[] };
  const plugins = [exported.plugin ?? exported.default].flat();
  if (plugins.every((plugin): plugin is Plugin => typeof plugin?.name === "string")) return plugins;
  const message = `"${name}" is not a plugin. Export { name, kernels, trainers, datasets } as "plugin" or as the default.`;
  throw new RbfError("bad-plugin", message);
}

/** A registry of the given packages and of what `--plugin` names. */
export async function loadRegistry(args: string[], packages?: string[]): Promise<Registry> {
  const named = await Promise.all(peekFlag(args, "plugin").map(loadPlugins));
  return createRegistry([...(await installedPlugins(packages)), ...named.flat()]);
}

/** A trainer, with a registry that holds at least the kernels that it may be given. */
export async function loadTrainer(
  args: string[],
  name: string,
): Promise<{ trainer: Trainer; registry: Registry }> {
  const home = Object.keys(TRAINER_PACKAGES).find((key) => TRAINER_PACKAGES[key].includes(name));
  const registry = await loadRegistry(args, home ? [home] : undefined);
  if (!home || registry.trainers.some((trainer) => trainer.name === name)) {
    return { trainer: registry.trainer(name), registry };
  }
  const others = (await loadRegistry(args)).trainers.map((trainer) => trainer.name);
  const choice = others.length > 0 ? ` Or give --trainer one of: ${others.join(", ")}.` : "";
  const message = `Trainer "${name}" is not installed. ${installAdvice(home)}${choice}`;
  throw new RbfError("unknown-name", message);
}
