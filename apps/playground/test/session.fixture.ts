// One browser and one server for a file of tests, and a fresh page for each test.
import { readFile } from "node:fs/promises";
import { afterAll, afterEach, beforeAll, expect, test as always } from "vitest";
import { chromiumPath } from "../../../scripts/chromium.js";
import { launch, serveSite, visit } from "./site.js";

const MISSING = "Chromium was not found. Install it, or set CHROMIUM_PATH.";

if (!chromiumPath && process.env.CI === "true") throw new Error(MISSING);
if (!chromiumPath) process.stderr.write(`The playground's browser tests are skipped. ${MISSING}\n`);

export function useBrowser() {
  let browser;
  const [sites, visits] = [[], []];
  beforeAll(async () => {
    browser = await launch();
  });
  afterEach(async () => {
    const ended = visits.splice(0);
    await Promise.all(ended.map(({ page }) => page.context().close()));
    for (const site of sites.splice(0)) site.close();
    expect(ended.flatMap(({ problems }) => problems)).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** Unless `watching`, runs are not slowed down to be seen. */
  return async function open(hash = "", { watching = false, browsing = {}, ...serving } = {}) {
    const site = await serveSite(serving);
    sites.push(site);
    visits.push(
      await visit(browser, site, hash, {
        reducedMotion: watching ? "no-preference" : "reduce",
        ...browsing,
      }),
    );
    return { ...visits.at(-1), site };
  };
}

export const test = always.skipIf(!chromiumPath);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, panel, name) =>
  page.getByRole("region", { name: panel, exact: true }).getByLabel(name, { exact: true });
export const reading = async (page, id) => parseFloat(await page.getByTestId(id).textContent());

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

export const upload = (page, name, content) =>
  page
    .getByLabel("Open data or model")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
