import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { loadModel, train } from "@rbf/core";
import { exact } from "@rbf/train-exact";
import { expect } from "vitest";
import { expectCodeRepeatsRun, folderWith } from "./command.fixture.js";
import { button, download, field, reading, test, upload, useBrowser } from "./session.fixture.js";
import { finished, placeOfPoint } from "./site.js";

const open = useBrowser();
const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const parseRows = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));
const rowsOf = async (page) => parseRows(await download(page, "Training rows"));

const TARGET = "<b>it's $yield</b>";
const harvest = [
  "Harvest of 2020",
  `rain;sun;${TARGET};plot`,
  ...Array.from({ length: 60 }, (_, i) =>
    [i / 4, (i * 7) % 11, i / 2 + 0.25, i % 5].join(";").replaceAll(".", ","),
  ),
].join("\r\n");

test("points can be dragged, added and deleted, and the fit follows", async () => {
  const { page } = await open("#data=bumps&data.samples=20&trainer=exact");
  await finished(page);
  const before = await rowsOf(page);
  const [x, y] = await placeOfPoint(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 200, { steps: 20 });
  await page.mouse.up();
  await page.mouse.click(x + 400, y - 250);
  await finished(page);

  const after = await rowsOf(page);
  const leftmost = before.findIndex(([at]) => before.every(([other]) => other >= at));
  expect(after).toHaveLength(21);
  expect(after[leftmost][1]).toBeGreaterThan(before[leftmost][1] + 1);
  const model = loadModel(await download(page, "Model"));
  for (const [at, value] of after) expect(model.predictOne([at])).toBeCloseTo(value, 5);

  await page.mouse.dblclick(x, y - 200);
  expect(await rowsOf(page)).toEqual(after.toSpliced(leftmost, 1));
  await button(page, "sinc").click();
  await button(page, "bumps").click();
  for (let i = 0; i < 3; i++) await button(page, "Undo").click();
  expect(await rowsOf(page)).toEqual(before);
});

test("the fit follows a point that never rests, with a trainer slower than the pointer", async () => {
  const plugins = `const options = { "~standard": { validate: (value) => ({ value }), jsonSchema: { input: () => ({}) } } };
    export default [{ name: "mine", trainers: [{ name: "slow", options, *fit({ x, y }) {
      for (const end = Date.now() + 60; Date.now() < end; ) yield;
      const none = new Float64Array();
      const kernel = { name: "flat", definiteness: "positive", minDegree: -1, atZero: 1, formula: 1 };
      return { kind: "network", kernel, units: 0, inputs: 1, outputs: 1, degree: 0, normalized: false,
        centers: none, widths: none, weights: none, tail: new Float64Array(1) };
    } }] }];`;
  const { page } = await open("#trainer=slow&trainer.uncertainty=false", { plugins });
  await finished(page);
  const [x, y] = await placeOfPoint(page);
  const before = await page.getByTestId("training-error").textContent();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 5);
  await page.getByRole("application").evaluate(
    (layer, [clientX, top]) => {
      const move = () =>
        new PointerEvent("pointermove", { clientX, clientY: top - 300 - (Date.now() % 20) });
      setInterval(() => layer.dispatchEvent(move()), 8);
    },
    [x, y],
  );
  await expect
    .poll(() => reading(page, "training-error"), { timeout: 30_000 })
    .toBeGreaterThan(Number(before) + 0.003);
});

test("on a phone, a tap adds a point of the chosen class and nothing overflows", async () => {
  const browsing = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const { page } = await open("#data=moons&data.samples=30&trainer=exact", { browsing });
  await finished(page);
  await page.getByLabel("of new points").selectOption("upper");
  await page.getByRole("application").tap({ position: { x: 4, y: 4 } });
  expect((await download(page, "Training rows")).trim().split("\n")[31]).toMatch(/,upper$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a dropped file is read and fitted, and the code shown repeats the run", async () => {
  const { page } = await open("#trainer=kmeans&trainer.units=6&trainer.seed=3");
  await finished(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "my harvest.csv"));
    return transfer;
  }, harvest);
  await page.locator(".page").dispatchEvent("drop", { dataTransfer });
  expect(await page.getByRole("group", { name: "How the file was read" }).textContent()).toMatch(
    /60 rows.*semicolons.*decimal commas.*line 2/,
  );
  await field(page, "Data", "Target").selectOption(TARGET);
  await field(page, "Data", "Role of plot").selectOption("ignore");
  await page.getByRole("img", { name: `${TARGET} over rain and sun` }).waitFor();
  await finished(page);
  expect(await reading(page, "test-error")).toBeLessThan(1);

  await page.getByLabel("Keep a fifth").uncheck();
  await finished(page);
  await expectCodeRepeatsRun(page, folderWith({ "my harvest.csv": harvest }));
});

test("a workbook is read, and a file with a mistyped number says where", async () => {
  const { page } = await open("#trainer=exact");
  await upload(page, "typo.csv", harvest.replace("2,5;4", "2,5x;4"));
  expect(await page.getByRole("region", { name: "Data" }).getByRole("alert").textContent()).toMatch(
    /"rain", line 13/i,
  );
  await upload(
    page,
    "book.xlsx",
    readFileSync(pathTo("../../../packages/datasets/src/read/fixtures/readings.xlsx")),
  );
  await page.getByText("sheet Readings").waitFor();
  await button(page, "table").click();
  expect(await page.locator("tbody tr").first().locator("td").allTextContents()).toEqual([
    "2021-03-04",
    "north",
    "-1.5",
    "true",
  ]);
});

test("the formats whose readers load on demand open in the page too", async () => {
  const csv = "café,y\n1,2\n2,5\n4,3\n";
  const { shell, folder } = folderWith({});
  shell("rbf dataset hermite --samples 7 --out rows.parquet");
  const files = [
    ["old.csv", Buffer.from(csv, "latin1"), /^café,y\n1,2\n/],
    ["packed.csv.gz", gzipSync(csv), /^café,y\n1,2\n/],
    ["rows.parquet", readFileSync(join(folder, "rows.parquet")), /^x,y\n(.+\n){7}$/],
  ];
  const { page } = await open("#trainer=exact");
  for (const [name, content, rows] of files) {
    await upload(page, name, content);
    await button(page, name).waitFor();
    expect(await download(page, "Training rows")).toMatch(rows);
  }
});

test("saving a model that holds rows says so, and its code needs Include rows", async () => {
  const { page } = await open("#trainer=regularized");
  await finished(page);
  await download(page, "Model");
  await page.getByRole("log").getByText("holds training rows").waitFor();
  await page.getByRole("button", { name: "Code", exact: true }).click();
  await page.getByRole("alert").getByText("holds training rows").waitFor();
  await page.getByLabel("Include rows").check();
  expect(await download(page, "Code")).toContain("predict");
});

test("a saved model opens, predicts a file with no target, and exports as code", async () => {
  const { page } = await open("#trainer=exact");
  await finished(page);
  await upload(page, "broken.json", '{"format":"rbf-model","version":1}');
  await page.getByRole("alert").getByText("damaged").waitFor();

  const model = train(exact, {
    x: [0, 1, 2, 4],
    y: [1, 3, 2, 0],
    inputNames: ["dose"],
    targetNames: ["effect"],
  });
  await upload(page, "model.rbf", model.toBytes());
  await page.getByRole("img", { name: "effect against dose" }).waitFor();
  await upload(page, "doses.csv", "dose\n0.5\n3\n");
  await page.getByText("2 rows").waitFor();
  const expected = [0.5, 3].map((dose) => [dose, expect.closeTo(model.predictOne([dose]), 12)]);
  expect(parseRows(await download(page, "Predictions"))).toEqual(expected);

  const { predict } = await import(
    `data:text/javascript,${encodeURIComponent(await download(page, "Code"))}`
  );
  expect(predict([3])).toBeCloseTo(expected[1][1].sample, 9);
});
