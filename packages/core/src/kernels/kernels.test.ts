import fc from "fast-check";
import { expect, test } from "vitest";
import { withWorkspace } from "../engine/lending.js";
import { applyKernel } from "./activations.js";
import { bindKernel } from "./bind.js";
import { kernels } from "./built-in.js";
import { valueAt } from "./formula.js";

const onEngine = (kernel, t, part = "value") =>
  withWorkspace((workspace) => {
    const values = workspace.vector(t.length);
    values.set(t);
    applyKernel(workspace, bindKernel(kernel, 3), values, values, part);
    return Array.from(values);
  });

const ofDistance = {
  gaussian: (r) => Math.exp(-r * r),
  "reflected-sigmoid": (r) => 1 / (1 + Math.exp(r * r)),
  "inverse-multiquadric": (r) => 1 / Math.hypot(1, r),
  multiquadric: (r) => -Math.hypot(1, r),
  "inverse-quadratic": (r) => 1 / (1 + r * r),
  linear: (r) => -r,
  cubic: (r) => r ** 3,
  quintic: (r) => -(r ** 5),
  "thin-plate": (r) => (r === 0 ? 0 : r * r * Math.log(r)),
  matern12: (r) => Math.exp(-r),
  matern32: (r) => (1 + Math.sqrt(3) * r) * Math.exp(-Math.sqrt(3) * r),
  matern52: (r) => (1 + Math.sqrt(5) * r + (5 * r * r) / 3) * Math.exp(-Math.sqrt(5) * r),
  wendland: (r) => Math.max(1 - r, 0) ** 4 * (4 * r + 1),
};

test("there are 13 built-in kernels", () => {
  expect(kernels.map(({ name }) => name)).toEqual(Object.keys(ofDistance));
});

test.each(Object.entries(ofDistance))(
  "%s and its slope match the closed form",
  (name, closedForm) => {
    const distances = [0, 1e-160, 1e-9, 0.01, 0.3, 0.99, 1.01, 2.5, 7, 30, 1e6];
    onEngine(
      name,
      distances.map((r) => r * r),
    ).forEach((value, i) => {
      const expected = closedForm(distances[i]);
      expect(Math.abs(value - expected)).toBeLessThanOrEqual(
        4e-15 * Math.max(Math.abs(expected), 1),
      );
    });
    const t = [0.01, 0.4, 0.9, 3, 2000];
    onEngine(name, t, "slope").forEach((slope, i) => {
      const step = 1e-6 * t[i];
      const expected =
        (closedForm(Math.sqrt(t[i] + step)) - closedForm(Math.sqrt(t[i] - step))) / (2 * step);
      expect(Math.abs(slope - expected)).toBeLessThan(1e-6 * Math.max(Math.abs(expected), 1));
    });
    expect(onEngine(name, [0], "slope")[0]).toSatisfy(Number.isFinite);
  },
);

test("exp and log are right to rounding over their whole range", () => {
  const t = Array.from({ length: 5001 }, (_, i) => (i / 5000) * 1008);
  onEngine({ name: "exp", formula: ["exp", ["add", "t", -299]] }, t).forEach((value, i) =>
    expect(Math.abs(value / Math.exp(t[i] - 299) - 1)).toBeLessThan(7e-16),
  );
  const wide = t.map((value) => Math.exp(1.4 * (value - 504)));
  onEngine({ name: "log", formula: ["log", "t"], atZero: 0 }, wide).forEach((value, i) =>
    expect(Math.abs(value - Math.log(wide[i]))).toBeLessThan(5e-16 * Math.max(Math.abs(value), 1)),
  );
  expect(onEngine({ name: "exp", formula: ["exp", "t"] }, [710, 1e300])).toEqual([
    Infinity,
    Infinity,
  ]);
  expect(onEngine("gaussian", [301, 1e300])).toEqual([0, 0]);
});

test("any formula compiles to what it says", () => {
  const { positive } = fc.letrec((tie) => ({
    positive: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc.constantFrom("t", "t", 0.5, 1, 3),
      fc.tuple(
        fc.constantFrom("add", "multiply", "divide", "max"),
        tie("positive"),
        tie("positive"),
      ),
      fc.tuple(fc.constant("power"), tie("positive"), fc.constantFrom(-1.5, -1, 0, 0.3, 2, 2.5)),
      tie("positive").map((term) => ["exp", ["divide", -1, ["add", 1, term]]]),
      tie("positive").map((term) => ["log", ["add", 2, ["sqrt", term]]]),
    ),
  }));
  const property = fc.property(positive, (formula) => {
    const t = [0.37, 1.3, 2.2];
    const kernel = { name: "random", formula, atZero: 0 };
    onEngine(kernel, t).forEach((value, i) =>
      expect(value / valueAt(formula, t[i])).toBeCloseTo(1, 10),
    );
    onEngine(kernel, t, "slope").forEach((slope, i) => {
      const [below, above] = [-1e-6, 1e-6].map((step) => valueAt(formula, t[i] + step));
      expect(Math.abs(slope - (above - below) / 2e-6)).toBeLessThan(
        1e-5 * (Math.abs(slope) + above),
      );
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a plain function works as a kernel, with or without its derivative", () => {
  const kernel = { name: "cosine", evaluate: Math.cos };
  expect(onEngine(kernel, [0, 1, 2])).toEqual([0, 1, 2].map(Math.cos));
  expect(onEngine(kernel, [2], "slope")[0]).toBeCloseTo(-Math.sin(2), 8);
  expect(onEngine({ ...kernel, derivative: (t) => -Math.sin(t) }, [2], "slope")).toEqual([
    -Math.sin(2),
  ]);
});

test("a name can set parameters", () => {
  expect(onEngine("inverse-multiquadric:exponent=1.3", [2])[0]).toBeCloseTo(3 ** -1.3, 14);
});

test.each([
  ["gausian", /Did you mean "gaussian"/],
  ["inverse-multiquadric:exponant=2", /Did you mean "exponent"/],
  ["inverse-multiquadric:exponent=-1", /greatest at t = 0/],
  [{ name: "k", formula: ["sin", "t"] }, /"sin" is not add/],
  [{ name: "k", formula: ["power", 2, "t"] }, /exponent depends on t/],
  [{ name: "k", formula: ["add", "t", "a"] }, /"a" is not one of/],
  [{ name: "k", formula: ["log", "t"] }, /atZero/],
  [{ name: "k" }, /needs a formula/],
])("kernel %j is refused with its remedy", (kernel, message) => {
  expect(() => bindKernel(kernel, 2)).toThrow(message);
});
