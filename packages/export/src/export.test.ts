import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { train } from "@rbf/core";
import { EMPTY_TEXTS } from "@rbf/core/internal";
import { franke } from "@rbf/datasets";
import { exact, regularized } from "@rbf/train-exact";
import { ModelProtoSchema, ValueInfoProtoSchema } from "onnx-buf";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, test } from "vitest";
import { chromiumPath } from "../../../scripts/chromium.js";
import * as library from "./index.js";
import { cases, hostile, noted } from "./models.fixture.js";

const exportModel: typeof library.exportModel = (model, options) =>
  library.exportModel(model, { includeRows: true, ...options });

const folder = mkdtempSync(join(tmpdir(), "rbf-export-"));
afterAll(() => rmSync(folder, { recursive: true }));
const save = (name, text) => writeFileSync(join(folder, name), text);
const run = (program, ...parameters) =>
  execFileSync(program, parameters, { cwd: folder, encoding: "utf8" });

const onPath = (tool) =>
  spawnSync("sh", ["-c", `command -v ${tool}`], { encoding: "utf8" }).stdout?.trim();

/** The tool's path. Without the tool, the test says that it skipped; in CI it fails. */
function need(tool, skip, path = onPath(tool)) {
  skip(!path && !process.env.CI, `${tool} is not installed`);
  return path || tool;
}

function expectClose(actual, expected, tolerance) {
  expect(actual).toHaveLength(expected.length);
  expected.forEach((value, i) =>
    expect(Math.abs(actual[i] - value)).toBeLessThan(tolerance * Math.max(1, Math.abs(value))),
  );
}

/** Checks each case's `[predictions, outputs]`. */
function expectPredictions(results) {
  cases.forEach(({ model, rows, expected }, i) => {
    const [predictions, outputs] = results[i];
    expectClose(outputs.flat(), expected, 1e-10);
    if (model.classes) expect(predictions).toEqual(model.predict(rows));
    else expectClose(predictions.flat(), expected, 1e-10);
    if (!model.classes)
      expectClose(
        rows.flatMap((row) => model.predictOne(row)),
        expected,
        1e-10,
      );
  });
}

const dated = train(exact, {
  rows: [1, 2, 5, 9].map((day) => ({ when: `2020-01-0${day}`, size: day ** 0.5, y: day * day })),
  target: "y",
});
const records = [
  { when: "2020-01-03T12:00:00", size: null },
  { when: "2020-01-04T01:00:00+02:00", size: "2" },
  ...[" ", ...EMPTY_TEXTS].map((size) => ({ when: "2020-01-06", size })),
];

test("JavaScript predicts as the model does", () => {
  [...cases, { model: dated }].forEach(({ model }, i) =>
    save(`model${i}.mjs`, exportModel(model, { format: "js" })),
  );
  const rows = [...cases.map((given) => [given.rows, given.numbers]), [records, []]];
  save(
    "main.mjs",
    `console.log(JSON.stringify(await Promise.all(${JSON.stringify(rows)}.map(async ([rows, numbers], i) => {
    const { predict, evaluate } = await import("./model" + i + ".mjs");
    return [rows.map(predict), numbers.map(evaluate)];
  }))));`,
  );
  const results = JSON.parse(run(process.execPath, "main.mjs"));
  expectPredictions(results);
  expectClose(results.at(-1)[0], dated.predict(records), 1e-10);
  expect(exportModel(cases.at(-1).model, { format: "js" })).not.toContain("</script>");
});

test("Python predicts as the model does", ({ skip }) => {
  const python = need("python3", skip);
  [...cases, { model: dated }].forEach(({ model }, i) =>
    save(`model${i}.py`, exportModel(model, { format: "python" })),
  );
  save(
    "rows.json",
    JSON.stringify([...cases.map((given) => [given.rows, given.numbers]), [records, []]]),
  );
  const program = `
import importlib, json
modules = [(importlib.import_module(f"model{i}"), *rows) for i, rows in enumerate(json.load(open("rows.json", encoding="utf8")))]
print(json.dumps([[list(map(m.predict, rows)), list(map(m.evaluate, numbers))] for m, rows, numbers in modules]))`;
  const results = JSON.parse(run(python, "-c", program));
  expectPredictions(results);
  expectClose(results.at(-1)[0], dated.predict(records), 1e-10);
});

const row = { zone: "1", gene: "AA", mass: 12, cost: 0 };
const unreadable = [
  ...["12 g", "12 lb", "0x10", "1,5"].map((mass) => [noted, { ...row, mass }]),
  [noted, { ...row, cost: "€2" }],
  [dated, { when: "03/04/2020", size: 1 }],
];

test("JavaScript refuses the cells that the model refuses", async () => {
  for (const [model, record] of unreadable) {
    const code = encodeURIComponent(exportModel(model, { format: "js" }));
    const { predict } = await import(`data:text/javascript,${code}`);
    expect(() => model.predictOne(record)).toThrow(/Column/);
    expect(() => predict(record)).toThrow(RangeError);
  }
});

test("Python refuses them too, and takes the 1.0 that pandas makes of a category", ({ skip }) => {
  save("noted.py", exportModel(noted, { format: "python" }));
  save("dated.py", exportModel(dated, { format: "python" }));
  const records = unreadable.map(([model, record]) => [model === noted, record]);
  save("unreadable.json", JSON.stringify(records));
  const program = `
import dated, json, noted
for is_noted, record in json.load(open("unreadable.json", encoding="utf8")):
    try: print((noted if is_noted else dated).predict(record))
    except ValueError: pass
for zone in 1.0, 3.0, -999.0, float("nan"): print(noted.predict({**${JSON.stringify(row)}, "zone": zone}))`;
  const found = run(need("python3", skip), "-c", program).trim().split("\n");
  const wanted = noted.predict(["1", "03", null, null].map((zone) => ({ ...row, zone })));
  expectClose(found, wanted, 1e-10);
  expect(new Set(wanted).size).toBe(3);
});

test.for([
  ["float64", "double", 1e-10],
  ["float32", "float", 1e-3],
])(
  "C in %s has no warnings and predicts as the model does",
  ([precision, real, tolerance], { skip }) => {
    const compiler = need("cc", skip);
    const calls = cases.flatMap(({ numbers }, i) =>
      numbers.map(
        (row) =>
          `m${i}_predict((${real}[]){${row.join()}}, out); for (int o = 0; o < M${i}_OUTPUTS; o++) printf("%.17g ", (double)out[o]);`,
      ),
    );
    const last = cases.length - 1;
    save(
      "main.c",
      `#include <stdio.h>
    ${cases.map(({ model }, i) => exportModel(model, { format: "c", precision, prefix: `m${i}` })).join("\n")}
    int main(void) {
      ${real} out[2];
      ${calls.join("\n")}
      printf("|%s|%s", m${last}_input_names[0], m${last}_classes[m${last}_classify((${real}[]){${cases[last].numbers[2].join()}})]);
    }`,
    );
    run(
      compiler,
      "-std=c99",
      "-pedantic",
      "-Wall",
      "-Wextra",
      "-Wdouble-promotion",
      "-Werror",
      "main.c",
      "-o",
      "main",
      "-lm",
    );
    const [numbers, name, label] = run("./main").split("|");
    expectClose(
      numbers.trim().split(" ").map(Number),
      cases.flatMap(({ expected }) => expected),
      tolerance,
    );
    expect([name, label]).toEqual([hostile, cases[last].model.predictOne(cases[last].rows[2])]);
  },
);

// A thermistor's table, by the Steinhart-Hart equation. Its smooth curve gets very wide units.
const ohms = [32650, 19900, 12490, 8057, 5327, 3603, 2488, 1752, 1258, 918, 680];
const celsius = (ohm) =>
  1 / (1.129e-3 + 2.341e-4 * Math.log(ohm) + 8.775e-8 * Math.log(ohm) ** 3) - 273.15;
const thermistor = train(
  exact,
  { x: ohms.map(Math.log), y: ohms.map(celsius) },
  { kernel: "gaussian", width: 3 },
);

test("a model whose weights cancel is refitted for float32, and says so", ({ skip }) => {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const code = exportModel(thermistor, { format: "c", precision: "float32", onNotice });
  expect(notices).toEqual([expect.stringMatching(/^Refitted for float32/)]);
  expect(code).toContain(notices[0]);
  save(
    "refit.c",
    `${code}#include <stdio.h>
    int main(void) {
      for (int ohm = 680; ohm <= 32650; ohm += 10) {
        float row = logf(ohm), out;
        rbf_predict(&row, &out);
        printf("%.9g ", out);
      }
    }`,
  );
  run(need("cc", skip), "refit.c", "-o", "refit", "-lm");
  const found = run("./refit").trim().split(" ");
  const errors = found.map((value, i) => Math.abs(value - celsius(680 + 10 * i)));
  expect(found).toHaveLength(3198);
  expect(Math.max(...errors)).toBeLessThan(0.02);
});

test("C in float64 does not compile where a double has 32 bits", ({ skip }) => {
  save("float.h", "#define DBL_MANT_DIG 24\n");
  save("narrow.c", exportModel(thermistor, { format: "c" }));
  const { stderr } = spawnSync(need("cc", skip), ["-I.", "-c", "narrow.c"], { cwd: folder });
  expect(String(stderr)).toMatch(/error.*--precision float32/);
});

const networks = cases.filter(({ name }) => name !== "patches");

test("GLSL compiles in WebGL 2 and predicts as the model does", async ({ skip }) => {
  const shaders = networks.map(({ model, numbers }) => {
    const [inputs, outputs] = [numbers[0].length, (model.classes ?? model.targetNames).length];
    const source = `#version 300 es
      ${exportModel(model, { format: "glsl" })}
      uniform float row[${inputs}];
      out vec2 result;
      void main() { float y[${outputs}]; rbf_predict(row, y); result = vec2(y[0], y[${outputs - 1}]); }`;
    return { source, numbers, outputs };
  });
  const browser = await chromium.launch({
    executablePath: need("chromium", skip, chromiumPath),
    args: ["--enable-unsafe-swiftshader"],
  });
  try {
    const results = await (await browser.newPage()).evaluate(runShaders, shaders);
    networks.forEach(({ expected }, i) => expectClose(results[i], expected, 2e-3));
  } finally {
    await browser.close();
  }
});

/** Runs in the page: each row is one vertex, whose result transform feedback reads back. */
function runShaders(shaders) {
  const gl = document.createElement("canvas").getContext("webgl2");
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, 8, gl.DYNAMIC_READ);
  return shaders.map(({ source, numbers, outputs }) => {
    const program = gl.createProgram();
    for (const [type, text] of [
      [gl.VERTEX_SHADER, source],
      [gl.FRAGMENT_SHADER, "#version 300 es\nvoid main() {}"],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
        throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
    }
    gl.transformFeedbackVaryings(program, ["result"], gl.SEPARATE_ATTRIBS);
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.enable(gl.RASTERIZER_DISCARD);
    return numbers.flatMap((row) => {
      gl.uniform1fv(gl.getUniformLocation(program, "row"), row);
      gl.beginTransformFeedback(gl.POINTS);
      gl.drawArrays(gl.POINTS, 0, 1);
      gl.endTransformFeedback();
      const result = new Float32Array(2);
      gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, result);
      return Array.from(result.subarray(0, outputs));
    });
  });
}

describe.each([
  ["float64", Float64Array, 1e-10],
  ["float32", Float32Array, 1e-3],
])("ONNX in %s", (precision, Values, tolerance) => {
  test.each(networks)(
    "predicts as the model does with $name",
    async ({ model, rows, numbers, expected }) => {
      env.wasm.numThreads = 1;
      const session = await InferenceSession.create(
        exportModel(model, { format: "onnx", precision }),
      );
      const results = await session.run({
        inputs: new Tensor(Values.from(numbers.flat()), [rows.length, numbers[0].length]),
      });
      expectClose(results.outputs.data, expected, tolerance);
      if (model.classes)
        expect(Array.from(results.class.data, (index) => model.classes[Number(index)])).toEqual(
          model.predict(rows),
        );
    },
  );
});

test("ONNX makes no tensor of rows × units × inputs", async () => {
  const { model, numbers } = cases[0];
  const file = fromBinary(ModelProtoSchema, exportModel(model, { format: "onnx" }));
  file.graph.output = file.graph.node.map(({ output: [name] }) =>
    create(ValueInfoProtoSchema, { name }),
  );
  const session = await InferenceSession.create(toBinary(ModelProtoSchema, file));
  const inputs = new Tensor(Float64Array.from(numbers.flat()), [numbers.length, 2]);
  const sizes = Object.values(await session.run({ inputs })).map(({ size }) => size);
  expect(Math.max(...sizes)).toBe(numbers.length * model.network.units);
});

test("a model that holds rows needs includeRows, unless its purpose is to reproduce them", () => {
  const data = franke({ samples: 30 });
  const holding = train(regularized, data);
  const unasked = (model) => library.exportModel(model, { format: "js" });
  expect(() => unasked(holding)).toThrow(/holds training rows.*includeRows/);
  expect(exportModel(holding, { format: "js", includeRows: true })).toContain("predict");
  expect(unasked(train(exact, data))).toContain("predict");
});

test("what a format cannot hold is refused by name", () => {
  const data = franke({ samples: 60 });
  const refusal = (model, options, message) =>
    expect(() => exportModel(model, options)).toThrow(message);
  const { model: blended } = cases.find(({ name }) => name === "patches");
  refusal(blended, { format: "onnx" }, /onnx cannot hold a model made of patches/);
  refusal(blended, { format: "glsl" }, /glsl cannot hold a model made of patches/);
  refusal(
    train(exact, data, { kernel: { name: "mine", evaluate: (t) => 1 / (1 + t) } }),
    { format: "c" },
    /kernel "mine"/,
  );
  refusal(blended, { format: "pyton" }, /Did you mean "python"/);
  refusal(blended, { format: "c", prefix: "a;b" }, /cannot start a name/);

  const mapped = train(exact, { x: data.x.map(([a, b]) => [100 * a, 5e6 + 100 * b]), y: data.y });
  refusal(mapped, { format: "glsl" }, /cannot resolve input "x1".*steps of 0.5/);
  const delicate = train(exact, data, { kernel: "gaussian", width: 0.7 });
  refusal(delicate, { format: "onnx", precision: "float32" }, /cannot reproduce this model/);
});
