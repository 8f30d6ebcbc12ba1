import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packages, readManifest, root } from "../scripts/workspace.js";

const isOwn = (name) => name.startsWith("@rbf/");

test.each(packages)("$folder gives no installer a reason to fetch @rbf/*", ({ manifest }) => {
  const { dependencies, optionalDependencies, peerDependencies = {} } = manifest;
  expect(Object.keys({ ...dependencies, ...optionalDependencies }).filter(isOwn)).toEqual([]);
  for (const name of Object.keys(peerDependencies).filter(isOwn)) {
    expect(manifest.peerDependenciesMeta[name], name).toEqual({ optional: true });
    expect(manifest.devDependencies[name], name).toBe("workspace:*");
  }
});

test.each(packages)("$folder has a README and states its terms", ({ folder, manifest }) => {
  const { license, engines } = readManifest(".");
  expect(manifest).toMatchObject({ license, engines, description: expect.any(String) });
  expect(existsSync(join(root, folder, "README.md"))).toBe(true);
});

test("the root, as installed from git, depends on just what the packages do", () => {
  const { dependencies } = readManifest(".");
  const needed = packages.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));
  expect(dependencies).toEqual(Object.fromEntries(needed));
  for (const [name, range] of needed) expect(range, name).toBe(dependencies[name]);
});
