// Compiles the SIMD primitives and bundles the workers, and embeds them in source files,
// so that users' bundlers need no set-up.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { build } from "esbuild";

const embed = (name, text) =>
  writeFileSync(
    `src/${name}.generated.ts`,
    `// Written by scripts/embed-engine.js.\nexport default ${JSON.stringify(text)} as string;\n`,
  );

const flags = `assembly/index.ts --outFile engine.wasm -O3 --noAssert --runtime stub --use abort=
  --enable simd,threads --importMemory --noExportMemory --sharedMemory --maximumMemory 65536`;
const { error } = await asc.main(flags.split(/\s+/), {
  stderr: process.stderr,
  writeFile: (_name, bytes) => embed("engine/wasm", Buffer.from(bytes).toString("base64")),
});
if (error) throw error;

// The worker's modules import the embedded texts, which the worker itself has no use for.
const withoutEmbedded = {
  name: "without-embedded",
  setup(bundler) {
    bundler.onResolve({ filter: /\.generated\.js$/ }, ({ path }) => ({ path, namespace: "empty" }));
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: 'export default ""' }));
  },
};
for (const folder of ["engine", "solve"]) {
  const { outputFiles } = await build({
    entryPoints: [`src/${folder}/worker.ts`],
    bundle: true,
    minify: true,
    write: false,
    target: "es2023",
    plugins: [withoutEmbedded],
  });
  embed(`${folder}/worker`, outputFiles[0].text);
}
