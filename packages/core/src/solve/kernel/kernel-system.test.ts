import { describe, expect, test } from "vitest";
import { createMatrix, sliceRows } from "../../base/matrix.js";
import { complete } from "../../base/steps.js";
import { createWorkspace, withWorkspace } from "../../engine/lending.js";
import { activationMatrix } from "../../kernels/activations.js";
import { bindKernel } from "../../kernels/bind.js";
import { BlockDiagonal } from "../../linalg/block-diagonal.js";
import { multiply } from "../../linalg/multiply.js";
import { directSolver } from "./direct-solver.js";
import { kernelEquations, offTail, systemProduct } from "./kernel-equations.js";
import { solveKernelSystem } from "./kernel-system.js";
import { lowRankSolver } from "./low-rank-solver.js";
import { tailBasis } from "./tail-basis.js";
import { randomMatrix } from "../../linalg/random.fixture.js";

const largestGap = (a, b) =>
  a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);

function equationsOn(workspace, x, settings = {}) {
  const weights = randomMatrix(x.rows, 1, 4).data.map((value) => 0.5 + Math.abs(value));
  const kernel = bindKernel("gaussian", x.columns);
  const system = { kernel, width: 1.5, smoothing: 0.01, ...settings };
  return { ...kernelEquations(workspace, { x, weights }, system), x, weights, kernel };
}

test.each([
  [1, 1],
  [7, 2],
  [133, 1],
  [1001, 3],
  [803, 9],
])("the product with %i rows and %i vectors is the whole matrix's", (rows, columns) => {
  withWorkspace((workspace) => {
    const equations = equationsOn(workspace, randomMatrix(rows, 5, 1));
    const { x, kernel, weights } = equations;
    const vectors = randomMatrix(rows, columns, 2);
    const matrix = activationMatrix(workspace, x, { kernel, centers: x, widths: 1.5 });
    weights.forEach((weight, i) => (matrix.data[i * (rows + 1)] += 0.01 / weight));
    const product = complete(systemProduct(equations, vectors));
    expect(largestGap(product.data, multiply(workspace, matrix, vectors).data)).toBeLessThan(1e-12);
  });
});

describe("the low-rank solver", () => {
  const withStrays = (x) => {
    // A tight, distant cluster, which a sample of the rows would miss.
    for (let at = 0; at < 5 * x.columns; at++) x.data[x.data.length - 1 - at] = 40 + at / 1000;
    return x;
  };

  test.each([
    ["no tail", -1, {}],
    ["a linear tail", 1, {}],
    ["so much smoothing that it needs no features", -1, { smoothing: 1000 }],
  ])("agrees with a factorization, with %s", (_, degree, settings) => {
    withWorkspace((workspace) => {
      const equations = equationsOn(workspace, withStrays(randomMatrix(1500, 2, 1)), settings);
      const { basis } = tailBasis(workspace, equations.x, degree);
      const targets = offTail(workspace, basis, randomMatrix(1500, 2, 2));
      const [quick, direct] = [
        lowRankSolver(equations, basis, 1e-11),
        directSolver(equations, basis, { singleBelow: () => 0 }),
      ].map(complete);
      const [found, wanted] = [quick, direct].map((solver) => complete(solver.solve(targets)).data);
      expect(largestGap(found, wanted)).toBeLessThan(1e-6);
      const [rough, exact] = [quick, direct].map((solver) => {
        const corner = new BlockDiagonal(workspace, 200);
        complete(solver.addInverse(corner));
        return corner.diagonal;
      });
      expect(
        largestGap(
          rough.map((value, i) => value / exact[i] - 1),
          Array(200).fill(0),
        ),
      ).toBeLessThan(0.05);
    });
  });

  test("declines a narrow kernel", () => {
    withWorkspace((workspace) => {
      const equations = equationsOn(workspace, randomMatrix(1500, 2, 1), { width: 0.02 });
      expect(complete(lowRankSolver(equations, createMatrix(0, 1500), 1e-9))).toBeUndefined();
    });
  });
});

test("a large smoothed system has one solution on any number of threads, and it holds", () => {
  const x = randomMatrix(3001, 3, 1);
  const y = createMatrix(x.rows, 1).data.map((_, i) => Math.sin(x.data[3 * i] + x.data[3 * i + 1]));
  const system = { kernel: bindKernel("gaussian", 3), width: 2, smoothing: 0.01, degree: -1 };
  const [alone, shared] = [1, 3].map((threads) => {
    const workspace = createWorkspace(threads);
    const { network } = complete(
      solveKernelSystem(workspace, { x, y: createMatrix(x.rows, 1, y) }, system),
    );
    workspace.crew?.stop();
    return network.weights;
  });
  expect(shared).toEqual(alone);
  withWorkspace((workspace) => {
    const top = activationMatrix(workspace, sliceRows(x, 0, 50), {
      ...system,
      centers: x,
      widths: 2,
    });
    const fitted = multiply(workspace, top, createMatrix(x.rows, 1, alone)).data;
    expect(
      largestGap(
        fitted.map((value, i) => value + 0.01 * alone[i]),
        y,
      ),
    ).toBeLessThan(1e-7);
  });
});
