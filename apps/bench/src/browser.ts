// The engine in Chromium, on a page's own thread, and the size of a bundle that only predicts.
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { pathTo, runProgram } from "./processes.js";
import { duration, printHeader, printRow, rounded, verdict } from "./table.js";

function bundle(contents: string): string {
  const stdin = { contents, resolveDir: pathTo(".") };
  return buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles[0].text;
}

export async function runBrowser(): Promise<void> {
  const page = bundle('import { measure } from "./page.js"; globalThis.measure = measure;');
  const executablePath =
    process.env.CHROMIUM_PATH ?? runProgram("sh", ["-c", "command -v chromium"]).printed.trim();
  const browser = await chromium.launch({ executablePath });
  try {
    const tab = await browser.newPage();
    await tab.addScriptTag({ content: page });
    const inChromium = await tab.evaluate<Record<string, number>>("measure()");
    const inNode = (await import("./page.js")).measure();
    printHeader("On one thread", `Chromium ${browser.version().split(".")[0]}`, "Node");
    for (const [name, seconds] of Object.entries(inChromium))
      printRow(name, duration(seconds), duration(inNode[name]));
  } finally {
    await browser.close();
  }

  const predictor = bundle(
    'import { loadModel } from "@rbf/core"; globalThis.predict = (saved, x) => loadModel(saved).predict(x);',
  );
  const size = gzipSync(predictor).length / 1000;
  printHeader("Bundle", "Gzipped", "Target");
  printRow("`loadModel` and `predict`", `${rounded(size)} kB`, verdict("40 kB", size < 40));
}
