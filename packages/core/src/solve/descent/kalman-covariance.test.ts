import fc from "fast-check";
import { Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { createRandom } from "../../base/random.js";
import { Covariance } from "./kalman-covariance.js";

const lowerTriangle = (matrix) => matrix.to2DArray().flatMap((row, i) => row.slice(0, i + 1));

test("any mix of measurements, additions and removals matches the dense Kalman formulas", () => {
  const steps = fc.array(fc.constantFrom("measure", "measure", "append", "remove", "loosen"), {
    minLength: 10,
    maxLength: 40,
  });
  const property = fc.property(steps, fc.nat(), (actions, seed) => {
    const random = createRandom(seed);
    const covariance = new Covariance();
    covariance.append(3, 1);
    let dense = Matrix.eye(3);
    for (const action of actions) {
      const size = dense.rows;
      if (action === "append") {
        const count = 1 + random.integer(4);
        covariance.append(count, 2);
        dense = Matrix.eye(size + count, size + count, 2).setSubMatrix(dense, 0, 0);
      } else if (action === "remove" && size > 2) {
        const start = random.integer(size - 1);
        covariance.remove(start, 2);
        const kept = [...Array(size).keys()].filter((i) => i < start || i >= start + 2);
        dense = dense.selection(kept, kept);
      } else if (action === "loosen") {
        covariance.loosen(0.1, 0.9);
        for (let i = 0; i < size; i++)
          if (dense.get(i, i) < 0.9) dense.set(i, i, dense.get(i, i) + 0.1);
      } else {
        const slopes = Float64Array.from({ length: size }, () => random.normal());
        const gain = new Float64Array(size);
        covariance.measure(slopes, 0.5, gain);
        const product = dense.mmul(Matrix.columnVector([...slopes]));
        const variance = 0.5 + product.dot(Matrix.columnVector([...slopes]));
        gain.forEach((value, i) => expect(value).toBeCloseTo(product.get(i, 0) / variance, 10));
        dense = dense.sub(product.mmul(product.transpose()).div(variance));
      }
    }
    const packed = covariance.packed();
    lowerTriangle(dense).forEach((value, i) => expect(packed[i]).toBeCloseTo(value, 10));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("covariances that crowd each other out of engine memory keep their values", () => {
  const size = 1000;
  const all = Array.from({ length: 6 }, () => new Covariance());
  const [slopes, gain] = [new Float64Array(size).fill(1), new Float64Array(size)];
  all.forEach((covariance, i) => covariance.append(size, i + 1));
  for (let round = 1; round <= 3; round++) {
    all.forEach((covariance, i) => {
      covariance.measure(slopes, 1, gain);
      expect(gain[size - 1]).toBeCloseTo((i + 1) / (1 + round * size * (i + 1)), 10);
    });
  }
});
