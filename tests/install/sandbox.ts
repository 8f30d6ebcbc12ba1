// Empty projects outside the checkout, in which any request for @rbf/* is caught.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { pnpmVersion, root } from "../../scripts/workspace.js";

export const scratch = mkdtempSync(join(tmpdir(), "rbf-install-"));

// A user's shell has none of what `npm run` adds.
const isFromScript = (name) =>
  /^(npm_(package|lifecycle|config_(local_prefix|loglevel))|INIT_CWD)/.test(name);
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isFromScript(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
};

export const npm = ["npm", "--no-audit", "--no-fund", "--prefer-offline"];
export const pnpm = ["npx", "--yes", pnpmVersion];
export const tool = (name) => join(root, "node_modules/.bin", name);

/** Gives the command's output, which is also part of the error if it fails. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, timeout: 900_000 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/**
 * A project with the programs of user/, their imports starting with `prefix`. Its registry for the
 * @rbf scope is a local server that has nothing, and lists the `requests` that it gets.
 */
export async function createProject(prefix = "@rbf/") {
  const requests = [];
  const registry = createServer((request, response) => {
    requests.push(decodeURIComponent(request.url));
    response.writeHead(404, { connection: "close" }).end();
  });
  await once(registry.listen(0, "127.0.0.1").unref(), "listening");
  const address = `http://127.0.0.1:${registry.address().port}/`;

  const folder = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(folder, ".npmrc"), `@rbf:registry=${address}\n`);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const programs = join(root, "tests/install/user");
  for (const name of readdirSync(programs)) {
    const text = readFileSync(join(programs, name), "utf8");
    writeFileSync(join(folder, name), text.replaceAll('"@rbf/', `"${prefix}`));
  }

  const inside = (...command) => run(folder, ...command);
  async function install(manager, ...args) {
    const setting = await inside(...manager, "config", "get", "@rbf:registry");
    expect(setting.trim(), "the installer's registry for @rbf").toBe(address);
    await inside(...manager, "add", ...args);
    expect(requests, "requests for @rbf/*").toEqual([]);
  }
  return { folder, requests, run: inside, install };
}
