import fc from "fast-check";
import { expect, test } from "vitest";
import { isRbfError } from "../../base/errors.js";
import { refusal, sample, wave } from "../../testing/samples.fixture.js";
import { spline } from "../../testing/spline.fixture.js";
import { train } from "../../training/train.js";
import { packBytes } from "./bytes.js";
import { loadModel } from "./load.js";
import { describeUnits } from "../units.js";

const rows = sample(14, 4, wave).x.map(([a, b, c, d], i) => ({
  size: i === 3 ? null : a,
  hour: 24 * b,
  east: 360 * c,
  north: 80 * d,
  day: new Date(1e12 + 864e5 * i * i),
  site: ["north", "south"][i % 2],
  y: wave([a, b]),
  label: a > 0.5 ? "big" : "small",
}));
const options = { periodic: { hour: 24 }, sphere: ["east", "north"], kernel: "linear" };
const models = {
  numbers: train(
    spline,
    { rows, target: "y", ignore: ["label"] },
    { ...options, bounds: [-2, null] },
  ),
  classes: train(spline, { rows, target: "label", ignore: ["y"] }, options),
};
const queries = [...rows.slice(0, 4), { ...rows[0], size: 7, site: "west" }];

function answers(model) {
  return {
    predicted: model.predict(queries),
    one: model.predictOne(queries[1]),
    gradient: model.gradient(queries),
    outside: model.isOutside(queries),
    trust: model.classes ? model.predictProbabilities(queries) : model.predictInterval(queries),
    units: describeUnits(model),
  };
}

/** Damage, such as to a name, may pass, but it never gives NaN or a foreign error. */
function expectRefusedOrHarmless(saved, model) {
  let outputs;
  try {
    const loaded = loadModel(saved);
    outputs = loaded.outputs(queries).data;
    JSON.stringify(answers(loaded), (_, value) => (expect(value).not.toBeNaN(), value));
  } catch (error) {
    if (!isRbfError(error)) throw error;
    return;
  }
  expect(outputs).toHaveLength(model.outputs(queries).data.length);
  expect(outputs.every(Number.isFinite)).toBe(true);
}

function* places(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 3 : Infinity))
    yield* places(value[key], [...path, key]);
}

function changed(model, path, change) {
  const file = model.toJSON();
  const parent = path.slice(0, -1).reduce((value, key) => value[key], file);
  parent[path.at(-1)] = change(parent[path.at(-1)]);
  return file;
}

test.each(Object.entries(models))(
  "a model of %s gives the same bits from every form",
  (_, model) => {
    const [text, bytes] = [JSON.stringify(model), model.toBytes()];
    const shifted = Uint8Array.of(0, 0, 0, ...bytes).subarray(3);
    const forms = [
      text,
      `\uFEFF${text}\r\n`,
      JSON.parse(text),
      Buffer.from(text),
      bytes.buffer,
      shifted,
    ];
    for (const saved of forms) {
      const loaded = loadModel(saved);
      expect(answers(loaded)).toEqual(answers(model));
      expect(loaded.toJSON()).toEqual(JSON.parse(text));
    }
  },
);

test.each(Object.entries(models))("any changed number in a model of %s is caught", (_, model) => {
  const file = model.toJSON();
  const numbers = [...places(file)].filter(
    (path) => path[0] !== "report" && typeof path.reduce((at, key) => at[key], file) === "number",
  );
  expect(numbers.length).toBeGreaterThan(50);
  for (const path of numbers) {
    const { code } = refusal(() => loadModel(changed(model, path, (value) => value + 1)));
    expect(code).toBe(path[0] === "version" ? "newer-model" : "bad-model");
  }
});

test.each(Object.entries(models))("so is any changed text or flag in a model of %s", (_, model) => {
  const file = model.toJSON();
  const valueAt = (path) => path.reduce((at, key) => at[key], file);
  const paths = [...places(file)].filter(
    (path) => path[0] !== "report" && ["string", "boolean"].includes(typeof valueAt(path)),
  );
  expect(paths.map((path) => path.join("."))).toContain("predictor.normalized");
  for (const path of paths) {
    const edited = changed(model, path, (value) =>
      typeof value === "string" ? `${value}s` : !value,
    );
    expect(refusal(() => loadModel(edited)).code).toBe("bad-model");
  }
});

test("a kernel's formula cannot be swapped for another sound one", () => {
  const kernel = { name: "cauchy", formula: ["divide", 1, ["add", 1, "t"]] };
  const model = train(spline, sample(20, 1, wave), { kernel });
  const edited = changed(model, ["predictor", "kernel", "formula", 0], () => "multiply");
  expect(refusal(() => loadModel(edited))).toMatchObject({ code: "bad-model" });
  expect(() => loadModel(edited)).toThrow("checksum");
});

test("a store may reorder the keys, and the report may be edited", () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const file = JSON.parse(JSON.stringify(models.numbers), reversed);
  file.report.trainer = "ours";
  expect(answers(loadModel(file))).toEqual(answers(models.numbers));
});

test("two changed signs do not cancel in the checksum", () => {
  const flip = (weights) => weights.map((weight, i) => (i < 2 ? -weight : weight));
  const file = changed(models.numbers, ["predictor", "weights"], flip);
  expect(refusal(() => loadModel(file)).message).toContain("checksum");
});

test.each(Object.entries(models))("any value anywhere in a model of %s is survived", (_, model) => {
  const odd = fc.oneof(
    fc.constantFrom(undefined, null, [], {}, "", -1, 0, 1e308, 2 ** 31),
    fc.jsonValue(),
  );
  const property = fc.property(fc.constantFrom(...places(model.toJSON())), odd, (path, value) =>
    expectRefusedOrHarmless(
      changed(model, path, () => value),
      model,
    ),
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("bytes that are cut short are refused, and overwritten ones survived", () => {
  const bytes = models.numbers.toBytes();
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
    expect(refusal(() => loadModel(bytes.subarray(0, at))).code).toBe("bad-model");
    expectRefusedOrHarmless(bytes.with(at, byte), models.numbers);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a small file cannot claim the same values many times over", () => {
  const bytes = packBytes({ first: new Float64Array(4), again: { $float64: [0, 4] } });
  expect(refusal(() => loadModel(bytes)).message).toContain("out of place");
});

test.each([undefined, null, 7, "", "model.json", "{}", "[".repeat(1e5), {}, new Uint8Array(3)])(
  "what is no model at all is refused (%#)",
  (saved) => expect(refusal(() => loadModel(saved)).message).toContain("not a model file"),
);

test("the error names the damaged place", () => {
  const file = changed(models.numbers, ["predictor", "centers"], (centers) => centers.slice(1));
  expect(refusal(() => loadModel(file)).message).toContain("predictor.centers should be");
});

test("a formula kernel travels in the file, and a plain function must be given again", () => {
  const data = sample(20, 1, wave);
  const formula = { name: "cauchy", formula: ["divide", 1, ["add", 1, "t"]] };
  const portable = train(spline, data, { kernel: formula });
  expect(loadModel(JSON.stringify(portable)).predict(data.x)).toEqual(portable.predict(data.x));

  const kernel = { name: "cauchy", evaluate: (t) => 1 / (1 + t) };
  const model = train(spline, data, { kernel });
  expect(refusal(() => loadModel(model.toBytes())).message).toContain('"cauchy"');
  expect(loadModel(model.toBytes(), { kernels: [kernel] }).predict(data.x)).toEqual(
    model.predict(data.x),
  );
});
