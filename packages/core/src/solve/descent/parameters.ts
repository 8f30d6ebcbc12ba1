// A network as one list of numbers: its centers, the logarithms of its widths, its weights, its tail.
import { createMatrix, meanSquare, type Matrix } from "../../base/matrix.js";
import { createNetwork, type Network } from "../../network/network.js";
import { tailTerms } from "../../network/polynomial.js";

/** `"bias"` stands for the whole polynomial tail. */
export const PARAMETER_GROUPS = ["centers", "widths", "weights", "bias"] as const;
export type ParameterGroup = (typeof PARAMETER_GROUPS)[number];

export function parametersOf({ centers, widths, weights, tail }: Network): Float64Array {
  const hidden = centers.length + widths.length;
  const parameters = new Float64Array(hidden + weights.length + tail.length);
  parameters.set(centers);
  parameters.set(widths.map(Math.log), centers.length);
  parameters.set(weights, hidden);
  parameters.set(tail, parameters.length - tail.length);
  return parameters;
}

/** Views of each group in a list laid out as the parameters of `shape` are. */
export function groupsOf(shape: Network, list: Float64Array): Record<ParameterGroup, Float64Array> {
  const widths = shape.centers.length;
  const weights = widths + shape.units;
  const bias = weights + shape.weights.length;
  return {
    centers: list.subarray(0, widths),
    widths: list.subarray(widths, weights),
    weights: list.subarray(weights, bias),
    bias: list.subarray(bias),
  };
}

/** The network like `shape` that has these parameters. */
export function networkAt(shape: Network, parameters: Float64Array): Network {
  const { centers, widths, weights, bias } = groupsOf(shape, parameters);
  return createNetwork({
    ...shape,
    centers: createMatrix(shape.units, shape.inputs, centers),
    // A width that has not moved keeps its last bit.
    widths: shape.widths.map((old, j) => (Math.log(old) === widths[j] ? old : Math.exp(widths[j]))),
    weights: createMatrix(shape.units, shape.outputs, weights),
    tail: bias,
  });
}

/**
 * For each parameter, a change that matters about as much as any other's, whatever the units of
 * `x`; 0 for those that must not move.
 */
export function parameterScales(
  network: Network,
  x: Matrix,
  frozen: readonly ParameterGroup[] = [],
): Float64Array {
  const { inputs, outputs, widths, degree, kernel } = network;
  const scales = parametersOf(network).fill(1);
  const groups = groupsOf(network, scales);
  const spread = Math.sqrt(meanSquare(x)) || 1;
  widths.forEach((width, j) => {
    groups.centers.fill(Math.min(width, 2 * spread), j * inputs, (j + 1) * inputs);
  });
  tailTerms(inputs, degree).forEach((term, p) => {
    groups.bias.fill(spread ** -term.length, p * outputs, (p + 1) * outputs);
  });
  // Such a kernel's width only repeats what its weight does.
  if (kernel.scaleFree) groups.widths.fill(0);
  for (const group of frozen) groups[group].fill(0);
  return scales;
}
