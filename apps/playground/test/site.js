// The built site behind a plain file server, and a Chromium that visits it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../../scripts/chromium.js";
import { siteFolder } from "../dist/index.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const FOLDER = "/some/folder/";

export const launch = () => chromium.launch({ executablePath: chromiumPath });

/** `plugins` is the text of another plugins.js. */
export async function serveSite({ isolated = true, plugins } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body =
      name === "plugins.js" && plugins
        ? plugins
        : await readFile(join(siteFolder, name)).catch(() => undefined);
    if (!body || !pathname.startsWith(FOLDER)) return void response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...(isolated && ISOLATION) }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A page that notes every error, and every request that leaves the site. `prepare` runs in it first. */
export async function visit(browser, site, hash = "", options = {}, prepare) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  const page = await context.newPage();
  const [problems, requests] = [[], []];
  page.on(
    "console",
    (message) => /error|warning/.test(message.type()) && problems.push(message.text()),
  );
  page.on("pageerror", (error) => problems.push(error.message));
  context.on("request", (request) => {
    requests.push(request.url());
    const isOwn = request.url().startsWith(site.url) || request.url().startsWith("blob:");
    if (!isOwn || request.method() !== "GET") problems.push(`${request.method()} ${request.url()}`);
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(site.url + hash);
  return { page, problems, requests };
}

/** Waits for the finished fit of the current settings to be on show. */
export const finished = (page) =>
  page.locator("[data-finished=true]").waitFor({ timeout: 100_000 });

/** The gzipped size of everything that a visit has asked for. */
export async function transferredBytes(site, requests) {
  const own = [...new Set(requests)].filter((url) => url.startsWith(site.url));
  const names = own.map((url) => new URL(url).pathname.slice(FOLDER.length) || "index.html");
  const files = await Promise.all(names.map((name) => readFile(join(siteFolder, name))));
  return files.reduce((total, file) => total + gzipSync(file).length, 0);
}

/** Picks a training point with the keyboard, and gives its place on the screen. */
export async function placeOfPoint(page, rank = 1) {
  await page.getByRole("application").focus();
  for (let i = 0; i < rank; i++) await page.keyboard.press("PageDown");
  const { x, y, width, height } = await page.locator(".handle").boundingBox();
  return [x + width / 2, y + height / 2];
}
