import { train } from "@rbf/core";
import { describe, expect, test } from "vitest";
import cases from "./fixtures/awkward-inputs.json";
import { exact, patches, regularized } from "./index.js";

const revive = (value) =>
  Array.isArray(value) ? value.map(revive) : value === "NaN" ? NaN : value;

describe.each([
  [exact, "exact"],
  [regularized, "regularized"],
  [patches, "exact"],
])("$0.name on awkward inputs", (trainer, listedAs) => {
  test.each(cases.filter(({ trainers }) => trainers.includes(listedAs)))("$name", (given) => {
    const predict = () =>
      train(trainer, { x: revive(given.x), y: revive(given.y) }).predict(given.query);
    if (given.refuse) {
      // The message must give the same facts in the same order.
      const facts = given.refuse.match(/\d+|targets?|inputs?|rows?|model|not a number/g);
      expect(predict).toThrow(new RegExp(facts.join(".*")));
      return;
    }
    const errors = Array.from(predict(), (value, i) => value - given.truth[i]);
    expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(given.maxRmse);
  });
});
