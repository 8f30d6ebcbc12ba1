import { Matrix as Dense, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { randomMatrix } from "../../linalg/random.fixture.js";
import { createMatrix, range, toRows } from "../../base/matrix.js";
import { pickSamples, sliceSamples } from "../../base/samples.js";
import { complete } from "../../base/steps.js";
import { withWorkspace } from "../../engine/lending.js";
import { bindKernel } from "../../kernels/bind.js";
import { cholesky, solveCholesky } from "../../linalg/cholesky.js";
import { designMatrix } from "./design.js";
import { directionsOf, Leverages } from "./leverage.js";
import { NormalEquations } from "./normal-equations.js";

const layer = { kernel: bindKernel("gaussian", 2), centers: randomMatrix(6, 2, 4), widths: 1 };
const samples = {
  x: randomMatrix(30, 2, 1),
  y: randomMatrix(30, 2, 2),
  weights: randomMatrix(30, 1, 3).data.map((value) => 0.5 + Math.abs(value)),
};

/** The least-squares weights by ml-matrix's QR. */
function reference(workspace, { x, y, weights }) {
  const sides = [designMatrix(workspace, x, layer, 0), y];
  return solve(
    ...sides.map((side) => new Dense(toRows(side)).mulColumnVector(Array.from(weights, Math.sqrt))),
  );
}

test("sums over parts, saved as JSON and merged, solve the whole problem", () =>
  withWorkspace((workspace) => {
    const whole = new NormalEquations(workspace, 7, 2);
    for (const part of [sliceSamples(samples, 11, 30), sliceSamples(samples, 0, 11)]) {
      const { rows, sums } = complete(NormalEquations.of(workspace, part, layer, 0)).save();
      whole.merge(JSON.parse(JSON.stringify({ rows, sums: [...sums] })));
    }
    expect(whole.rows).toBe(30);
    const solved = solveCholesky(
      workspace,
      complete(cholesky(workspace, whole.gram())),
      whole.rightSide(),
    );
    reference(workspace, samples)
      .to1DArray()
      .forEach((weight, at) => expect(solved.data[at]).toBeCloseTo(weight, 6));
    expect(() => whole.merge(new NormalEquations(workspace, 6, 2).save())).toThrow("other units");
  }));

test("leverages give the errors of refitting without each set", () =>
  withWorkspace((workspace) => {
    const upper = complete(
      cholesky(workspace, complete(NormalEquations.of(workspace, samples, layer, 0)).gram()),
    );
    const design = designMatrix(workspace, samples.x, layer, 0);
    const missesOf = (rows) =>
      new Dense(toRows(samples.y)).sub(new Dense(toRows(design)).mmul(reference(workspace, rows)));
    const sizes = [1, 4, 10, 1, 14];
    const errors = new Leverages(workspace, samples, sizes)
      .add(complete(directionsOf(workspace, upper, design)))
      .heldOutErrors(createMatrix(30, 2, Float64Array.from(missesOf(samples).to1DArray())));
    let start = 0;
    for (const size of sizes) {
      const wanted = missesOf(
        pickSamples(
          samples,
          range(30).filter((row) => row < start || row >= start + size),
        ),
      );
      for (let row = start; row < start + size; row++)
        expect(errors.data[2 * row]).toBeCloseTo(wanted.get(row, 0), 5);
      start += size;
    }
  }));
