// Files that earlier releases saved, with what they answered. Never regenerate them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadModel } from "./load.js";

const folder = new URL("fixtures/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder));
const near = (values) => values.map((value) => expect.closeTo(value, 7));

test.each(readdirSync(folder).filter((name) => name.endsWith(".json")))(
  "%s still answers as it did",
  (name) => {
    const { model: saved, queries, outputs, outside, trust } = JSON.parse(read(name).toString());
    const model = loadModel(saved);
    expect([...model.outputs(queries).data]).toEqual(near(outputs));
    expect(model.isOutside(queries)).toEqual(outside);
    const found = model.classes
      ? model.predictProbabilities(queries)
      : model.predictInterval(queries).upper;
    expect([...found].flat()).toEqual(near(trust));
  },
);

test("the binary form of version 1 holds the same model", () => {
  const { model } = JSON.parse(read("version-1-table.json").toString());
  expect(JSON.parse(JSON.stringify(loadModel(read("version-1-table.rbf"))))).toEqual(model);
});
