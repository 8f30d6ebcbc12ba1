// The built command, as the measure of what the page should give.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { button, download } from "./session.fixture.js";

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const RBF = pathTo("../../cli/bin/rbf.js");

/** A folder with these files and the toolkit's packages, and a shell there that knows `rbf`. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "rbf-playground-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(pathTo("../node_modules"), join(folder, "node_modules"));
  const write = (name, content) => writeFileSync(join(folder, name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);
  function shell(line) {
    const programs = `node() { "${process.execPath}" "$@"; }\nrbf() { node "${RBF}" "$@"; }\n`;
    const result = spawnSync("sh", ["-c", programs + line], { cwd: folder, encoding: "utf8" });
    expect(result.status, `${line}\n${result.stderr}`).toBe(0);
    return result;
  }
  return { folder, write, shell, read: (name) => readFileSync(join(folder, name), "utf8") };
}

/** Runs the page's command and its TypeScript. Each must give the whole of the page's model. */
export async function expectCodeRepeatsRun(page, { write, shell, read }) {
  const model = JSON.parse(await download(page, "Model"));
  if (await page.getByText("Download the training rows").isVisible()) {
    write("training-rows.csv", await download(page, "Training rows"));
  }
  const code = page.getByLabel("Code that repeats this run");
  await button(page, "Command").click();
  shell(await code.textContent());
  expect(JSON.parse(read("model.json"))).toEqual(closeTo(model));

  await button(page, "TypeScript").click();
  write("program.mjs", `${await code.textContent()}\nconsole.error(JSON.stringify(model));`);
  expect(JSON.parse(shell("node program.mjs").stderr)).toEqual(closeTo(model));
}

/** Chromium and Node may round a logarithm differently, and the checksum then differs too. */
function closeTo(value) {
  if (typeof value === "number") return expect.closeTo(value, 6 - Math.log10(1 + Math.abs(value)));
  if (Array.isArray(value)) return value.map(closeTo);
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, each]) => [key, key === "checksum" ? expect.anything() : closeTo(each)]),
  );
}
