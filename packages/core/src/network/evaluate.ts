import { createMatrix, type Matrix } from "../base/matrix.js";
import type { Workspace } from "../engine/workspace.js";
import type { Layer } from "../kernels/activations.js";
import { nearKernelSums } from "./near-units.js";
import { centersOf, weightsOf, type Network } from "./network.js";
import { addTail, tailTerms, termValue } from "./polynomial.js";
import { FAINT_SUM, kernelSums, redoFaintSums } from "../kernels/sums.js";

export function layerOf(network: Network): Layer {
  return { kernel: network.kernel, centers: centersOf(network), widths: network.widths };
}

/** The weights, and for a normalized network a last column that gives the divisor. */
export function summedWeights(network: Network): Matrix {
  const { units, outputs, weights, normalized, masses } = network;
  if (!normalized) return weightsOf(network);
  const extended = new Float64Array(units * (outputs + 1));
  for (let j = 0; j < units; j++) {
    const mass = masses?.[j] ?? 1;
    for (let o = 0; o < outputs; o++)
      extended[j * (outputs + 1) + o] = mass * weights[j * outputs + o];
    extended[j * (outputs + 1) + outputs] = mass;
  }
  return createMatrix(units, outputs + 1, extended);
}

function sumsOf(workspace: Workspace, network: Network, weights: Matrix, x: Matrix): Matrix {
  return (
    nearKernelSums(workspace, network, weights, x) ??
    kernelSums(workspace, x, layerOf(network), weights)
  );
}

/** The hidden layer's part of a normalized network's outputs, with what its gradient needs. */
function normalize(workspace: Workspace, network: Network, x: Matrix) {
  const { outputs } = network;
  const [layer, weights] = [layerOf(network), summedWeights(network)];
  const sums = sumsOf(workspace, network, weights, x);
  const divisor = (row: number) => sums.data[row * (outputs + 1) + outputs];
  const faint: number[] = [];
  for (let i = 0; i < x.rows; i++) if (Math.abs(divisor(i)) < FAINT_SUM) faint.push(i);
  redoFaintSums(workspace, sums, faint, x, layer, weights);
  const ratios = createMatrix(x.rows, outputs);
  for (let i = 0; i < x.rows; i++) {
    for (let o = 0; o < outputs; o++) {
      ratios.data[i * outputs + o] = sums.data[i * (outputs + 1) + o] / divisor(i);
    }
  }
  return { ratios, divisor, faint };
}

/** The network's outputs on each row, in ordinary memory. */
export function evaluateNetwork(workspace: Workspace, network: Network, x: Matrix): Matrix {
  const { inputs, outputs, degree, tail } = network;
  const out = network.normalized
    ? normalize(workspace, network, x).ratios
    : sumsOf(workspace, network, weightsOf(network), x);
  const terms = tailTerms(inputs, degree);
  for (let i = 0; i < x.rows; i++)
    addTail(terms, tail, outputs, x.data, i * inputs, out.data, i * outputs);
  return out;
}

/** For each row, the derivative of each output with respect to each input, output by output. */
export function networkGradient(workspace: Workspace, network: Network, x: Matrix): Matrix {
  const { units, inputs, outputs, centers, widths, tail } = network;
  const weights = summedWeights(network);

  // d/dx Σ w φ(t) = x Σ a - Σ a c, where a = 2 w φ'(t) / width²: sums of the slope, differently weighted.
  const group = inputs + 1;
  const moments = createMatrix(units, weights.columns * group);
  for (let j = 0, at = 0; j < units; j++) {
    for (let o = 0; o < weights.columns; o++) {
      const a = (2 * weights.data[j * weights.columns + o]) / widths[j] ** 2;
      for (let k = 0; k < inputs; k++) moments.data[at++] = a * centers[j * inputs + k];
      moments.data[at++] = a;
    }
  }
  const sums = kernelSums(workspace, x, layerOf(network), moments, "slope");
  const normal = network.normalized ? normalize(workspace, network, x) : undefined;
  if (normal) redoFaintSums(workspace, sums, normal.faint, x, layerOf(network), moments, "slope");
  const slope = (i: number, o: number, k: number) => {
    const start = i * sums.columns + o * group;
    return x.data[i * inputs + k] * sums.data[start + inputs] - sums.data[start + k];
  };

  const gradient = createMatrix(x.rows, outputs * inputs);
  const terms = tailTerms(inputs, network.degree);
  for (let i = 0; i < x.rows; i++) {
    for (let o = 0; o < outputs; o++) {
      const start = (i * outputs + o) * inputs;
      for (let k = 0; k < inputs; k++) {
        gradient.data[start + k] = normal
          ? (slope(i, o, k) - normal.ratios.data[i * outputs + o] * slope(i, outputs, k)) /
            normal.divisor(i)
          : slope(i, o, k);
      }
      terms.forEach((term, p) => {
        for (let k = 0; k < term.length; k++) {
          gradient.data[start + term[k]] +=
            tail[p * outputs + o] * termValue(term, x.data, i * inputs, k);
        }
      });
    }
  }
  return gradient;
}
