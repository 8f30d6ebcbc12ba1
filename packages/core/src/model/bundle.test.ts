import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("a browser bundle that loads a model and predicts is small, and has no zod", async () => {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `import { loadModel } from "../../dist/index.js"; loadModel(self.file).predict([1]);`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  expect(outputFiles[0].text).toContain("rbf-model");
  expect(used.filter((path) => /zod|ml-matrix/.test(path))).toEqual([]);
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(40_000);
});
