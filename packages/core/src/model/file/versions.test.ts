// Files that earlier releases saved, with what they answered. Never regenerate them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadModel } from "./load.js";

const folder = new URL("fixtures/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder));
const near = (values) => values.map((value) => expect.closeTo(value, 7));

const filesOf = (ending) => readdirSync(folder).filter((name) => name.endsWith(ending));

test.each(filesOf(".json"))("%s still answers as it did", (name) => {
  const { model: saved, queries, ...answers } = JSON.parse(read(name).toString());
  const model = loadModel(saved);
  expect([...model.outputs(queries).data]).toEqual(near(answers.outputs));
  if (answers.predictions) expect(model.predict(queries)).toEqual(answers.predictions);
  if (!saved.uncertainty) return;
  expect(model.isOutside(queries)).toEqual(answers.outside);
  const found = model.classes
    ? model.predictProbabilities(queries)
    : model.predictInterval(queries).upper;
  expect([...found].flat()).toEqual(near(answers.trust));
});

test.each(filesOf(".rbf"))("%s holds the same model as its JSON form", (name) => {
  const { model } = JSON.parse(read(name.replace(".rbf", ".json")).toString());
  expect(JSON.parse(JSON.stringify(loadModel(read(name))))).toEqual(loadModel(model).toJSON());
});

test.each(filesOf(".json"))("%s is migrated whole, and opens again once saved", (name) => {
  const { model: saved, queries } = JSON.parse(read(name).toString());
  const model = loadModel(saved);
  const content = model.toJSON();
  expect(content.version).toBe(2);
  expect({ ...content, version: saved.version, checksum: saved.checksum }).toMatchObject(saved);
  expect(loadModel(model.toBytes()).outputs(queries)).toEqual(model.outputs(queries));
});

test("a changed number in a version 1 file is still caught", () => {
  const { model } = JSON.parse(read("version-1-table.json").toString());
  model.predictor.weights[0] += 1;
  expect(() => loadModel(model)).toThrow("checksum");
});

test("a Gaussian model gives the very bits that release 0.1.0 gave on Node 20", () => {
  const { model } = JSON.parse(read("version-1-normalized.json").toString());
  const inputs = model.columns.length;
  const data = Float64Array.from({ length: 500 * inputs }, (_, i) => (i % 997) / 499);
  const outputs = loadModel(model).outputs({ data, columns: inputs }).data;
  expect(createHash("md5").update(outputs).digest("hex")).toBe("48144256e933b19c45604193e19d802f");
});
