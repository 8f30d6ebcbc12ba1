import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../scripts/workspace.js";

/** Core's folders. Each builds on those before it. */
const LAYERS = `base engine linalg kernels optimize spatial network rows solve table model data
  plugins frame calibration training testing`.split(/\s+/);
const importing = (path) => `export { thing } from "${path}";`;

/** Lints each [folder, text] as a file, under the repository's rules, and gives those refused. */
function refused(cases) {
  const cwd = mkdtempSync(join(tmpdir(), "rbf-layers-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync(join(root, ".oxlintrc.json"), join(cwd, ".oxlintrc.json"));
  const paths = cases.map(([folder, text], i) => {
    const path = `${folder}/case${i}.ts`;
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
    return path;
  });
  const oxlint = join(root, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format", "json"], { cwd });
  const files = JSON.parse(stdout.toString()).diagnostics.map(({ filename }) => filename);
  return cases.filter((_, i) => files.includes(paths[i]));
}

test("the linter lets each of core's folders import only those below it", () => {
  const folders = readdirSync(join(root, "packages/core/src"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "fixtures")
    .map(({ name }) => name);
  expect(folders.toSorted()).toEqual(LAYERS.toSorted());
  const pairs = folders.flatMap((from) => folders.map((to) => [from, to]));
  const asCase = ([from, to]) => [`packages/core/src/${from}`, importing(`../${to}/file.js`)];
  const upward = pairs.filter(([from, to]) => LAYERS.indexOf(to) > LAYERS.indexOf(from));
  expect(refused(pairs.map(asCase))).toEqual(upward.map(asCase));
});

test("the linter keeps trainers apart, and apps, Node and printing out of libraries", () => {
  const allowed = [
    ["packages/train-ols/src", importing("@rbf/core/fitting")],
    ["apps/cli/src", importing("node:fs")],
    ["apps/cli/src", importing("@rbf/train-ols")],
  ];
  const libraries = [
    "core/src",
    "core/src/training/online",
    "train-ols/src",
    "plot/src",
    "jobs/src",
  ];
  const forbidden = libraries.flatMap((library) =>
    [
      importing("@rbf/train-exact"),
      importing("../../train-exact/src/index.js"),
      importing("@rbf/playground"),
      importing("node:fs"),
      'await import("@rbf/cli");',
      'console.log("done");',
      'process.stdout.write("done");',
    ].map((text) => [`packages/${library}`, text]),
  );
  expect(refused([...allowed, ...forbidden])).toEqual(forbidden);
});
