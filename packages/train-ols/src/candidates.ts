// The regression that units are selected for. Its regressors are the polynomial tail's terms, and
// then a unit on each candidate center.
import type { BoundKernel, Matrix } from "@rbf/core";
import {
  activationMatrix,
  createMatrix,
  NormalEquations,
  sliceRows,
  termCount,
  transpose,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { mirrorUpper, tailMatrix } from "@rbf/core/internal";

export interface Basis {
  readonly kernel: BoundKernel;
  readonly centers: Matrix;
  readonly width: number;
  readonly degree: number;
}

export interface Candidates extends Basis {
  readonly workspace: Workspace;
  readonly samples: Samples;
  /** How many of the regressors are the tail's. */
  readonly tail: number;
  /** The inner product of each regressor or target with every other, in the workspace. */
  readonly products: Matrix;
}

/** In the workspace, a row for each regressor and then each target: its values times √weight. */
export function regressorsOn(
  workspace: Workspace,
  { x, y, weights }: Samples,
  { kernel, centers, width, degree }: Basis,
): Matrix {
  const tail = termCount(x.columns, degree);
  // Spare centers make room for the other rows, which saves copying the activations.
  const padded = createMatrix(tail + centers.rows + y.columns, x.columns);
  padded.data.set(centers.data, tail * x.columns);
  const values = activationMatrix(workspace, padded, { kernel, centers: x, widths: width });
  transpose(tailMatrix(x, degree), values);
  transpose(y, sliceRows(values, tail + centers.rows, values.rows));

  const roots = weights?.map(Math.sqrt);
  for (let at = 0; roots && at < values.data.length; at += x.rows) {
    for (let i = 0; i < x.rows; i++) values.data[at + i] *= roots[i];
  }
  return values;
}

/** Collects the inner products, in one pass over the samples. */
export function* candidatesOf(
  workspace: Workspace,
  samples: Samples,
  basis: Basis,
): Steps<Candidates> {
  const tail = termCount(samples.x.columns, basis.degree);
  const equations = new NormalEquations(workspace, tail + basis.centers.rows, samples.y.columns);
  yield* equations.add(samples, (batch) => regressorsOn(workspace, batch, basis), true);
  mirrorUpper(equations.products);
  return { ...basis, workspace, samples, tail, products: equations.products };
}
