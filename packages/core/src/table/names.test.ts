import { expect, test } from "vitest";
import { findName, matchColumns } from "./names.js";

const named = (...names) => names.map((name) => ({ name }));

test("a name is found exactly, then in any case and spacing, and never by guess", () => {
  const names = ["t", "T", "Wind  speed", "ab", "Ab"];
  expect(["T", " wind speed"].map((name) => findName(names, name, "input"))).toEqual([1, 2]);
  expect(() => findName(names, "AB", "input")).toThrow('could be "ab" or "Ab"');
  expect(() => findName(names, "wind sped", "input")).toThrow('no input "wind sped". Did you mean');
});

test("no column serves twice, and a unit in a name is set aside only where both have one", () => {
  expect(matchColumns(named("t", "T"), named("T"))).toEqual([-1, 0]);
  expect(matchColumns(named("a (kg)", "b (kg)", "c"), named("c (g)", "b", "A [g]"))).toEqual([
    2, -1, -1,
  ]);
  expect(matchColumns(named("t (min)"), named("t (max)", "t (mean)"))).toEqual([-1]);
  const known = [
    { name: "site (old)", type: "category" },
    { name: "mass (net)", unit: "kg" },
  ];
  expect(matchColumns(known, named("site (new)", "mass (gross)"))).toEqual([-1, -1]);
});
