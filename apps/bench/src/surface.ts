import { createRandom, type Matrix } from "@rbf/core";
import { createMatrix, rowOf } from "@rbf/core/fitting";

/** A smooth function of any number of inputs, each coupled to the next. */
function surface(row: Float64Array): number {
  return (
    row.reduce(
      (sum, value, k) => sum + Math.sin(3 * value + 2 * row[(k + 1) % row.length] + k),
      0,
    ) / Math.sqrt(row.length)
  );
}

/** Uniform rows in the unit cube, with the surface's values plus Gaussian noise. */
export function sampleSurface(
  rows: number,
  inputs: number,
  noise = 0,
  seed = 1,
): { x: Matrix; y: Float64Array } {
  const random = createRandom(seed);
  const x = createMatrix(rows, inputs);
  for (let i = 0; i < x.data.length; i++) x.data[i] = random.uniform();
  const y = new Float64Array(rows);
  for (let i = 0; i < rows; i++) y[i] = surface(rowOf(x, i)) + (noise && noise * random.normal());
  return { x, y };
}

export function rmse(predicted: ArrayLike<number>, truth: ArrayLike<number>): number {
  let squares = 0;
  for (let i = 0; i < truth.length; i++) squares += (predicted[i] - truth[i]) ** 2;
  return Math.sqrt(squares / truth.length);
}
