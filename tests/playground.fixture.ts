import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect } from "vitest";
import { finished, launch, visit } from "../apps/playground/test/site.fixture.js";

/** Starts `rbf playground`, opens it in Chromium at `hash`, and gives `use` the trained page. */
export async function withPlayground({ rbf, flags = [], cwd, hash }, use) {
  const args = [rbf, "playground", "--port", "0", ...flags];
  const browser = await launch();
  const server = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    expect(greeting).toMatch(/http:\/\/127\.0\.0\.1:\d+\/$/);
    const { page, problems } = await visit(browser, { url: greeting.split(" ").at(-1) }, hash);
    await finished(page);
    await use(page);
    expect(problems).toEqual([]);
  } finally {
    server.kill();
    await browser.close();
  }
}
