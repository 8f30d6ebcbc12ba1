import { Matrix as Dense, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { randomMatrix } from "../../linalg/random.fixture.js";
import { columnOf, createMatrix, range, rowOf, subtract, toRows } from "../../base/matrix.js";
import { pickSamples } from "../../base/samples.js";
import { complete } from "../../base/steps.js";
import { withWorkspace } from "../../engine/lending.js";
import { bindKernel } from "../../kernels/bind.js";
import { kernelValue } from "../../kernels/programs.js";
import { evaluateNetwork } from "../../network/evaluate.js";
import { tailMatrix } from "../../network/polynomial.js";
import { FactoredSystem } from "./factored-system.js";
import { solveKernelSystem } from "./kernel-system.js";

const ROWS = 40;
const samples = {
  x: randomMatrix(ROWS, 2, 1),
  y: randomMatrix(ROWS, 2, 2),
  weights: randomMatrix(ROWS, 1, 3).data.map((value) => 0.5 + Math.abs(value)),
};
const systems = [
  ["matern32", -1, "cholesky"],
  ["thin-plate", 1, "cholesky"],
  ["cubic", 2, "qr"],
].map(([name, degree, method]) => [
  { kernel: bindKernel(name, 2), width: 1, smoothing: 0.05, degree },
  method,
]);

/** From the whole bordered matrix. */
function krigingVariance({ x, weights }, { kernel, smoothing, degree }, query) {
  const all = [...toRows(x), query];
  const terms = toRows(
    tailMatrix(createMatrix(all.length, 2, Float64Array.from(all.flat())), degree),
  );
  const against = (i) => [
    ...all
      .slice(0, -1)
      .map(
        (p, j) =>
          kernelValue(kernel, (p[0] - all[i][0]) ** 2 + (p[1] - all[i][1]) ** 2) +
          (i === j ? smoothing / weights[i] : 0),
      ),
    ...terms[i],
  ];
  const border = terms[0].map((_, p) => [
    ...terms.slice(0, -1).map((row) => row[p]),
    ...terms[0].map(() => 0),
  ]);
  const right = Dense.columnVector(against(x.rows));
  return (
    kernel.atZero -
    right.dot(solve(new Dense([...Array.from(range(x.rows), against), ...border]), right))
  );
}

test.each(systems)(
  "held-out errors and variances are those of a fit without the set %#",
  (settings, method) =>
    withWorkspace((workspace) => {
      const system = complete(FactoredSystem.factor(workspace, samples, settings, method));
      const sizes = [1, 5, 2, 1];
      const { errors, variances } = complete(
        system.heldOut(complete(system.solve(samples.y)), 9, sizes),
      );
      let start = ROWS - 9;
      for (const size of sizes) {
        const rest = pickSamples(
          samples,
          range(ROWS).filter((row) => row < start || row >= start + size),
        );
        const { network } = complete(solveKernelSystem(workspace, rest, settings));
        const wanted = subtract(samples.y, evaluateNetwork(workspace, network, samples.x));
        for (let row = start, i = start - (ROWS - 9); row < start + size; row++, i++) {
          expect(errors.data[2 * i + 1]).toBeCloseTo(wanted.data[2 * row + 1], 7);
          const noise = settings.smoothing / samples.weights[row];
          expect(variances[i]).toBeCloseTo(
            krigingVariance(rest, settings, [...rowOf(samples.x, row)]) + noise,
            7,
          );
        }
        start += size;
      }
    }),
);

test.each(systems)("the variance at a query is kriging's %#", (settings, method) =>
  withWorkspace((workspace) => {
    const queries = randomMatrix(5, 2, 9);
    const system = complete(FactoredSystem.factor(workspace, samples, settings, method));
    complete(system.variance(queries)).forEach((variance, i) =>
      expect(variance).toBeCloseTo(krigingVariance(samples, settings, [...rowOf(queries, i)]), 7),
    );
  }),
);

test("a set without which the tail is not determined has no errors, and release frees all", () =>
  withWorkspace((workspace) => {
    const mark = workspace.mark();
    const system = complete(FactoredSystem.factor(workspace, samples, systems[1][0], "cholesky"));
    const { errors } = complete(
      system.heldOut(complete(system.solve(samples.y)), ROWS, [2, ROWS - 2]),
    );
    expect(Array.from(columnOf(errors, 0), Number.isNaN)).toEqual(
      Array.from(range(ROWS), (row) => row >= 2),
    );
    system.release();
    expect(workspace.mark()).toBe(mark);
  }));
