// J'J, where J holds the derivative of each output on each row by each parameter.
import { createMatrix, type Matrix } from "../../base/matrix.js";
import { totalWeight, type Samples } from "../../base/samples.js";
import type { Steps } from "../../base/steps.js";
import type { Workspace } from "../../engine/workspace.js";
import { applyKernel, distanceMatrix } from "../../kernels/activations.js";
import { dot } from "../../linalg/multiply.js";
import { centersOf, type Network } from "../../network/network.js";
import { tailMatrix } from "../../network/polynomial.js";
import { NormalEquations } from "../linear/normal-equations.js";

/**
 * In the workspace, for each row and times the root of its weight: each activation's derivatives
 * by its center, those by the logarithms of the widths, the activations, and the tail's terms.
 */
function activationDerivatives(
  workspace: Workspace,
  network: Network,
  x: Matrix,
  rowWeights: Float64Array | undefined,
): Matrix {
  const { kernel, units, inputs, centers, widths, degree } = network;
  const terms = tailMatrix(x, degree);
  const columns = units * (inputs + 2) + terms.columns;
  const out = workspace.blank(x.rows * columns);
  const t = distanceMatrix(workspace, x, centersOf(network), widths).data;
  const [values, slopes] = [workspace.blank(t.length), workspace.blank(t.length)];
  applyKernel(workspace, kernel, t, values);
  applyKernel(workspace, kernel, t, slopes, "slope");
  const inverseSquares = widths.map((width) => 1 / (width * width));
  const rows = x.data;
  for (let i = 0; i < x.rows; i++) {
    const root = rowWeights ? Math.sqrt(rowWeights[i]) : 1;
    const byWidth = i * columns + units * inputs;
    for (let j = 0, at = i * columns, pair = i * units; j < units; j++, pair++) {
      const slope = -2 * root * slopes[pair];
      const byCenter = slope * inverseSquares[j];
      for (let k = 0; k < inputs; k++)
        out[at++] = byCenter * (rows[i * inputs + k] - centers[j * inputs + k]);
      out[byWidth + j] = slope * t[pair];
      out[byWidth + units + j] = root * values[pair];
    }
    for (let p = 0; p < terms.columns; p++) {
      out[byWidth + 2 * units + p] = root * terms.data[i * terms.columns + p];
    }
  }
  return createMatrix(x.rows, columns, out);
}

/** Every output has the same activations, so their products give J'J once the weights are put in. */
function spreadOverOutputs(products: Matrix, network: Network, factor: number, out: Matrix): void {
  const { units, inputs, outputs, weights } = network;
  const hidden = units * (inputs + 1);
  const unitOf = Int32Array.from({ length: hidden }, (_, a) =>
    a < units * inputs ? Math.floor(a / inputs) : a - units * inputs,
  );
  const weightsOfUnit = Array.from({ length: units }, (_, j) =>
    weights.subarray(j * outputs, (j + 1) * outputs),
  );
  const weightProducts = weightsOfUnit.map((own) =>
    weightsOfUnit.map((other) => factor * dot(own, other)),
  );
  for (let a = 0; a < hidden; a++) {
    const [from, to, unit] = [a * products.columns, a * out.columns, unitOf[a]];
    for (let b = a; b < hidden; b++)
      out.data[to + b] = weightProducts[unit][unitOf[b]] * products.data[from + b];
    for (let b = hidden, at = to + hidden; b < products.columns; b++) {
      for (let o = 0; o < outputs; o++) {
        out.data[at++] = factor * weights[unit * outputs + o] * products.data[from + b];
      }
    }
  }
  for (let a = hidden; a < products.rows; a++) {
    for (let b = a; b < products.columns; b++) {
      const corner =
        (hidden + (a - hidden) * outputs) * out.columns + hidden + (b - hidden) * outputs;
      for (let o = 0; o < outputs; o++) {
        out.data[corner + o * (out.columns + 1)] = factor * products.data[a * products.columns + b];
      }
    }
  }
}

/** The upper triangle of the weighted mean of J'J, in the workspace, for a network that is not normalized. */
export function* gaussNewtonMatrix(
  workspace: Workspace,
  network: Network,
  samples: Samples,
): Steps<Matrix> {
  const { units, inputs, outputs, tail } = network;
  const size = units * (inputs + 1 + outputs) + tail.length;
  const matrix = workspace.matrix(size, size);
  const mark = workspace.mark();
  const columns = units * (inputs + 2) + tail.length / outputs;
  const equations = new NormalEquations(workspace, columns, 0);
  yield* equations.add(samples, ({ x, weights }) =>
    activationDerivatives(workspace, network, x, weights),
  );
  spreadOverOutputs(equations.products, network, 1 / totalWeight(samples), matrix);
  workspace.release(mark);
  return matrix;
}
