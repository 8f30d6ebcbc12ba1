// Times the built site in Chromium: node bench/measure.js [--only load|drag|stop] [--table FILE] [--trainer NAME]...
import { parseArgs } from "node:util";
import {
  finished,
  launch,
  placeOfPoint,
  serveSite,
  transferredBytes,
  visit,
} from "../test/site.js";

const options = {
  only: { type: "string" },
  table: { type: "string" },
  trainer: { type: "string", multiple: true },
};
const { only, table, trainer: trainers = [undefined] } = parseArgs({ options }).values;
const [site, browser] = await Promise.all([serveSite(), launch()]);

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms, worst ${at(1)} ms`;
}

/** Runs in the page. `painted(selector)` gives the time of the first frame that shows a match. */
function addProbe() {
  window.painted = (selector) =>
    new Promise((resolve) => {
      const check = () => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.firstFit = window.painted(".pane .figure svg");
}

const open = (settings) => visit(browser, site, settings, {}, addProbe);
const hashOf = (trainer, more) => `#${more}${trainer ? `&trainer=${trainer}` : ""}`;

async function measureLoad() {
  const times = [];
  for (let i = 0; i < 5; i++) {
    const { page, requests } = await open("");
    times.push(await page.evaluate(() => window.firstFit));
    if (i === 0) {
      await page.locator(".gallery button:last-of-type path").first().waitFor();
      console.log(
        `first load: ${((await transferredBytes(site, requests)) / 1000).toFixed(0)} kB gzipped`,
      );
    }
    await page.context().close();
  }
  console.log(`first fit drawn, empty cache: ${summary(times)}`);
}

async function measureDrag(trainer, data) {
  const { page } = await open(hashOf(trainer, `data=${data}&data.samples=200`));
  await page.getByRole("application").waitFor();
  const [x, y] = await placeOfPoint(page, 30);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const [redrawn, settled] = [[], []];
  for (let i = 1; i <= 25; i++) {
    await page.evaluate(() => {
      window.timing = new Promise((resolve) => {
        const time = ({ timeStamp }) => {
          const since = async (selector) => (await window.painted(selector)) - timeStamp;
          resolve(Promise.all([".pane[aria-busy=false]", "[data-finished=true]"].map(since)));
        };
        addEventListener("pointermove", time, { once: true, capture: true });
      });
    });
    await page.mouse.move(x + 4 * i, y + 30 * Math.sin(i / 3));
    const [first, last] = await page.evaluate(() => window.timing);
    redrawn.push(first);
    settled.push(last);
  }
  const name = await page.getByRole("combobox", { name: "Trainer" }).inputValue();
  console.log(
    `drag, ${name} on ${data}: redrawn ${summary(redrawn)}; finished ${summary(settled)}`,
  );
  await page.context().close();
}

async function measureStop(trainer = "auto") {
  const { page } = await open(hashOf(trainer, "data=file"));
  await page.getByLabel("Open the file again").setInputFiles(table);
  await page.locator("[role=status].training").waitFor();
  await page.evaluate(() => {
    window.gaps = [];
    const tick = (before) =>
      requestAnimationFrame((now) => (window.gaps.push(now - before), tick(now)));
    requestAnimationFrame(tick);
    const time = async ({ timeStamp }) =>
      (await window.painted("[role=status].stopped")) - timeStamp;
    addEventListener("click", (event) => (window.timing = time(event)), { capture: true });
  });
  await page.waitForTimeout(2000);
  const stop = page.getByRole("button", { name: "Stop", exact: true });
  const isRunning = await stop.isEnabled();
  if (isRunning) await stop.click();
  else await finished(page);
  const [stopped, gaps] = await page.evaluate(() => Promise.all([window.timing, window.gaps]));
  console.log(
    `${trainer} on the table: between frames ${summary(gaps)}; ${isRunning ? `stopped in ${stopped.toFixed(0)} ms` : "finished first"}`,
  );
  await page.context().close();
}

const wants = (part) => (only ?? part) === part;
if (wants("load")) await measureLoad();
for (const trainer of trainers) {
  if (wants("drag")) for (const data of ["hermite", "franke"]) await measureDrag(trainer, data);
  if (wants("stop") && table) await measureStop(trainer);
}
await browser.close();
site.close();
