import { createRandom } from "@rbf/core";
import {
  bindKernel,
  complete,
  createMatrix,
  meanSquare,
  pickRows,
  sliceRows,
  subtract,
} from "@rbf/core/fitting";
import { evaluatePredictor, withWorkspace } from "@rbf/core/internal";
import { direct, iterative, localTest, reduced, stoppingFor } from "./methods.js";
import { solve } from "./solve.js";
import { lossOf } from "./system.js";
import { expect, test } from "vitest";

const NOISE = 0.1;

/** Two noisy waves on a square that is `span` widths across, with uneven weights. */
function withSystem(rows, span, settings, work) {
  const random = createRandom(5);
  const x = createMatrix(rows, 2).data.map(() => random.uniform(0, span));
  const truth = createMatrix(
    rows,
    2,
    x.map((value, at) => Math.sin(value + x[at ^ 1] * (at % 2))),
  );
  const weights = new Float64Array(rows).map(() => random.uniform(0.5, 1.5));
  const y = { ...truth, data: truth.data.map((value) => value + NOISE * random.normal()) };
  const usual = {
    kernel: bindKernel("matern32", 2),
    smoothing: 0.05,
    keepsSmoothing: true,
    effort: 1,
  };
  return withWorkspace((workspace) => {
    const system = {
      x: createMatrix(rows, 2, x),
      y,
      weights,
      workspace,
      random,
      ...usual,
      ...settings,
    };
    const outputs = ({ predictor }) =>
      evaluatePredictor(workspace, predictor, sliceRows(system.x, 0, 500));
    return work(system, outputs, sliceRows(truth, 0, 500));
  });
}

const gap = (a, b) => Math.sqrt(meanSquare(subtract(a, b)));

test("conjugate gradients reach the direct solution, and a leave-one-out error no lower than its", () =>
  withSystem(900, 7, {}, (system, outputs) => {
    const exact = complete(direct(system));
    const found = complete(
      iterative(system, complete(localTest(system)), stoppingFor(system, 1e-8)),
    );
    expect(gap(outputs(found), outputs(exact))).toBeLessThan(1e-3);
    const ratio = lossOf(system, found) / lossOf(system, exact);
    expect(ratio).toBeGreaterThan(0.99);
    expect(ratio).toBeLessThan(1.05);
  }));

test("an unfinished solve claims no smaller error on held-out rows than it makes on its own", () =>
  withSystem(900, 7, { smoothing: 1e-4 }, (system) => {
    const stopping = { tolerance: 0, mostSteps: 1 };
    const found = complete(iterative(system, complete(localTest(system)), stopping));
    const [x, y] = [system.x, system.y].map((all) => pickRows(all, found.rows));
    const fitted = evaluatePredictor(system.workspace, found.predictor, x);
    const [own, held] = [fitted, found.heldOut.outputs].map((outputs) => subtract(outputs, y).data);
    // The ridge adds a little to a row's own error.
    const flattered = held.filter((error, at) => Math.abs(error) < Math.abs(own[at]) - 0.02);
    expect(flattered.length / held.length).toBeLessThan(0.01);
  }));

test("a reduced fit matches the direct one with a fraction of its units", () =>
  withSystem(1000, 3, { kernel: bindKernel("gaussian", 2) }, (system, outputs) => {
    const exact = complete(direct(system));
    const found = complete(reduced(system, 400));
    expect(found.predictor.units).toBeLessThanOrEqual(100);
    expect(gap(outputs(found), outputs(exact))).toBeLessThan(0.05 * NOISE);
    expect(gap(found.heldOut.outputs, exact.heldOut.outputs)).toBeLessThan(0.1 * NOISE);
  }));

/** The system with each cell of a grid, one width across, as a group. */
function inCells(system) {
  const { data, rows } = system.x;
  const cellOf = (_, i) => 100 * Math.floor(data[2 * i]) + Math.floor(data[2 * i + 1]);
  return { ...system, groups: Int32Array.from({ length: rows }, cellOf) };
}

test("a reduced fit and the stencils hold out whole groups, as the direct solution does", () =>
  withSystem(1200, 7, { kernel: bindKernel("matern52", 2) }, (given) => {
    const system = inCells(given);
    const exact = complete(direct(system));
    const beside = lossOf(system, { ...exact, heldOut: { outputs: exact.heldOut.besideOutputs } });
    expect(lossOf(system, exact)).toBeGreaterThan(1.3 * beside);
    for (const found of [complete(reduced(system, 600)), complete(localTest(system))]) {
      expect(found.heldOut.isByGroup).toBe(true);
      const ratio = Math.sqrt(lossOf(system, found) / lossOf(system, exact));
      expect(ratio).toBeGreaterThan(0.9);
      expect(ratio).toBeLessThan(1.2);
    }
  }));

test("large groups are thinned for the test, but all their rows are fitted", () =>
  withSystem(6000, 3, { kernel: bindKernel("gaussian", 2) }, (system, outputs) => {
    const fit = (given) => complete(reduced({ ...given, random: createRandom(1) }, 100));
    const grouped = fit(inCells(system));
    expect(grouped.rows.length).toBeLessThan(4100);
    expect(gap(outputs(grouped), outputs(fit(system)))).toBeLessThan(0.02 * NOISE);
  }));

test("places far from the rows inflate the stencils' errors, as they do the direct solution's", () =>
  withSystem(600, 7, {}, (given) => {
    const places = createMatrix(2, 2, Float64Array.of(3, 7.8, -0.8, 4));
    const system = { ...inCells(given), places };
    const [exact, local] = [direct, localTest].map((of) => complete(of(system)).heldOut.inflation);
    expect(exact).toBeGreaterThan(1.2);
    expect(local / exact).toBeCloseTo(1, 1);
  }));

test("rows past the sample still improve a reduced fit", () =>
  withSystem(60_000, 2, { kernel: bindKernel("gaussian", 2) }, (system, outputs, truth) => {
    const found = complete(reduced(system, 40));
    // Least squares leaves NOISE √(units / rows): 0.0026 with all the rows, 0.0125 with the sample.
    expect(gap(outputs(found), truth)).toBeLessThan(0.004);
  }));

test.each([
  ["reduced", 4000, 3],
  ["iterative", 2500, 30],
  ["patches", 11_000, 60],
])("it takes the %s method for %i rows that span %i widths", (method, rows, span) =>
  withSystem(rows, span, { effort: 0.1 }, (system, outputs, truth) => {
    const solved = complete(solve(system));
    expect(solved.method).toBe(method);
    expect(gap(outputs(solved), truth)).toBeLessThan(NOISE);
  }),
);
