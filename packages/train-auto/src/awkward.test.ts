import { train } from "@rbf/core";
import { checkTrainer } from "@rbf/core/testing";
import { expect, test } from "vitest";
import cases from "../../train-exact/src/fixtures/awkward-inputs.json";
import { auto } from "./index.js";

const revive = (value) =>
  Array.isArray(value) ? value.map(revive) : value === "NaN" ? NaN : value;

test("it keeps the trainer contract", () => checkTrainer(auto));

test.each(cases.filter(({ trainers }) => trainers.includes("auto")))(
  "it fits or refuses the awkward case $name",
  ({ x, y, query, truth, maxRmse, refuse }) => {
    const predict = () => train(auto, { x: revive(x), y: revive(y) }).predict(query);
    if (refuse) {
      const facts = refuse.match(/\d+|targets?|inputs?|rows?|model|not a number/g);
      expect(predict).toThrow(new RegExp(facts.join(".*")));
    } else {
      const errors = Array.from(predict(), (value, i) => value - truth[i]);
      expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(maxRmse);
    }
  },
);
