import { once } from "node:events";
import { cpSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createFolder, planeCsv } from "../rbf.fixture.js";
import { installedPlugins, TRAINER_PACKAGES } from "../../dist/program/plugins.js";

const { rbf, start, write, path } = createFolder();
const own = (name: string) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

function link(name: string): void {
  mkdirSync(dirname(path(`node_modules/${name}`)), { recursive: true });
  symlinkSync(realpathSync(own(`node_modules/${name}`)), path(`node_modules/${name}`));
}

["commander", "@rbf/core", "@rbf/datasets", "@rbf/jobs", "@rbf/train-exact"].forEach(link);
write("plane.csv", planeCsv(30));
write(
  "mine.mjs",
  `import { grnn } from "@rbf/train-exact";
  export const plugin = {
    name: "mine",
    kernels: [{ name: "tent", evaluate: (t) => Math.exp(-Math.sqrt(t)), definiteness: "positive" }],
    trainers: [{ ...grnn, name: "average" }],
  };`,
);

test("the list of trainers matches what each package has", async () => {
  for (const [name, trainers] of Object.entries(TRAINER_PACKAGES)) {
    const [plugin] = await installedPlugins([name]);
    expect(plugin.trainers.map((each) => each.name).sort()).toEqual([...trainers].sort());
  }
});

test("a plugin's trainer brings its flags", () => {
  const { stdout } = rbf("train plane.csv --plugin ./mine.mjs --trainer average --width 7 --json");
  expect(JSON.parse(stdout)).toMatchObject({ trainer: "average", details: { width: 7 } });
});

test("a package that can only be imported is found from the working folder", () => {
  mkdirSync(path("node_modules/tents"));
  write("node_modules/tents/package.json", '{ "exports": { "import": "./index.mjs" } }');
  write("node_modules/tents/index.mjs", 'export { plugin as default } from "../../mine.mjs";');
  expect(rbf("list kernels --plugin tents").stdout).toMatch(/^ +tent$/m);
});

test("a model never loads its plugin by itself", () => {
  rbf("--plugin mine.mjs train plane.csv --trainer exact --kernel tent --out tent.json");
  expect(rbf("evaluate tent.json plane.csv").stderr).toMatch(/kernel "tent".*--plugin/);
  const { stdout } = rbf("evaluate tent.json plane.csv --plugin mine.mjs --json");
  expect(JSON.parse(stdout).rmse).toBeLessThan(1e-6);
});

test("with few packages it uses those, and names the one to install for the rest", () => {
  for (const part of ["bin", "dist", "package.json"]) {
    cpSync(own(part), path(`cli/${part}`), { recursive: true });
  }
  const bin = path("cli/bin/rbf.js");
  expect(rbf("train plane.csv --trainer exact", "", bin).status).toBe(0);
  expect(rbf("train plane.csv", "", bin).stderr).toMatch(/Install @rbf\/train-auto.*one of: exact/);
  expect(rbf("plot tent.json", "", bin).stderr).toMatch(/Install @rbf\/plot/);
});

test("the playground serves its site and the named plugins, isolated, and nothing else", async () => {
  const server = start("playground --port 0 --plugin ./mine.mjs");
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data")))!;
    const { headers } = await fetch(url);
    expect(headers.get("content-type")).toMatch(/text\/html/);
    expect(headers.get("cross-origin-opener-policy")).toBe("same-origin");
    expect(headers.get("cross-origin-embedder-policy")).toBe("require-corp");
    expect(await (await fetch(`${url}plugins.js`)).text()).toContain('"tent"');

    const statusOf = async (options: object) =>
      (await once(get(url, options), "response"))[0].statusCode;
    expect(await statusOf({ path: "/plane.csv" })).toBe(404);
    expect(await statusOf({ path: "/../package.json" })).toBe(404);
    expect(await statusOf({ headers: { host: "elsewhere.invalid" } })).toBe(403);
  } finally {
    server.kill();
  }
});
