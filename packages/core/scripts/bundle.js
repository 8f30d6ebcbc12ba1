// Node takes about a millisecond to load each module, so core ships as a few files, not hundreds.
import { rmSync } from "node:fs";
import { buildSync } from "esbuild";

rmSync("dist", { recursive: true, force: true });
buildSync({
  entryPoints: ["src/index.ts", "src/fitting.ts", "src/internal.ts", "src/testing.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  packages: "external",
  target: "es2023",
});
