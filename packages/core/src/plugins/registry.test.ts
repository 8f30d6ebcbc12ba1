import { expect, test } from "vitest";
import * as z from "zod";
import { refusal } from "../testing/samples.fixture.js";
import { spline } from "../testing/spline.fixture.js";
import { createRegistry, loadDataset } from "./registry.js";

const cauchy = {
  name: "cauchy",
  formula: ["divide", 1, ["add", "soft", "t"]],
  parameters: { soft: 1 },
};
const blank = {
  name: "blank",
  options: z.object({ rows: z.int().min(1).default(3) }),
  load: ({ rows }) => ({ rows, columns: [] }),
};
const plugin = { name: "extras", kernels: [cauchy], trainers: [spline], datasets: [blank] };

test("a registry finds its plugins' objects and the built-in kernels, and no other's", () => {
  const registry = createRegistry([plugin, plugin]);
  expect([registry.trainers, registry.dataset("blank")]).toEqual([[spline], blank]);
  expect(registry.kernel("cauchy:soft=2").parameters).toEqual({ soft: 2 });
  expect(registry.kernel("gaussian").name).toBe("gaussian");
  expect(refusal(() => registry.trainer("splines")).message).toContain('Did you mean "spline"');
  expect(refusal(() => createRegistry().trainer("spline")).code).toBe("unknown-name");
});

test.each([
  [undefined, "has no name"],
  [{ name: "p", trainers: spline }, "must be a list"],
  [{ name: "p", trainers: [null] }, "needs a name"],
  [{ name: "p", trainers: [{ ...spline, options: {} }] }, "options schema"],
  [{ name: "p", kernels: [{ ...cauchy, name: "gaussian" }] }, 'already in "@rbf/core"'],
  [{ name: "p", kernels: [{ name: "k", formula: ["sin", "t"] }] }, '"sin"'],
])("a broken plugin is refused (%#)", (broken, words) => {
  const error = refusal(() => createRegistry([broken]));
  expect([error.code, error.message]).toEqual(["bad-plugin", expect.stringContaining(words)]);
});

test("a data set gets its defaults, and its options are checked", async () => {
  expect(await loadDataset(blank)).toMatchObject({ rows: 3 });
  await expect(loadDataset(blank, { rows: 0 })).rejects.toMatchObject({ option: "rows" });
});
