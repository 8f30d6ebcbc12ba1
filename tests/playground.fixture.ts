import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect } from "vitest";
import { finished, launch, visit } from "../apps/playground/test/site.js";

/** Starts `rbf playground`, and has it fit the Hermite curve in Chromium. */
export async function expectPlayground({ rbf, flags = [], cwd, trainer, kernel = "gaussian" }) {
  const hash = `#data=hermite&trainer=${trainer}&trainer.kernel=${kernel}&trainer.units=9`;
  const args = [rbf, "playground", "--port", "0", ...flags];
  const browser = await launch();
  const server = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    expect(greeting).toMatch(/http:\/\/127\.0\.0\.1:\d+\/$/);
    const { page, problems } = await visit(browser, { url: greeting.split(" ").at(-1) }, hash);
    await finished(page);
    const text = await page.locator("body").innerText();
    expect(text).toMatch(/^Units\s+9$/m);
    expect(Number(/Test RMSE\s+(\S+)/.exec(text)[1])).toBeLessThan(0.2);
    expect(problems).toEqual([]);
  } finally {
    server.kill();
    await browser.close();
  }
}
