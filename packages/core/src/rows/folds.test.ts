import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import { dealFolds } from "./folds.js";

test("folds part the rows, keep each group whole, and leave something to fit", () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 40 }),
      fc.double({ min: 1.01, max: 12, noNaN: true }),
      (count, folds) => {
        const groupOf = range(3 * count - 1).map((row) => row % count);
        const dealt = [...dealFolds({ count, groupOf }, folds, createRandom(count))];
        expect(dealt.flatMap(({ held }) => [...held]).sort((a, b) => a - b)).toEqual([
          ...range(groupOf.length),
        ]);
        for (const { held, fitted } of dealt) {
          expect(held.length * fitted.length).toBeGreaterThan(0);
          expect(fitted.some((row) => held.some((other) => groupOf[other] === groupOf[row]))).toBe(
            false,
          );
        }
      },
    ),
    { seed: 1 },
  ));

test("the first of 1 / share folds holds that share, with its part of each class", () => {
  const labels = Array.from(range(100), (row) => row < 20);
  const [{ held }] = dealFolds({ count: 100, groupOf: range(100) }, 2.5, createRandom(1), labels);
  expect([held.length, held.filter((row) => labels[row]).length]).toEqual([40, 8]);
});
