// Each way of installing that docs/install.md gives, followed by a user's first steps.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launch } from "../../apps/playground/test/site.js";
import { packages, root } from "../../scripts/workspace.js";
import { expectPlayground } from "../playground.fixture.js";
import { createProject, npm, pnpm, run, scratch, tool } from "./sandbox.js";

const MOST_ERROR = 1e-3;
const managers = Object.entries({ npm, pnpm });

const tarballOf = ({ name, version }) =>
  join(scratch, `${name.replace("@rbf/", "rbf-")}-${version}.tgz`);
const tarballs = packages.map(({ manifest }) => tarballOf(manifest));
const commandOf = (project) => join(project.folder, "node_modules/.bin/rbf");

beforeAll(() => run(root, "node", "scripts/tarballs.js", scratch));
afterAll(() => rmSync(scratch, { recursive: true }));

async function expectLibrary(project) {
  const program = 'import { fit } from "./fit.js"; console.log(fit());';
  const error = await project.run("node", "--input-type=module", "--eval", program);
  expect(parseFloat(error)).toBeLessThan(MOST_ERROR);
  await project.run(tool("tsc"), "--strict", "--noEmit", "--module", "nodenext", "types.ts");
}

async function expectCommand(project, ...flags) {
  const rows = Array.from({ length: 40 }, (_, i) => `${i / 8},${Math.sin(i / 8)}`);
  writeFileSync(join(project.folder, "wave.csv"), ["x,y", ...rows].join("\n"));
  writeFileSync(join(project.folder, "new.csv"), "x\n1.3\n");
  await project.run(commandOf(project), "train", "wave.csv", "--out", "model.json", ...flags);
  const table = await project.run(commandOf(project), "predict", "model.json", "new.csv");
  expect(parseFloat(table.split(",").at(-1))).toBeCloseTo(Math.sin(1.3), 2);
}

/** Checks what user/node.js or user/page.js reports. */
function expectReport(text) {
  const { error, libraries, workers } = JSON.parse(text);
  expect(error).toBeLessThan(MOST_ERROR);
  expect(libraries).toEqual({
    predicts: true,
    reads: true,
    writes: true,
    draws: true,
    exports: true,
  });
  expect(new Set(workers)).toEqual(new Set(["ready"]));
}

async function expectPage(server) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    await page.goto(server.resolvedUrls.local[0], { timeout: 120_000 });
    const report = page.locator("output").textContent({ timeout: 120_000 });
    expectReport(await Promise.race([failure, report]));
  } finally {
    await browser.close();
    await server.close();
  }
}

/** A repository of the working tree, whose own install also gets the project's registry. */
async function snapshot(project) {
  const folder = join(scratch, "repository");
  const listing = await run(root, "git", "ls-files", "-z", "-co", "--exclude-standard");
  for (const path of listing.split("\0")) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(folder, path));
  }
  cpSync(join(project.folder, ".npmrc"), join(folder, ".npmrc"));
  const git = (...args) =>
    run(folder, "git", "-c", "user.name=check", "-c", "user.email=", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--message", "Snapshot");
  return folder;
}

describe.concurrent("installing", () => {
  test("from git gives the command, the playground and the libraries", async () => {
    const project = await createProject("rbf-toolkit/");
    await project.install(npm, "--allow-git=root", `git+file://${await snapshot(project)}`);
    await expectLibrary(project);
    expectReport(await project.run("node", "node.js"));
    await expectCommand(project);
    await expectPlayground({ rbf: commandOf(project), cwd: project.folder, trainer: "kmeans" });
    expect(existsSync(join(project.folder, "node_modules/rbf-toolkit/LICENSE"))).toBe(true);
  });

  test.each(managers)("core and one trainer under %s gives working types", async (_, manager) => {
    const project = await createProject();
    await project.install(
      manager,
      ...tarballs.filter((path) => /-(core|exact)-\d[^/]*$/.test(path)),
    );
    await expectLibrary(project);
  });

  test.each(managers)("an @rbf package by name under %s would be caught", async (_, manager) => {
    const project = await createProject();
    await expect(project.install(manager, "@rbf/core")).rejects.toThrow("404");
    expect(project.requests).toContain("/@rbf/core");
  });

  test("every tarball under pnpm gives the command and the libraries", async () => {
    const project = await createProject();
    await project.install(pnpm, "--allow-build=esbuild", ...tarballs);
    await expectCommand(project);
    expectReport(await project.run("node", "node.js"));
  });

  describe.sequential("every tarball and a plugin under npm", () => {
    let project;
    beforeAll(async () => {
      project = await createProject();
      await project.run(...npm, "pack", join(root, "examples/plugin"));
      await project.install(npm, ...tarballs, "./rbf-plugin-example-1.0.0.tgz");
    });

    test("gives the command and the playground", async () => {
      const flags = ["--plugin", "rbf-plugin-example"];
      await expectCommand(project);
      await expectCommand(project, ...flags, "--trainer", "farthest");
      await expectPlayground({
        rbf: commandOf(project),
        cwd: project.folder,
        trainer: "farthest",
        flags,
      });
    });

    test.each(["cjs", "esm"])("makes an esbuild bundle for Node, as %s", async (format) => {
      // No node_modules lies above the bundle, so it must hold all that it needs.
      const bundle = join(scratch, `bundle.${format === "cjs" ? "cjs" : "mjs"}`);
      const flags = ["--bundle", "--platform=node", `--format=${format}`, `--outfile=${bundle}`];
      await project.run(tool("esbuild"), "node.js", ...flags);
      expectReport(await run(scratch, "node", bundle));
    });

    // Browsers give threads only to pages that are served with these headers.
    const headers = {
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    };
    const serving = { host: "127.0.0.1", headers };

    test("makes a Vite app", async () => {
      await project.run(tool("vite"), "build");
      await expectPage(await preview({ root: project.folder, preview: serving }));
    });

    test("runs in Vite's development server", async () => {
      const server = await createServer({ root: project.folder, server: serving });
      await expectPage(await server.listen());
    });
  });
});

describe.concurrent.each(packages)("the tarball of $folder", ({ manifest }) => {
  const tarball = tarballOf(manifest);

  test("holds the license, a README and no tests", async () => {
    const license = await run(root, "tar", "-xOzf", tarball, "package/LICENSE");
    expect(license).toBe(readFileSync(join(root, "LICENSE"), "utf8"));
    const files = await run(root, "tar", "-tzf", tarball);
    expect(files).toContain("package/README.md");
    expect(files).not.toMatch(/\.(test|fixture)\./);
  });

  test("passes publint and attw", async () => {
    await run(root, tool("publint"), tarball, "--strict");
    if (!manifest.exports) return;
    await run(root, tool("attw"), tarball, "--profile", "esm-only", "--no-definitely-typed");
  });
});
