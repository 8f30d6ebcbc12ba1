import fc from "fast-check";
import { determinant, inverse, Matrix, pseudoInverse, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { createMatrix, transpose } from "../base/matrix.js";
import { complete } from "../base/steps.js";
import { withWorkspace } from "../engine/lending.js";
import {
  cholesky,
  choleskyWithJitter,
  inverseDiagonal,
  invertCholesky,
  logDeterminant,
  solveCholesky,
} from "./cholesky.js";
import { leastSquares } from "./least-squares.js";
import { multiply } from "./multiply.js";
import { rowSpace } from "./orthonormal.js";
import { fromOracle, largestDifference, randomMatrix, toOracle } from "./random.fixture.js";

const size = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 300 }));

test("products of any shape match ml-matrix", () => {
  const property = fc.property(
    size,
    size,
    size,
    fc.boolean(),
    fc.boolean(),
    fc.boolean(),
    (rows, depth, columns, transposeA, transposeB, single) => {
      const [a, b] = [randomMatrix(rows, depth, 1), randomMatrix(depth, columns, 2)];
      const expected = toOracle(a).mmul(toOracle(b)).mul(-2).to1DArray();
      withWorkspace((workspace) => {
        const options = { transposeA, transposeB, single, factor: -2 };
        const product = multiply(
          workspace,
          transposeA ? transpose(a) : a,
          transposeB ? transpose(b) : b,
          options,
        );
        expect(largestDifference(product.data, expected)).toBeLessThan(single ? 1e-3 : 1e-11);
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([1, 5, 128, 129, 290])("Cholesky solves and inverts a matrix of size %i", (rows) => {
  const root = toOracle(randomMatrix(rows, rows));
  const a = root.mmul(root.transpose()).div(rows).add(Matrix.eye(rows));
  const expected = inverse(a);
  withWorkspace((workspace) => {
    const upper = complete(cholesky(workspace, fromOracle(a)));
    for (const b of [randomMatrix(rows, 1), randomMatrix(rows, 19)]) {
      expect(
        largestDifference(
          solveCholesky(workspace, upper, b).data,
          expected.mmul(toOracle(b)).to1DArray(),
        ),
      ).toBeLessThan(1e-12);
    }
    expect(
      largestDifference(complete(invertCholesky(workspace, upper)).data, expected.to1DArray()),
    ).toBeLessThan(1e-12);
    expect(
      largestDifference(complete(inverseDiagonal(workspace, upper)), expected.diag()),
    ).toBeLessThan(1e-12);
    expect(logDeterminant(workspace, upper)).toBeCloseTo(Math.log(determinant(a)), 9);
  });
});

test("Cholesky turns down an indefinite matrix", () => {
  const matrix = createMatrix(2, 2, Float64Array.of(1, 2, 2, 1));
  expect(withWorkspace((workspace) => complete(cholesky(workspace, matrix)))).toBeUndefined();
});

const solveLeast = (a, b, ridge?) =>
  withWorkspace((workspace) => complete(leastSquares(workspace, a, b, ridge)));

test("least squares gives the pseudo-inverse's solution at any rank", () => {
  const small = fc.integer({ min: 1, max: 45 });
  const property = fc.property(small, small, small, (rows, columns, inner) => {
    const a = toOracle(randomMatrix(rows, inner, 3)).mmul(
      toOracle(randomMatrix(inner, columns, 4)),
    );
    const b = randomMatrix(rows, 2, 5);
    const { solution, rank } = solveLeast(fromOracle(a), b);
    expect(rank).toBe(Math.min(rows, columns, inner));
    expect(
      largestDifference(solution.data, pseudoInverse(a, 1e-12).mmul(toOracle(b)).to1DArray()),
    ).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test("least squares survives what the normal equations do not", () => {
  const [rows, columns] = [2500, 14];
  const a = createMatrix(
    rows,
    columns,
    Float64Array.from(
      { length: rows * columns },
      (_, i) => (Math.floor(i / columns) / rows) ** (i % columns),
    ),
  );
  const ones = Matrix.ones(columns, 1);
  const b = toOracle(a).mmul(ones);
  const normal = solve(toOracle(a).transpose().mmul(toOracle(a)), toOracle(a).transpose().mmul(b));
  expect(largestDifference(normal.to1DArray(), ones.to1DArray())).toBeGreaterThan(1e-2);
  expect(
    largestDifference(solveLeast(a, fromOracle(b)).solution.data, ones.to1DArray()),
  ).toBeLessThan(1e-5);
});

test("a ridge penalizes only the unknowns that it lists", () => {
  const [a, b] = [toOracle(randomMatrix(30, 3)), toOracle(randomMatrix(30, 1, 2))];
  const expected = solve(
    a
      .transpose()
      .mmul(a)
      .add(Matrix.diag([5, 7, 0])),
    a.transpose().mmul(b),
  );
  expect(
    largestDifference(
      solveLeast(fromOracle(a), fromOracle(b), [5, 7]).solution.data,
      expected.to1DArray(),
    ),
  ).toBeLessThan(1e-13);
});

test("a row space is orthonormal and reproduces its rows", () => {
  const a = toOracle(randomMatrix(20, 4)).mmul(toOracle(randomMatrix(4, 9, 2)));
  const basis = withWorkspace((workspace) =>
    toOracle(rowSpace(workspace, fromOracle(a), 1e-10).basis),
  );
  expect(
    largestDifference(basis.mmul(basis.transpose()).to1DArray(), Matrix.eye(4).to1DArray()),
  ).toBeLessThan(1e-14);
  expect(
    largestDifference(a.mmul(basis.transpose()).mmul(basis).to1DArray(), a.to1DArray()),
  ).toBeLessThan(1e-12);
});

test("Cholesky with jitter adds the least that works, and says how much", () =>
  withWorkspace((workspace) => {
    const factor = (corner) =>
      complete(
        choleskyWithJitter(workspace, () =>
          workspace.copy(createMatrix(2, 2, Float64Array.of(1, 1, 1, corner))),
        ),
      );
    expect([2, 1 - 1e-9].map((corner) => factor(corner).jitter)).toEqual([0, 1e-8]);
    expect(() => factor(-1)).toThrow("no solvable equations");
  }));
