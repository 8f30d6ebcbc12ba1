import fc from "fast-check";
import { expect, test } from "vitest";
import { fromHash, opening, toHash } from "./settings.js";

test("any settings survive the address", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a&=#.%+ ?,é/".split("")), minLength: 1 });
  const texts = fc.dictionary(text, text, { noNullPrototype: true });
  const names = fc.array(text);
  const settings = fc.record(
    {
      data: text,
      dataOptions: texts,
      trainer: text,
      options: texts,
      target: names,
      ignore: names,
      along: names,
      holdOut: fc.boolean(),
    },
    { noNullPrototype: true },
  );
  const property = fc.property(settings, (given) => {
    expect(fromHash(new URL(toHash(given), "http://localhost").hash)).toEqual(given);
  });
  fc.assert(property, { seed: 1 });
});

test("an empty address gives the opening", () => {
  expect(fromHash("")).toEqual(opening);
});
