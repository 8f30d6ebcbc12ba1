import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { train } from "@rbf/core";
import { readTable } from "@rbf/datasets/read";
import { modelFigure } from "@rbf/plot";
import { exact } from "@rbf/train-exact";
import { beforeAll, expect, test } from "vitest";
import { cellsOf, createFolder, plane, planeCsv } from "../rbf.fixture.js";

const { rbf, write, read, path } = createFolder();
const hasGdal = !spawnSync("gdalinfo", ["--version"]).error;

beforeAll(async () => {
  write("plane.csv", planeCsv(40));
  const { table } = await readTable(planeCsv(40));
  const data = { rows: table, target: "height", inputs: ["north", "east"] };
  write("plane.json", JSON.stringify(train(exact, data)));
  rbf("grid plane.json --cell-size 5 --range east=100:140 north=500:520 --out plane.asc");
});

test("an ASCII grid runs east along its lines and starts in the north", () => {
  const lines = cellsOf(read("plane.asc"), " ");
  expect(Object.fromEntries(lines.slice(0, 5))).toEqual({
    ncols: "9",
    nrows: "5",
    xllcorner: "97.5",
    yllcorner: "497.5",
    cellsize: "5",
  });
  expect(Number(lines[6][0])).toBeCloseTo(plane(100, 520), 8);
  expect(Number(lines[10][8])).toBeCloseTo(plane(140, 500), 8);
});

test("--deviation fills an ASCII grid, and adds a column to grids and predictions", async () => {
  const { table } = await readTable(planeCsv(40));
  const rows = { rows: table, target: "height", inputs: ["east", "north"] };
  const model = train(exact, rows, { kernel: "linear", uncertainty: true });
  write("rough.json", JSON.stringify(model));
  const [expected] = model.predictDeviation([[100, 520]]);
  expect(expected).toBeGreaterThan(0);
  const grid = "grid rough.json --deviation --cell-size 20 --range east=100:140 north=500:520";
  expect(Number(cellsOf(rbf(`${grid} --format asc`).stdout, " ")[6][0])).toBe(expected);
  const predicted = rbf("predict rough.json - --deviation --json", "east,north\n100,520\n");
  const record = JSON.parse(predicted.stdout)[0];
  expect(record.deviation_height).toBe(expected);
  expect(JSON.parse(rbf(`${grid} --json`).stdout)).toContainEqual(record);
});

test.skipIf(!hasGdal)("GDAL finds the model's value at a coordinate", () => {
  const args = ["-geoloc", "-valonly", path("plane.asc"), "135", "505"];
  expect(Number(spawnSync("gdallocationinfo", args).stdout)).toBeCloseTo(plane(135, 505), 4);
});

test.each(["lat_dd,lon_dd", "northing_m,easting_m", "decimalLatitude,decimalLongitude"])(
  "a grid and a plot of %s run east, then north",
  async (pair) => {
    const [north, east] = pair.split(",");
    const { table } = await readTable(planeCsv(40).replace("east,north", `${east},${north}`));
    const model = train(exact, { rows: table, target: "height", inputs: [north, east] });
    write("named.json", JSON.stringify(model));
    const lines = cellsOf(rbf("grid named.json --cell-size 4 --format asc").stdout, " ");
    expect(lines.slice(2, 4).join()).toBe("xllcorner,98,yllcorner,498");
    expect(Number(lines.at(-1)![1])).toBeCloseTo(plane(104, 500), 8);
    expect(modelFigure("map", model)).toMatchObject({ x: { label: east }, y: { label: north } });
  },
);

test("a CSV grid holds the other inputs where it is told", () => {
  const [header, ...rows] = cellsOf(
    rbf("grid plane.json --at north=510 --range east=0:0.3 --size 4").stdout,
  );
  expect(header).toEqual(["east", "predicted_height"]);
  expect(rows.map(([east]) => east)).toEqual(["0", "0.1", "0.2", "0.3"]);
  expect(Number(rows[3][1])).toBeCloseTo(plane(0.3, 510), 6);
});

test("a grid past the limit is refused before it starts", () => {
  const { status, stderr } = rbf("grid plane.json --cell-size 0.0001");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/limit.*--cell-size/)]);
});

test("plot writes a figure or a report, as the name ends", () => {
  rbf("plot plane.json plane.csv --out map.svg");
  rbf("plot plane.json plane.csv --out report.html");
  expect(read("map.svg")).toMatch(/^(<\?xml.*\s*)?<svg[^]*east[^]*<\/svg>\s*$/);
  expect(read("report.html").match(/<svg/g)!.length).toBeGreaterThan(2);
});

test("saving a model that holds rows says so, and exporting it needs --include-rows", () => {
  const saved = rbf("train plane.csv --trainer regularized --out rows.json");
  expect(saved.stderr).toContain("holds training rows");
  expect(rbf("export rows.json --format js").stderr).toContain("Give --include-rows");
  expect(rbf("export rows.json --format js --include-rows").stdout).toContain("predict");
  const hidden = rbf("train plane.csv --trainer kmeans --hide-rows --out hidden.json");
  expect(hidden.stderr).not.toContain("holds training rows");
  expect(rbf("export hidden.json --format js").stdout).toContain("predict");
});

test("export writes a module that predicts", async () => {
  rbf("export plane.json --out plane.mjs");
  const { predict } = await import(pathToFileURL(path("plane.mjs")).href);
  expect(predict([510, 120])).toBeCloseTo(plane(120, 510), 8);
});
