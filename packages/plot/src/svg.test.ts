import { train } from "@rbf/core";
import { franke, hermite, moons } from "@rbf/datasets";
import { exact, regularized } from "@rbf/train-exact";
import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import fc from "fast-check";
import { expect, test } from "vitest";
import { linePath } from "./drawing/paths.js";
import { forecastFigure, htmlReport, modelFigure, suitableFigures, toSvg } from "./index.js";
import { layOut } from "./view.js";

const SHAPES = ["svg", "g", "path", "rect", "text"];
const parse = (markup, type = "image/svg+xml") =>
  new DOMParser({ onError: onWarningStopParsing }).parseFromString(markup, type);
const elements = (document, tag) => [...document.getElementsByTagName(tag)];
const texts = (document) => elements(document, "text").map((node) => node.textContent);

test("any name stays text in a well-formed file", () => {
  const pieces = fc.constantFrom(
    "<",
    ">",
    "&",
    '"',
    "'",
    "]]>",
    "\0",
    "\x1b",
    "é",
    "😀",
    "<b>",
    "a",
  );
  const property = fc.property(fc.string({ unit: pieces, minLength: 1, maxLength: 6 }), (name) => {
    const svg = toSvg(forecastFigure({ name, history: [1, 2], forecast: [3] }));
    // XML forbids both, though this parser lets them pass.
    expect(svg.trim()).not.toMatch(/\p{Cc}|\]\]>/u);
    const document = parse(svg.replaceAll("\ufffd", "?"));
    expect(texts(document)).toContain(name.replace(/\p{Cc}/gu, "?"));
    expect(SHAPES).toEqual(
      expect.arrayContaining([...new Set(elements(document, "*").map(({ tagName }) => tagName))]),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["a curve", hermite({ samples: 20 })],
  ["a surface with centers but no rings", franke({ samples: 50 })],
  ["classes", moons({ samples: 30 })],
])("every figure of %s is well-formed XML", (_, data) => {
  const model = train(regularized, data);
  for (const kind of suitableFigures(model, true)) {
    const figure = modelFigure(kind, model, data);
    expect(texts(parse(toSvg(figure)))).toContain(figure.title);
  }
});

test("the report keeps names and labels as text, and needs no other file", () => {
  const rows = Array.from({ length: 20 }, (_, i) => ({
    "<i>a</i>": i,
    "b & c]]>": i % 7,
    "</title>": i < 9 ? "<img>" : "<script>",
  }));
  const data = { rows, target: "</title>" };
  const model = train(regularized, data);
  const html = htmlReport(model, data);
  const page = parse(html, "text/html");
  expect(["i", "img", "script"].flatMap((tag) => elements(page, tag))).toEqual([]);
  expect(texts(page)).toEqual(expect.arrayContaining(["<i>a</i>", "b & c]]>", "<script>"]));
  expect(html.match(/role="img"/g)).toHaveLength(suitableFigures(model, true).length);
  expect(html).not.toMatch(/]]>|src=|url\(|href="(?!data:)/);
});

test.each([
  ["tiny units", 1e-14, 0],
  ["huge units", 1e20, 0],
  ["a large offset", 1e-3, 1e6],
])("ticks are distinct and every coordinate is finite for %s", (_, factor, offset) => {
  const { x, y } = hermite({ samples: 20 });
  const data = { x: x.map(([at]) => offset + factor * at), y: y.map((at) => offset + factor * at) };
  const model = train(exact, data);
  for (const kind of suitableFigures(model, true)) {
    const figure = modelFigure(kind, model, data);
    const { xTicks, main } = layOut(figure, { width: 700, height: 480 });
    for (const ticks of [xTicks, main.yTicks]) {
      expect(ticks.length).toBeGreaterThan(1);
      expect(new Set(ticks.map(({ text }) => text)).size).toBe(ticks.length);
    }
    expect(toSvg(figure)).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test.each([
  [
    "a constant target",
    {
      x: [
        [0, 0],
        [1, 0],
        [0, 1],
      ],
      y: [5, 5, 5],
    },
  ],
  [
    "a constant input",
    {
      x: [
        [0, 2],
        [1, 2],
        [2, 2],
      ],
      y: [0, 1, 0],
    },
  ],
  ["one row", { x: [3], y: [0] }],
  ["classes along one input", { x: [0, 1, 2, 3], y: ["a", "b", "b", "a"] }],
])("every figure of %s can be drawn", (_, data) => {
  const model = train(exact, data);
  expect(htmlReport(model, data)).not.toMatch(/NaN|Infinity|undefined/);
});

test("a hundred thousand rows make a small file that keeps the outlier", () => {
  const model = train(exact, { x: [0, 1], y: [0, 1] }, { kernel: "linear" });
  const x = Float64Array.from({ length: 100_000 }, (_, i) => i / 1e5);
  const y = x.map((at, i) => (i === 77_777 ? 3 : at + 0.05 * Math.sin(i)));
  const svg = toSvg(modelFigure("residuals", model, { x, y }));
  expect(svg.length).toBeLessThan(300_000);
  const heights = [...svg.matchAll(/M[\d.]+ ([\d.]+)m-1.5/g)].map((match) => Number(match[1]));
  expect(heights.filter((height) => height < 150)).toHaveLength(1);
});

test("a simplified line stays within a fraction of a pixel of every value", () => {
  const values = fc.array(fc.oneof(fc.constant(0), fc.integer({ min: -3, max: 3 })), {
    minLength: 3,
    maxLength: 300,
  });
  const property = fc.property(values, (turns) => {
    let [slope, height] = [0, 0];
    const history = turns.map((turn) => (height += slope += turn));
    const figure = forecastFigure({ history, forecast: history.slice(0, 30) });
    const { x, y } = layOut(figure, { width: 700, height: 500 }).main;
    const [line] = figure.marks;
    const drawn = linePath({ x, y }, line.x, line.y)
      .slice(1)
      .split("L")
      .map((pair) => pair.split(" ").map(Number));
    line.x.forEach((at, i) => {
      const end = Math.max(
        1,
        drawn.findIndex(([left]) => left >= x(at) - 0.06),
      );
      const [[x0, y0], [x1, y1]] = drawn.slice(end - 1);
      const distance =
        Math.abs((x1 - x0) * (y(line.y[i]) - y0) - (y1 - y0) * (x(at) - x0)) /
        Math.hypot(x1 - x0, y1 - y0);
      expect(distance).toBeLessThan(0.2);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a size or theme that cannot be drawn is refused", () => {
  const figure = forecastFigure({ history: [1], forecast: [2] });
  expect(() => toSvg(figure, { width: 10 })).toThrow(/Give 200 to/);
  expect(() => toSvg(figure, { theme: "sepia" })).toThrow(/"light" or "dark"/);
});

test("the report scores each target apart, and omits an input that was left out", () => {
  const rows = [0, 1, 2, 3].map((a) => ({ a, b: a % 2, site: "Ely", near: a, far: 2 * a }));
  const model = train(exact, { rows, target: ["near", "far"] });
  const shifted = rows.map((row) => ({ ...row, near: row.near + 1, far: row.far + 50 }));
  const html = htmlReport(model, { rows: shifted });
  expect(html).toContain("<dt>RMSE of near, data shown</dt><dd>1</dd>");
  expect(html).toContain("<dt>RMSE of far, data shown</dt><dd>50</dd>");
  expect(html).toContain("Inputs: a, b</p>");
  expect(html).not.toContain("site = ");
});
