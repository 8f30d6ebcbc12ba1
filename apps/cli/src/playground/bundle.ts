import { RbfError } from "@rbf/core";
import { build, type BuildFailure } from "esbuild";
import { locatePlugin } from "../program/plugins.js";

/** The plugins and all they import, as one browser module whose default export lists them. */
export async function bundlePlugins(names: readonly string[]): Promise<Uint8Array> {
  const paths = await Promise.all(names.map(locatePlugin));
  const imports = paths.map((path, i) => `import * as module${i} from ${JSON.stringify(path)};`);
  const modules = names.map((_, i) => `module${i}`).join(", ");
  const list = `export default [${modules}].map((module) => module.plugin ?? module.default);`;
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
