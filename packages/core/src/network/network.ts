import { RbfError } from "../base/errors.js";
import { createMatrix, firstNonFinite, type Matrix } from "../base/matrix.js";
import { extent } from "../base/statistics.js";
import type { BoundKernel } from "../kernels/kernel.js";
import { termCount } from "./polynomial.js";

/**
 * f(x) = Σ weights[j] kernel(|x - centers[j]|² / widths[j]²) + tail(x). In the normalized form the
 * sum is divided by the sum of the kernel values. Treat the arrays as read-only.
 */
export interface Network {
  readonly kind: "network";
  readonly kernel: BoundKernel;
  readonly units: number;
  readonly inputs: number;
  readonly outputs: number;
  /** `units` rows of `inputs`. */
  readonly centers: Float64Array;
  readonly widths: Float64Array;
  /** `units` rows of `outputs`. */
  readonly weights: Float64Array;
  /** The tail's degree: 0 is a bias alone, and -1 is no tail. */
  readonly degree: number;
  /** A row of `outputs` for each term: 1, x0, x1, …, x0², x0 x1, … */
  readonly tail: Float64Array;
  readonly normalized: boolean;
  /** In the normalized form, how much each unit counts in both sums. Absent when all count 1. */
  readonly masses?: Float64Array;
}

export interface NetworkParts {
  readonly kernel: BoundKernel;
  readonly centers: Matrix;
  /** One for all units, or one each. */
  readonly widths: number | Float64Array;
  /** A row for each unit and a column for each output. */
  readonly weights: Matrix;
  /** By default 0 when there is a tail, otherwise -1. */
  readonly degree?: number;
  readonly tail?: Float64Array;
  readonly normalized?: boolean;
  readonly masses?: Float64Array;
}

function checked(name: string, values: Float64Array, length: number): Float64Array {
  if (values.length !== length) {
    const message = `The network's ${name} hold ${values.length} numbers, where its size calls for ${length}.`;
    throw new RbfError("bad-shape", message);
  }
  if (firstNonFinite(values) >= 0) {
    const message = `The network's ${name} are not all finite. Try more smoothing, or the default scale.`;
    throw new RbfError("numerical", message);
  }
  return values;
}

/** Checks the parts and copies them, so they may lie in a workspace or go on changing. */
export function createNetwork(parts: NetworkParts): Network {
  const { kernel, centers, weights, normalized = false, degree = parts.tail ? 0 : -1 } = parts;
  const { rows: units, columns: inputs } = centers;
  const outputs = weights.columns;
  const { tail = new Float64Array() } = parts;
  const widths =
    typeof parts.widths === "number"
      ? new Float64Array(units).fill(parts.widths)
      : parts.widths.slice();
  const network: Network = {
    kind: "network",
    kernel,
    units,
    inputs,
    outputs,
    degree,
    normalized,
    centers: checked("centers", centers.data.slice(), units * inputs),
    widths: checked("widths", widths, units),
    weights: checked("weights", weights.data.slice(), units * outputs),
    tail: checked("tail", tail.slice(), termCount(inputs, degree) * outputs),
  };
  if (!(extent(widths)[0] > 1e-150)) {
    const message = "A unit's width is not above 0. Give a larger width or fewer units.";
    throw new RbfError("numerical", message);
  }
  return parts.masses
    ? { ...network, masses: checked("masses", parts.masses.slice(), units) }
    : network;
}

export function centersOf({ units, inputs, centers }: Network): Matrix {
  return createMatrix(units, inputs, centers);
}

export function weightsOf({ units, outputs, weights }: Network): Matrix {
  return createMatrix(units, outputs, weights);
}
