import { loadModel, train } from "@rbf/core";
import { franke } from "@rbf/datasets";
import { exact } from "@rbf/train-exact";
import { expect } from "vitest";
import { PLUGINS } from "./plugins.fixture.js";
import { button, download, field, reading, test, useBrowser } from "./session.fixture.js";
import { finished, transferredBytes } from "./site.js";

const open = useBrowser();
const status = (page, name) => page.locator(`[role=status].${name}`).waitFor();

test("it opens training on the Hermite curve in under 300 kB, and can be paused, stepped and rewound", async () => {
  const { page, site, requests } = await open("", { watching: true });
  await page.getByRole("img", { name: "y against x" }).waitFor();
  await button(page, "Reset").click();
  await status(page, "paused");
  await page.locator("input[type=range]:disabled").waitFor();
  await page.locator(".pane[aria-busy=false]").waitFor();
  const [firstStep, firstError] = [await reading(page, "step"), await reading(page, "test-error")];
  await button(page, "Step").click();
  await expect.poll(() => reading(page, "step"), { timeout: 20_000 }).toBe(firstStep + 1);
  await button(page, "Play").click();
  await finished(page);
  expect(await reading(page, "test-error")).toBeLessThan(Math.min(0.06, firstError));

  await page.getByRole("slider", { name: "History" }).fill("0");
  await expect.poll(() => reading(page, "test-error"), { timeout: 20_000 }).toBe(firstError);
  expect(requests.some((url) => url.endsWith("plugins.js"))).toBe(true);
  expect(await transferredBytes(site, requests)).toBeLessThan(300_000);
});

test("every trainer learns the two moons", async () => {
  const { page } = await open(
    "#data=moons&data.samples=80&trainer=exact&trainer.uncertainty=false",
  );
  await finished(page);
  const menu = field(page, "Trainer", "Trainer");
  const names = await menu.locator("option").allTextContents();
  expect(names).toEqual(expect.arrayContaining(["auto", "pnn", "sofm", "gradient", "ols", "mran"]));
  for (const name of names) {
    await menu.selectOption(name);
    await finished(page);
    expect(loadModel(await download(page, "Model")).report.trainer).toBe(name);
    expect(await reading(page, "test-error"), name).toBeLessThan(15);
  }
});

test.each([true, false])(
  "with isolation %s, a downloaded model predicts as Node's does",
  async (isolated) => {
    const { page, requests } = await open(
      "#data=franke&data.samples=1200&trainer=exact&view=residuals",
      { isolated },
    );
    await finished(page);
    const hasThreads = isolated && (await page.evaluate(() => navigator.hardwareConcurrency)) > 1;
    expect(requests.some((url) => url.startsWith("blob:")) || page.workers().length > 1).toBe(
      hasThreads,
    );

    const data = franke({ samples: 1200 });
    const predictions = loadModel(await download(page, "Model")).predict(data.x);
    const lines = (await download(page, "Predictions")).trim().split("\n");
    expect(lines[0]).toBe("x,y,z,predicted_z");
    expect(lines.slice(1).map((line) => Number(line.split(",")[3]))).toEqual([...predictions]);
    const between = franke({ samples: 50, seed: 9 }).x;
    const [theirs, ours] = [loadModel(await download(page, "Model")), train(exact, data)].map(
      (model) => model.predict(between),
    );
    theirs.forEach((value, i) => expect(value).toBeCloseTo(ours[i], 6));
  },
);

test("the address holds the settings, and a bad one is explained beside its field", async () => {
  const { page } = await open("#trainer=kmeans");
  await button(page, "sinc").click();
  await field(page, "Data", "seed").fill("7");
  const units = field(page, "Trainer", "units");
  await units.fill("-2");
  await page.locator(".field:has([aria-invalid=true])").getByText("cannot be -2").waitFor();
  await units.fill("9");
  await page.waitForURL(/units=9/);
  await finished(page);
  const model = await download(page, "Model");

  const { page: second } = await open(new URL(page.url()).hash);
  await finished(second);
  expect(await download(second, "Model")).toBe(model);
  expect(await field(second, "Data", "seed").inputValue()).toBe("7");
  expect(await reading(second, "units")).toBe(9);
});

test("a plugin's parts appear, and Stop ends a trainer that never yields", async () => {
  const { page } = await open("#data=line&trainer=exact&trainer.kernel=tent", { plugins: PLUGINS });
  await finished(page);
  expect(JSON.parse(await download(page, "Model")).report).toMatchObject({
    kernel: "tent",
    rows: 4,
  });

  const [worker] = page.workers();
  const ended = new Promise((resolve) => worker.on("close", resolve));
  await field(page, "Trainer", "Trainer").selectOption("stubborn");
  await field(page, "Trainer", "grit").waitFor();
  await button(page, "Stop").click();
  await status(page, "stopped");
  await ended;
  await field(page, "Trainer", "Trainer").selectOption("exact");
  await finished(page);
  expect(await field(page, "Trainer", "kernel").inputValue()).toBe("tent");
});

test("each scene shows what its words say", async () => {
  const { page } = await open("#trainer=exact");
  const perform = async (scene, act) => {
    await button(page, scene).click();
    await button(page.getByRole("region", { name: "Scene" }), act).click();
    await finished(page);
    const [test, training, units] = await Promise.all(
      ["test-error", "training-error", "units"].map((id) => reading(page, id)),
    );
    return { test, training, units };
  };
  const through = await perform("Interpolate or smooth?", "Exact");
  expect(through.training).toBeLessThan(1e-6);
  expect((await perform("Interpolate or smooth?", "Regularized")).test).toBeLessThan(
    0.7 * through.test,
  );

  const right = await perform("Too narrow, too wide", "About right");
  for (const act of ["Narrow", "Wide"])
    expect((await perform("Too narrow, too wide", act)).test).toBeGreaterThan(3 * right.test);
  expect((await perform("One center at a time", "A curve")).units).toBeLessThan(10);

  const pruned = await perform("Follow a moving target", "MRAN");
  expect(pruned.test).toBeLessThan(0.1);
  expect((await perform("Follow a moving target", "Without pruning")).units).toBeGreaterThan(
    pruned.units,
  );

  const fates = {
    "Moves out": "moved out",
    Shrinks: "shrank",
    Decays: "decayed",
    Merges: "merged",
  };
  for (const [act, fate] of Object.entries(fates)) {
    await perform("Four fates of a spare unit", act);
    expect(await page.getByTestId("redundant").textContent()).toContain(fate);
  }
});
