// The page gives what the command line gives.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createRandom } from "@rbf/core";
import { expect, onTestFinished } from "vitest";
import { expectCodeRepeatsRun, folderWith, RBF } from "./command.fixture.js";
import { PLUGINS } from "./plugins.fixture.js";
import { button, download, field, reading, test, upload, useBrowser } from "./session.fixture.js";
import { finished } from "./site.js";

const open = useBrowser();
const KMEANS = "#trainer=kmeans&trainer.units=8";

/** Lines of text. `row` gets its index, and a source of numbers from 0 to 1. */
function lines(header, count, row, delimiter = ",") {
  const random = createRandom(1);
  const next = () => Number(random.uniform(0, 1).toFixed(3));
  const rows = Array.from({ length: count }, (_, i) => row(i, next));
  return [header, ...rows].map((cells) => `${cells.join(delimiter)}\n`).join("");
}

async function openTable(page, name, content) {
  await upload(page, name, content);
  await button(page, name).waitFor();
  await finished(page);
}

async function setReadOption(page, name, text) {
  const control = field(page, "Data", name);
  await control.evaluate((element) => (element.closest("details").open = true));
  if (name === "decimal") await control.selectOption(text);
  else await control.fill(text);
  await page.waitForURL((url) => new URLSearchParams(url.hash).get(`data.${name}`) === text);
  await finished(page);
}

async function expectPredictionsOfCommand(page, table) {
  const { shell } = folderWith({ "model.json": await download(page, "Model"), "new.csv": table });
  const { stdout, stderr } = shell("rbf predict model.json new.csv");
  expect(await download(page, "Predictions")).toBe(stdout);
  const notes = page.getByRole("log").locator("p");
  await expect.poll(() => notes.allTextContents()).toEqual(stderr.match(/(?<=^note: ).*/gm) ?? []);
  return { rows: stdout.trim().split("\n").slice(1), notes: stderr };
}

test("a saved model reads a new table by its own columns, and says what it filled in", async () => {
  const prices = { "250 g": 2, "500 g": 4, "750 g": 6, "1 kg": 8, "2 kg": 15 };
  const packs = lines(["shop", "pack", "week", "price"], 60, (i, next) => {
    const [pack, price] = Object.entries(prices)[i % 5];
    return [i % 2 ? "North" : "South", pack, Math.ceil(52 * next()), price + next() / 100];
  });
  const { shell, read } = folderWith({ "packs.csv": packs });
  shell("rbf train packs.csv --trainer regularized --out model.json");
  const { page } = await open(KMEANS);
  await upload(page, "model.json", read("model.json"));
  await page.getByText("Showing the saved model").waitFor();

  const table = "shop,pack,week\nSouth,250 g,10\nSouth,500 g,10\nSouth,750 g,\nEast,750 g,10\n";
  await openTable(page, "new.csv", table);
  await page.getByText("Download Predictions to apply it").waitFor();
  const { rows, notes } = await expectPredictionsOfCommand(page, table);
  expect(rows.map((row) => Math.round(row.split(",")[3]))).toEqual([2, 4, 6, 6]);
  expect(notes).toMatch(/unseen.*"East"[^]*empty cell of "week"/);

  await openTable(page, "priced.csv", "shop,pack,week,price\nSouth,250 g,9,2\nNorth,750 g,9,6\n");
  expect(await reading(page, "training-error")).toBeLessThan(0.05);
});

test("predictions keep the file's own cells and every row, after an edit too", async () => {
  const comma = (value) => value.toFixed(1).replace(".", ",");
  const order = (i, next) => [
    `90071992547409930${10 + i}`,
    "00501",
    `${i}%`,
    `$${comma(9 * i + next())}`,
  ];
  const orders = lines(["order_id", "zip", "discount", "price"], 40, order, ";");
  const { page } = await open(KMEANS);
  await openTable(page, "orders.csv", orders);
  await field(page, "Data", "Role of zip").selectOption("ignore");
  await finished(page);
  await page.getByRole("application").press("Enter");
  await button(page, "Restore data").waitFor();
  await finished(page);
  const { rows } = await expectPredictionsOfCommand(page, orders);
  expect(rows.map((row) => row.replace(/;[^;]*$/, ""))).toEqual(orders.trim().split("\n").slice(1));
});

test("rows given three times are tested as the command tests them, never on a twin", async () => {
  const [header, ...noise] = lines(["a", "b", "y"], 60, (_, next) => [
    next(),
    next(),
    next(),
  ]).split(/^/m);
  const thrice = [header, ...noise, ...noise, ...noise].join("");
  const { page } = await open("#trainer=exact&trainer.kernel=linear");
  await openTable(page, "thrice.csv", thrice);
  // Noise cannot be predicted better than its standard deviation, 0.29; a twin would give 0.
  expect(await reading(page, "test-error")).toBeGreaterThan(0.25);
  const { stdout } = folderWith({ "thrice.csv": thrice }).shell(
    "rbf train thrice.csv --trainer exact --kernel linear --hold-out --json",
  );
  expect(await reading(page, "test-error")).toBeCloseTo(JSON.parse(stdout).unseen.metrics.rmse, 3);
  const trained = (await download(page, "Training rows")).trim().split("\n").slice(1);
  expect([trained.length, new Set(trained).size]).toEqual([144, 48]);
});

test("the code that the page writes reads the rows as the page read them", async () => {
  const stores = lines(["id", "store", "area", "price"], 100, (i, next) => {
    const area = 100 * next();
    return [i + 1, [21, 3, 40][i % 3], i === 7 ? -9 : area, 3 * area + [90, 10, 50][i % 3]];
  });
  const { page } = await open(KMEANS);
  await openTable(page, "store.csv", stores);
  await setReadOption(page, "text", "store");
  await setReadOption(page, "missing", "-9,99");
  expect(await page.locator(".roles small").allTextContents()).toEqual([
    "left out",
    "text",
    "number",
  ]);
  const here = folderWith({ "store.csv": stores });
  await expectCodeRepeatsRun(page, here);
});

test("edited rows are handed over with their units, codes and labels", async () => {
  const parcels = lines(["id", "mass", "depth", "zone"], 30, (i, next) => {
    const mass = next();
    return [i + 1, `${mass} kg`, i === 7 ? -9 : next(), mass > 0.5 ? 1 : 2];
  });
  const { page } = await open(KMEANS);
  await openTable(page, "parcels.csv", parcels);
  await setReadOption(page, "text", "zone");
  await setReadOption(page, "missing", "-9");
  await page.getByRole("application").press("Enter");
  await page.getByText("Download the training rows").waitFor();
  await finished(page);
  await expectCodeRepeatsRun(page, folderWith({}));
});

const TENT = "#data=bumps&data.samples=12&trainer=exact&trainer.kernel=tent";

test("a run with a hosted site's plugin is repeated with that site's file", async () => {
  const { page } = await open(TENT, { plugins: PLUGINS });
  await finished(page);
  const link = page.getByRole("link", { name: "this site's plugins" });
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  const files = { [file.suggestedFilename()]: await readFile(await file.path()) };
  await expectCodeRepeatsRun(page, folderWith(files));
});

test("a run with the command's plugins is repeated with the files that it was given", async () => {
  const here = folderWith({
    "my tent.mjs": PLUGINS,
    "other.mjs": 'export const plugin = { name: "other" };',
  });
  const flags = ["--port", "0", "--plugin", "my tent.mjs", "--plugin", "./other.mjs"];
  const server = spawn(process.execPath, [RBF, "playground", ...flags], { cwd: here.folder });
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, "data"));
  const plugins = await (await fetch(`${url}plugins.js`)).text();
  const { page } = await open(TENT, { plugins });
  await finished(page);
  await expectCodeRepeatsRun(page, here);
});

test("the options chosen for a file come back with that file, and with no other", async () => {
  const commas = "x;y\n1;1,926\n2;2,150\n3;3,875\n";
  const { page } = await open("#trainer=exact");
  await upload(page, "data.csv", commas);
  await button(page, "data.csv").waitFor();
  await setReadOption(page, "decimal", ",");
  const link = `${new URL(page.url()).hash}&trainer.bounds=0,2`;
  const reopened = async (table) => {
    const { page: fresh } = await open(link);
    await fresh.getByText("Open the file again").waitFor();
    await openTable(fresh, "data.csv", table);
    const rows = await download(fresh, "Training rows");
    return [rows, await field(fresh, "Trainer", "bounds").inputValue()];
  };
  const rows = "x,y\n1,1.926\n2,2.15\n3,3.875\n";
  expect(await reopened(commas)).toEqual([rows, "0,2"]);
  expect(await reopened("x,y\n1,1.926\n2,2.150\n3,3.875\n")).toEqual([rows, ""]);
});

test("a last column that is no target is not replaced by a guess", async () => {
  const { page } = await open("#trainer=exact");
  await upload(page, "plots.csv", "rain,crop,id\n1,2,1\n2,5,2\n4,3,3\n");
  await page.getByRole("alert").getByText('"id", looks like an identifier').waitFor();
  await field(page, "Data", "Target").selectOption("crop");
  await page.getByRole("img", { name: "crop against rain" }).waitFor();
});

test("there is no model to download while the one on show is of earlier settings", async () => {
  const { page } = await open("#trainer=exact", { plugins: PLUGINS });
  await openTable(page, "plots.csv", "rain,sun,crop\n1,7,2\n2,3,5\n4,4,3\n5,1,1\n");
  const enabled = () => page.locator(".downloads button:enabled").allInnerTexts();
  expect(await enabled()).toHaveLength(5);

  await page.getByText("More options").click();
  await field(page, "Trainer", "seed").fill("none");
  await page.getByText("Training cannot go on").waitFor();
  expect((await enabled()).join().trim()).toBe("Training rows");
  await field(page, "Trainer", "seed").fill("");
  await finished(page);

  await field(page, "Data", "Target").selectOption("sun");
  expect(await download(page, "Predictions")).toMatch(/^rain,sun,crop,predicted_sun\n/);
  await field(page, "Trainer", "Trainer").selectOption("stubborn");
  await field(page, "Trainer", "grit").waitFor();
  expect((await enabled()).join().trim()).toBe("Training rows");
});

test("a rare class's score comes with that of the majority class, here and in the command", async () => {
  const table = lines(["a", "fraud"], 200, (i, next) => [next(), i % 10 ? "no" : "yes"]);
  const { page } = await open(KMEANS);
  await openTable(page, "fraud.csv", table);
  // The one input tells nothing, so the model does just what the baseline does.
  const error = await page.getByTestId("test-error").textContent();
  expect(await page.getByTestId("baseline").textContent()).toContain(`class: ${error} error`);
  const { shell } = folderWith({ "fraud.csv": table });
  for (const line of [
    "train fraud.csv --trainer kmeans --out model.json",
    "evaluate model.json fraud.csv",
  ])
    expect(shell(`rbf ${line}`).stdout).toMatch(/accuracy +majority baseline +wrong\n.*% +90% /);
});
