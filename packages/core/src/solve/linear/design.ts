// The linear equations for a hidden layer's output weights.
import { createMatrix, rowOf, sliceRows, type Matrix } from "../../base/matrix.js";
import type { Samples } from "../../base/samples.js";
import { fillActivations } from "../../engine/activations.js";
import { partOf } from "../../engine/block.js";
import { packUnits } from "../../engine/units.js";
import type { Workspace } from "../../engine/workspace.js";
import type { Layer } from "../../kernels/activations.js";
import { programOf } from "../../kernels/programs.js";
import { scaleValues } from "../../linalg/multiply.js";
import { createNetwork, type Network } from "../../network/network.js";
import { tailTerms, termValue } from "../../network/polynomial.js";

/** In the workspace, a row for each of `x`: the tail's terms, then the units' activations, then `spare` columns. */
export function designMatrix(
  workspace: Workspace,
  x: Matrix,
  { kernel, centers, widths }: Layer,
  degree: number,
  spare = 0,
): Matrix {
  const terms = tailTerms(x.columns, degree);
  const columns = terms.length + centers.rows + spare;
  const design = createMatrix(x.rows, columns, workspace.blank(x.rows * columns));
  terms.forEach((term, p) => {
    for (let i = 0; i < x.rows; i++) {
      design.data[i * columns + p] = termValue(term, x.data, i * x.columns);
    }
  });
  workspace.scoped(() => {
    const out = partOf(workspace.block(design), 0, terms.length);
    const units = packUnits(workspace, centers, widths);
    fillActivations(workspace, out, workspace.block(x), units, programOf(kernel, "value"));
  });
  return design;
}

/** Multiplies each row of a matrix in the workspace by the root of its weight. */
export function weighRows(workspace: Workspace, matrix: Matrix, weights?: Float64Array): Matrix {
  weights?.forEach((weight, i) => scaleValues(workspace, rowOf(matrix, i), Math.sqrt(weight)));
  return matrix;
}

/** In the workspace, the design matrix with the targets beside it, and its rows weighed. */
export function weightedEquations(
  workspace: Workspace,
  { x, y, weights }: Samples,
  layer: Layer,
  degree: number,
): Matrix {
  const equations = designMatrix(workspace, x, layer, degree, y.columns);
  const beside = partOf(workspace.block(equations), 0, equations.columns - y.columns);
  workspace.scoped(() => workspace.setBlock(beside, workspace.block(y)));
  return weighRows(workspace, equations, weights);
}

/** The network that has a row of `solution` for each column of the design matrix. */
export function networkOf(layer: Layer, degree: number, solution: Matrix): Network {
  const terms = solution.rows - layer.centers.rows;
  const tail = sliceRows(solution, 0, terms).data;
  return createNetwork({ ...layer, degree, tail, weights: sliceRows(solution, terms, Infinity) });
}
