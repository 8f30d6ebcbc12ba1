import { copyMatrix, createMatrix, type Matrix } from "../base/matrix.js";
import { sum } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";

export interface LinearSystem {
  /** The product with the matrix, in ordinary memory. */
  times(vectors: Matrix): Steps<Matrix>;
  /** The product with an approximate inverse, in ordinary memory. */
  precondition(vectors: Matrix): Matrix;
  /** `energy` is the residual's product with its preconditioned self, summed over the columns. */
  isSolved(residual: Matrix, energy: number): boolean;
  readonly mostSteps: number;
}

function columnDots({ data, columns }: Matrix, other: Matrix): Float64Array {
  const dots = new Float64Array(columns);
  for (let at = 0; at < data.length; at++) dots[at % columns] += data[at] * other.data[at];
  return dots;
}

/** Preconditioned conjugate gradients (Hestenes and Stiefel, 1952), on all columns at once. */
export function* conjugateGradients(
  system: LinearSystem,
  rightSide: Matrix,
): Steps<{ solution: Matrix; residual: Matrix }> {
  const { rows, columns } = rightSide;
  const [solution, direction] = [createMatrix(rows, columns), createMatrix(rows, columns)];
  const residual = copyMatrix(rightSide);
  let energies: Float64Array = new Float64Array(columns).fill(Infinity);
  for (let step = 0; step < system.mostSteps; step++) {
    const descent = system.precondition(residual);
    const before = energies;
    energies = columnDots(residual, descent);
    if (system.isSolved(residual, sum(energies))) break;
    // A column that is solved exactly divides 0 by 0, and must stay where it is.
    const betas = energies.map((energy, o) => energy / before[o] || 0);
    direction.data.forEach(
      (value, at) => (direction.data[at] = descent.data[at] + betas[at % columns] * value),
    );
    const image = yield* system.times(direction);
    const alphas = columnDots(direction, image).map((curvature, o) =>
      curvature > 0 ? energies[o] / curvature : 0,
    );
    for (let at = 0; at < solution.data.length; at++) {
      solution.data[at] += alphas[at % columns] * direction.data[at];
      residual.data[at] -= alphas[at % columns] * image.data[at];
    }
  }
  return { solution, residual };
}
