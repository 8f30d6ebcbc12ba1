import { readTable } from "@rbf/datasets/read";
import { expect, test } from "vitest";
import { chooseColumns } from "./roles.js";

const { table } = await readTable('x,"a,b",Yield,id\n1,4,2.5,1\n2,4,3.5,2\n3,5,5.5,3\n');

test("the default target is the last column with no other role, and is never a guess", () => {
  expect(chooseColumns(table, { ignore: ["ID"] })).toEqual({ target: ["Yield"], ignore: ["id"] });
  expect(() => chooseColumns(table, { target: [] })).toThrow(
    expect.objectContaining({ option: "target", message: expect.stringMatching(/"id".*Yield/) }),
  );
});

test("a comma parts two names unless it is in one", () => {
  expect(chooseColumns(table, { target: ["x,yield"], inputs: ["a,b"] })).toMatchObject({
    target: ["x", "Yield"],
    inputs: ["a,b"],
  });
});

test("a column that is absent, or has two roles, is refused", () => {
  expect(() => chooseColumns(table, { target: ["x"], text: ["yeild"] })).toThrow(/"Yield"\?/);
  expect(() => chooseColumns(table, { target: ["x"], ignore: ["X"] })).toThrow(/"x" is in both/);
});

test("a GeoJSON property may be named by its path", () => {
  expect(chooseColumns(table, { target: ["properties.yield"] }).target).toEqual(["Yield"]);
});
