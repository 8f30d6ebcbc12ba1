// Makes the repository itself installable: npm runs this when it installs from git. The packages
// go in dist/node_modules, where they find each other by name with no help from a registry.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { isUnderPnpm, packages, root } from "./workspace.js";

// pnpm runs this too, after installing the workspace for development, which needs none of it.
if (isUnderPnpm) process.exit(0);

// `npm install --global` passes these down, and they would send the inner install astray.
const { npm_config_global: _global, npm_config_prefix: _prefix, ...env } = process.env;
execSync("npm run --silent setup", { cwd: root, env, stdio: "inherit" });

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });
for (const { folder, manifest } of packages) {
  for (const path of ["package.json", ...manifest.files]) {
    const copy = join(dist, "node_modules", manifest.name, path);
    cpSync(join(root, folder, path), copy, { recursive: true });
  }
  // An `exports` map may not point into node_modules, so each entry gets a file that forwards it.
  for (const subpath of Object.keys(manifest.exports ?? {})) {
    const specifier = posix.join(manifest.name, subpath);
    const entry = join(dist, specifier.replace("@rbf/", ""));
    mkdirSync(join(entry, ".."), { recursive: true });
    for (const extension of [".js", ".d.ts"]) {
      writeFileSync(entry + extension, `export * from "${specifier}";\n`);
    }
  }
}
