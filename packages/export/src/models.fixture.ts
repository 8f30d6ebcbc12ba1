// Models that between them use every transform and predictor, each with rows to try.
import { createRandom, kernels, loadModel, train } from "@rbf/core";
import { defineTrainer } from "@rbf/core/fitting";
import { exact, grnn, patches } from "@rbf/train-exact";

const random = createRandom(1);
const points = (length) =>
  Array.from({ length }, () => [random.uniform(10, 14), random.uniform(-3, 1)]);
const surface = ([a, b]) => Math.sin(a) * b + 5;
const [x, queries] = [points(25), points(6)];
const data = { x, y: x.map(surface) };

export const hostile = "a\"'\\ */ ??/ </script> ${x} \n#é😀\\";

const warped = defineTrainer({
  ...exact,
  *fit(problem, options) {
    const warp = (...spreads) => ({
      kind: "warp",
      offsets: Float64Array.from(spreads, () => 0.2),
      spreads: Float64Array.from(spreads),
    });
    const { predictor } = yield* exact.fit(problem, options);
    const limited = (...spreads) => ({
      ...warp(...spreads),
      limits: Float64Array.from(spreads, () => 0.4),
    });
    return {
      predictor,
      inputTransforms: [warp(0.7, 0), limited(0, 1)],
      targetTransforms: [warp(1.5), limited(1)],
    };
  },
});

const records = x.map(([a, b], i) => ({
  [hostile]: i % 3 ? hostile : "plain",
  hour: i,
  east: 25 * a - 200,
  north: 20 * b,
  fixed: 1,
  label: a > 12 ? hostile : "low",
}));
const many = points(700);
const smooth = { smoothing: 1e-2, width: 1.5, scale: "standard" };
const own = {
  name: "own",
  formula: [
    "multiply",
    ["power", ["add", 1, ["multiply", -1, "t"]], 3],
    ["divide", 1, ["add", 1, ["exp", "t"]]],
  ],
};

/** A column for each way in which a model remembers how its file was read. */
function notedTable() {
  const cycle = (...labels) => x.map((_, i) => labels[i % labels.length]);
  const [mass, depth] = [0, 1].map((j) => Float64Array.from(x, (point) => point[j]));
  const columns = [
    { name: "zone", type: "text", values: cycle("1", "2", "03", "NA"), missing: ["-999"] },
    { name: "gene", type: "text", values: cycle("AA", "Aa", "aa", "C3", "Bb"), verbatim: true },
    { name: "mass", type: "number", values: mass, unit: "kg", missing: ["-999", "n.d."] },
    { name: "cost", type: "number", values: depth, unit: "$" },
    { name: "y", type: "number", values: Float64Array.from(x, (_, i) => (i * i) % 7) },
  ];
  return { rows: x.length, columns };
}
export const noted = train(exact, { rows: notedTable(), target: "y" }, smooth);
const codeOf = (j, level) => noted.definition.columns[j].levels.indexOf(level);

/** `numbers` are the rows as C, GLSL and ONNX take them. */
export const cases = [
  ...kernels.map((kernel) => ({
    name: kernel.name,
    model: train(exact, data, { kernel, ...smooth }),
    rows: [x[0], ...queries],
  })),
  {
    name: "a user's kernel",
    model: train(exact, data, { kernel: own, ...smooth, smoothing: 1, width: 0.5 }),
    rows: [...queries, [40, 0]],
  },
  {
    name: "two targets and no tail",
    model: train(
      exact,
      { x, y: x.map(([a, b]) => [a * b, b]) },
      { kernel: "matern32", degree: -1, ...smooth },
    ),
    rows: queries,
  },
  { name: "warps and bounds", model: train(warped, data, { bounds: [4, 5.5] }), rows: queries },
  {
    name: "an angle and an amount, across the date line",
    model: train(
      exact,
      {
        x: x.map(([a, b]) => [a > 12 ? a - 192 : a + 168, b]),
        y: x.map(([a, b]) => [(90 * a) % 360, Math.max(Math.sin(2 * a) * b + 0.5, 0)]),
        inputNames: ["lon", "lat"],
        targetNames: ["wind", "rain"],
      },
      { periodic: { wind: 360 } },
    ),
    rows: points(20).map(([a, b], i) => [a - (i % 2 ? 192 : -168), b]),
  },
  {
    name: "a projection",
    model: train(exact, { x: x.map(([a, b]) => [a, b, a - b]), y: data.y }),
    rows: queries.map((row) => [...row, 13]),
  },
  {
    name: "a normalized network",
    model: train(grnn, { ...data, weights: data.y }, { width: 0.4 }),
    rows: [...queries, [30, 9]],
  },
  { name: "a constant", model: train(exact, { x: [[1, 2]], y: [3] }), rows: queries },
  {
    name: "patches",
    model: loadModel(train(patches, { x: many, y: many.map(surface) }).toBytes()),
    rows: [...queries, [14.5, 0], [14.7, -1], [20, 5]],
  },
  {
    name: "units, missing codes and categories that are alike",
    model: noted,
    rows: [
      [1, "Aa", "12 kg", "-$2"],
      ["2.0", "aa", -999, "$0.5"],
      [3, "\uff23\uff13", "-999.0", 0],
      ["NA", " bB", "n.d.", -1],
      [-999, "aA", "11kg", "-1"],
    ],
    numbers: [
      [codeOf(0, "1"), codeOf(1, "Aa"), 12, -2],
      [codeOf(0, "2"), codeOf(1, "aa"), -999, 0.5],
      [codeOf(0, "03"), codeOf(1, "C3"), -999, 0],
      [codeOf(0, "NA"), codeOf(1, "Bb"), -999, -1],
      [-1, -1, 11, -1],
    ],
  },
  {
    name: "a missing code among plain numbers",
    model: train(exact, { rows: notedTable(), target: "y", inputs: ["mass", "cost"] }, smooth),
    rows: [[-999, 0], ...queries],
  },
  {
    name: "a table with classes",
    model: train(
      exact,
      { rows: records, target: "label" },
      { periodic: { hour: 24 }, sphere: ["east", "north"], kernel: "gaussian", ...smooth },
    ),
    rows: [
      [hostile, 3, 100, -20, 1],
      [" PLAIN", -30, 60, 10, 1],
      ["unseen", 7, 140, 0, 2],
    ],
    numbers: [
      [0, 3, 100, -20, 1],
      [1, -30, 60, 10, 1],
      [-1, 7, 140, 0, 2],
    ],
  },
].map((given) => ({
  numbers: given.rows,
  expected: Array.from(given.model.outputs(given.rows).data),
  ...given,
}));
