import { createRandom, describeUnits, evaluate, train } from "@rbf/core";
import { franke, hermite, moons } from "@rbf/datasets";
import { exact, grnn, patches, regularized } from "@rbf/train-exact";
import { kmeans } from "@rbf/train-kmeans";
import { describe, expect, test } from "vitest";
import { forecastFigure, modelFigure, suitableFigures } from "./index.js";

const labeled = (figure, label) => figure.marks.find((mark) => mark.label === label);

/** The even-odd rule, by counting the edges that a ray to the right crosses. */
function contains({ rings }, [x, y]) {
  const crossings = rings.flatMap((ring) =>
    ring.filter(([x0, y0], i) => {
      const [x1, y1] = ring.at(i - 1);
      return y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
    }),
  );
  return crossings.length % 2 === 1;
}

function pointsIn({ x, y }, count) {
  const random = createRandom(3);
  return Array.from({ length: count }, () => [
    random.uniform(...x.span),
    random.uniform(...y.span),
  ]);
}

const shops = Array.from({ length: 60 }, (_, i) => {
  const [area, age, town] = [i, (i * 7) % 13, ["Ayr", "Ely", "Rye"][i % 3]];
  return { age, town, area, sales: 2 * area + 30 * (i % 3), staff: age };
});

describe("the fit of one input", () => {
  const { x, y } = hermite();
  const data = { x: x.map(([at]) => 1000 + 50 * at), y: y.map((value) => 7 * value - 3) };
  const model = train(kmeans, data, { units: 8, uncertainty: true });
  const figure = modelFigure("fit", model, data, { level: 0.8 });

  test("shows the model's predictions and interval, and the data", () => {
    const [line, band] = [labeled(figure, "Fit"), labeled(figure, "80% interval")];
    const { prediction, lower, upper } = model.predictInterval(line.x, { level: 0.8 });
    expect([line.y, band.low, band.high]).toEqual([prediction, lower, upper]);
    expect([...labeled(figure, "Data").y]).toEqual(data.y);
  });

  test.each([
    ["a plain network", model],
    ["a normalized network", train(grnn, hermite({ samples: 30 }))],
    ["weighted, normalized units", train(grnn, { x: [0, 1, 1, 1, 2, 3], y: [0, 1, 2, 3, 5, 1] })],
  ])("has bumps that add up to the curve, less a constant, for %s", (_, fitted) => {
    const bumps = modelFigure("fit", fitted).strip.marks.filter(({ kind }) => kind === "line");
    expect(bumps).toHaveLength(fitted.report.units);
    const rest = fitted
      .predict(bumps[0].x)
      .map((value, i) => value - bumps.reduce((sum, bump) => sum + bump.y[i], 0));
    expect(Math.max(...rest) - Math.min(...rest)).toBeLessThan(1e-6);
  });

  test("of patches has no units to show", () => {
    expect(modelFigure("fit", train(patches, hermite({ samples: 300 }))).strip).toBeUndefined();
  });
});

describe("a map", () => {
  test("has contours that enclose the points predicted above them", () => {
    const { x, y } = franke();
    const model = train(exact, {
      x: x.map(([east, north]) => [5e5 + 900 * east, 4e6 + 600 * north]),
      y,
    });
    const figure = modelFigure("map", model);
    const regions = figure.marks.filter(({ value }) => value !== undefined);
    expect(regions.length).toBeGreaterThan(7);
    for (const point of pointsIn(figure, 200)) {
      const predicted = model.predictOne(point);
      for (const region of regions.filter(({ value }) => Math.abs(value - predicted) > 2e-3))
        expect(contains(region, point)).toBe(predicted > region.value);
    }
  });

  test("of classes has regions that agree with predict", () => {
    const model = train(regularized, moons());
    const figure = modelFigure("map", model);
    const wrong = pointsIn(figure, 400).filter(
      (point) => !contains(labeled(figure, model.predictOne(point)), point),
    );
    expect(wrong.length).toBeLessThanOrEqual(1);
  });

  test("rings each Gaussian where it has half its height", () => {
    const model = train(kmeans, franke(), { units: 6 });
    const rings = modelFigure("map", model).marks.find(({ kind }) => kind === "units");
    describeUnits(model).forEach(({ center, widths }, unit) => {
      expect([rings.x[unit], rings.y[unit]]).toEqual(center);
      expect(rings.yRadii[unit] / widths[1]).toBeCloseTo(Math.sqrt(Math.LN2), 3);
    });
  });

  test("fades the corner that has no data", () => {
    const x = franke({ samples: 400 }).x.filter(([a, b]) => a + b < 1);
    const figure = modelFigure("map", train(exact, { x, y: x.map(([a]) => a) }));
    const veil = labeled(figure, "Far from the data");
    expect([contains(veil, [0.85, 0.85]), contains(veil, [0.3, 0.3])]).toEqual([true, false]);
  });
});

describe("a slice", () => {
  const data = { rows: shops, target: ["sales", "staff"] };
  const model = train(regularized, data);

  test("follows the input that matters most to the chosen target", () => {
    expect(modelFigure("slice", model).x.label).toBe("area");
    expect(modelFigure("slice", model, data, { target: "Staff" }).x.label).toBe("age");
  });

  test("holds the other inputs where it is told to", () => {
    const figure = modelFigure("slice", model, undefined, {
      inputs: ["area"],
      at: { town: "rye", age: 4 },
    });
    const line = labeled(figure, "Fit");
    expect(figure.note).toBe("At age = 4, town = Rye");
    expect(line.y[99]).toBeCloseTo(
      model.predictOne({ area: line.x[99], town: "Rye", age: 4 })[0],
      8,
    );
  });

  test("is otherwise held at a row of the data", () => {
    const [, age, town] = /^At age = (\d+), town = (\w+)$/.exec(
      modelFigure("slice", model, data).note,
    );
    expect(shops).toContainEqual(expect.objectContaining({ age: Number(age), town }));
  });

  test("along a category has a bar for each level", () => {
    const figure = modelFigure("slice", model, data, { inputs: ["town"], at: { area: 9, age: 4 } });
    const bars = figure.marks.filter(({ kind }) => kind === "line");
    expect(bars).toHaveLength(3);
    figure.x.levels.forEach((town, i) =>
      expect(bars[i].y[0]).toBeCloseTo(model.predictOne({ area: 9, town, age: 4 })[0], 8),
    );
  });

  test.each([
    ["slice", { inputs: ["aera"] }, /Did you mean "area"/],
    ["slice", { at: { town: "Hull" } }, /"town" has no category "Hull"/],
    ["slice", { at: { age: "old" } }, /"age".*old/],
    ["map", { inputs: ["town", "area"] }, /is a category/],
    ["map", { inputs: ["area", "area"] }, /two different inputs/],
    ["confusion", {}, /predicts classes. Choose from: predicted/],
    ["residual", {}, /Did you mean "residuals"/],
  ])("%s with %j is refused with a remedy", (kind, options, message) => {
    expect(() => modelFigure(kind, model, data, options)).toThrow(message);
  });
});

describe("figures of errors", () => {
  test("residuals are actual less predicted", () => {
    const data = hermite();
    const model = train(kmeans, data, { units: 4 });
    const figure = modelFigure("residuals", model, data);
    expect(labeled(figure, "Data").y).toEqual(
      model.predict(data.x).map((value, i) => data.y[i] - value),
    );
    expect(figure.note).toContain(`RMSE ${Number(evaluate(model, data).rmse.toPrecision(3))}`);
  });

  test("the confusion matrix has a row for a class that the model never saw", () => {
    const model = train(exact, { x: [0, 1, 2, 3], y: ["a", "a", "b", "b"] });
    const figure = modelFigure("confusion", model, { x: [0, 1, 3, 3], y: ["a", "b", "b", "c"] });
    expect(figure.y.levels).toEqual(["a", "b", "c"]);
    expect(figure.marks[0].counts).toEqual([
      [1, 0, 0],
      [1, 1, 0],
      [0, 1, 0],
    ]);
  });

  test("are not offered without data", () => {
    const model = train(exact, franke({ samples: 20 }));
    expect(suitableFigures(model, false)).toEqual(["map", "slice", "deviation"]);
  });
});

describe("the deviation", () => {
  test("of two inputs has contours that enclose the points above them", () => {
    const data = franke({ samples: 30 });
    const model = train(exact, data, { uncertainty: true });
    const figure = modelFigure("deviation", model, data);
    const region = figure.marks.filter(({ value }) => value !== undefined)[4];
    const points = pointsIn(figure, 200);
    const deviations = model.predictDeviation(points);
    const wrong = points.filter(
      (point, i) => contains(region, point) !== deviations[i] > region.value,
    );
    expect(wrong.length).toBeLessThan(5);
    expect(data.x.filter((row) => contains(region, row))).toEqual([]);
  });

  test("along one input is the model's own, and classes have none", () => {
    const model = train(regularized, hermite());
    const line = labeled(modelFigure("deviation", model), "Deviation");
    expect(line.y).toEqual(model.predictDeviation(line.x));
    expect(suitableFigures(train(regularized, moons()), true)).not.toContain("deviation");
  });
});

describe("a forecast", () => {
  test("continues from the last value of the history", () => {
    const figure = forecastFigure({
      history: [1, 2, 3],
      forecast: [4, 5],
      low: [3, 3],
      high: [5, 7],
    });
    expect(labeled(figure, "Forecast")).toMatchObject({ x: [3, 4, 5], y: [3, 4, 5] });
    expect(labeled(figure, "Interval")).toMatchObject({ low: [3, 3, 3], high: [3, 5, 7] });
  });

  test("with too few times is refused", () => {
    expect(() => forecastFigure({ history: [1, 2], forecast: [3], times: [1, 2] })).toThrow(
      /Give 3/,
    );
  });
});

test("a map that runs far past its colors says how far", () => {
  const x = [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
    [0.5, 0.4],
  ];
  const data = { x, y: x.map(([a, b]) => a + b), targetNames: ["z"] };
  const model = train(exact, data, { kernel: "thin-plate" });
  const label = (options) => modelFigure("map", model, data, options).ramp.label;
  expect(label({})).toBe("z");
  expect(label({ spans: { x: [0.5, 4], y: [0.5, 3] } })).toBe("z (map: 1 to 7)");
});
