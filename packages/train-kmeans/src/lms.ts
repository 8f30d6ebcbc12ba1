// Output weights by the normalized least-mean-squares rule, after Widrow and Hoff (1960).
import type { Fitting, Matrix, Network, Problem } from "@rbf/core";
import {
  createMatrix,
  moments,
  pickSamples,
  termCount,
  type Layer,
  type Samples,
} from "@rbf/core/fitting";
import { designMatrix, networkOf } from "@rbf/core/internal";
import type { Setup } from "./setup.js";

const VALUES_AT_A_TIME = 2 ** 17;

/** For each row h of the design, w += rate e h / h'h. Returns the weighted sum of squared errors. */
function learnRows(
  design: Matrix,
  { y, weights }: Samples,
  solution: Matrix,
  rate: number,
): number {
  const { data: h, columns: size } = design;
  const { data: w, columns: outputs } = solution;
  let squares = 0;
  for (let i = 0, row = 0; i < design.rows; i++, row += size) {
    const weight = weights ? weights[i] : 1;
    let norm = 0;
    for (let j = 0; j < size; j++) norm += h[row + j] * h[row + j];
    // A heavy row gets a longer step, but none past its target. A row that no unit reaches gets none.
    const step = Math.min(rate * weight, Math.max(rate, 1)) / (norm + 1e-6);
    for (let o = 0; o < outputs; o++) {
      let error = y.data[i * outputs + o];
      for (let j = 0; j < size; j++) error -= h[row + j] * w[j * outputs + o];
      for (let j = 0; j < size; j++) w[j * outputs + o] += step * error * h[row + j];
      squares += weight * error * error;
    }
  }
  return squares;
}

export function* fitByLms(problem: Problem, layer: Layer, setup: Setup): Fitting<Network> {
  const { workspace, random, x, y } = problem;
  const { degree, learningRate, epochs } = setup;
  const meanWeight = problem.weights ? moments(problem.weights).mean : 1;
  const samples = { x, y, weights: problem.weights?.map((weight) => weight / meanWeight) };
  const solution = createMatrix(termCount(x.columns, degree) + layer.centers.rows, y.columns);
  const network = () => networkOf(layer, degree, solution);
  const batchRows = Math.ceil(VALUES_AT_A_TIME / solution.rows);
  for (let epoch = 0; epoch < epochs; epoch++) {
    // A rate that stayed high would leave the weights chasing the noise of the last few rows.
    const rate = learningRate * (1 - epoch / epochs);
    const order = random.sample(x.rows);
    let squares = 0;
    for (let start = 0; start < x.rows; start += batchRows) {
      const batch = pickSamples(samples, order.subarray(start, start + batchRows));
      squares += workspace.scoped(() =>
        learnRows(designMatrix(workspace, batch.x, layer, degree), batch, solution, rate),
      );
      yield;
    }
    const loss = squares / y.data.length;
    yield { step: setup.nextStep(), loss, units: layer.centers.rows, snapshot: network };
  }
  return network();
}
