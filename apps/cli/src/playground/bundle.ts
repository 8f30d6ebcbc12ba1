import { isAbsolute, resolve } from "node:path";
import { RbfError } from "@rbf/core";
import { build, type BuildFailure } from "esbuild";
import { locatePlugin } from "../program/plugins.js";

/**
 * The plugins and all they import, as one browser module whose default export lists them.
 * Its export `modules` says where they came from, for the code that the page writes.
 */
export async function bundlePlugins(names: readonly string[]): Promise<Uint8Array> {
  const paths = await Promise.all(names.map(locatePlugin));
  const imports = paths.map((path, i) => `import * as module${i} from ${JSON.stringify(path)};`);
  const modules = names.map((_, i) => `module${i}`).join(", ");
  // An import takes "my-plugin.js" for a package.
  const specifiers = names.map((name, i) =>
    paths[i] === resolve(name) && !isAbsolute(name) && !/^\.\.?\//.test(name) ? `./${name}` : name,
  );
  const list = `const all = [${modules}];
    export default all.flatMap((module) => module.plugin ?? module.default);
    export const modules = ${JSON.stringify(specifiers)}.map((specifier, i) =>
      ({ specifier, exportName: all[i].plugin ? "plugin" : "default" }));`;
  try {
    const { outputFiles } = await build({
      stdin: { contents: [...imports, list].join("\n"), resolveDir: process.cwd() },
      bundle: true,
      format: "esm",
      platform: "browser",
      write: false,
      logLevel: "silent",
    });
    return outputFiles[0].contents;
  } catch (cause) {
    const [first] = (cause as Partial<BuildFailure>).errors ?? [];
    if (!first) throw cause;
    const message = `${first.location?.file ?? "A plugin"} cannot run in a browser: ${first.text}. Import only what a browser has.`;
    throw new RbfError("bad-plugin", message, { cause });
  }
}
