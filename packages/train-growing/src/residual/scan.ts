// Finds the new units that best fit what a network has left unexplained.
import type { Matrix, Network } from "@rbf/core";
import {
  createMatrix,
  distanceMatrix,
  dot,
  layerOf,
  multiply,
  pickRows,
  range,
  rmsRadius,
  rowOf,
  sliceRows,
  solveCholesky,
  subsample,
  type Layer,
  type Samples,
  type Steps,
  type Workspace,
} from "@rbf/core/fitting";
import { applyKernel, designMatrix, indexOfMax, weighRows } from "@rbf/core/internal";
import type { Refiner, Scored } from "./refiner.js";

// A scan only finds a start for refinement, so a coarse one serves: 1.3 million activations.
const [MOST_SCANNED_ROWS, MOST_CANDIDATE_CENTERS, CANDIDATE_WIDTHS] = [2000, 96, 7];
// The narrowest candidate covers about this many rows.
const LEAST_COVERED_ROWS = 4;

/** From twice the rows' radius down to their spacing, in equal ratios. */
function candidateWidths(x: Matrix): number[] {
  const widest = 2 * rmsRadius(x);
  const ratio = Math.min((LEAST_COVERED_ROWS / x.rows) ** (1 / x.columns), 1 / 8);
  return Array.from(
    { length: CANDIDATE_WIDTHS },
    (_, i) => widest * ratio ** (i / (CANDIDATE_WIDTHS - 1)),
  );
}

/** In the workspace, a row for each width and position in turn: its activations times the roots of the weights. */
function candidateActivations(
  workspace: Workspace,
  { kernel }: Network,
  { x, weights }: Samples,
  positions: Matrix,
  widths: readonly number[],
): Matrix {
  const distances = distanceMatrix(workspace, positions, x).data;
  const values = workspace.blank(widths.length * distances.length);
  widths.forEach((width, level) => {
    const [start, sharpness] = [level * distances.length, width ** -2];
    for (let i = 0; i < distances.length; i++) values[start + i] = distances[i] * sharpness;
  });
  applyKernel(workspace, kernel, values, values);
  const roots = weights?.map(Math.sqrt);
  if (roots) for (let i = 0; i < values.length; i++) values[i] *= roots[i % x.rows];
  return createMatrix(widths.length * positions.rows, x.rows, values);
}

/** Takes out of each candidate what the design's columns can already express. Returns each o'o. */
function* projectOut(
  refiner: Refiner,
  scored: Scored,
  candidates: Matrix,
  design: Matrix,
): Steps<Float64Array> {
  const { workspace } = refiner.settings;
  const [terms, ridge] = [design.columns - scored.network.units, refiner.smoothingAt(scored.error)];
  const mark = workspace.mark();
  const gram = multiply(workspace, design, design, { transposeA: true, upperOnly: true });
  const upper = yield* refiner.factor(gram, scored);
  const overlaps = multiply(workspace, design, candidates, { transposeA: true, transposeB: true });
  const shares = solveCholesky(workspace, upper, overlaps);
  yield;
  multiply(workspace, shares, design, {
    transposeA: true,
    transposeB: true,
    factor: -1,
    addTo: candidates,
  });
  // A unit that others must cancel pays the ridge on their weights as well as on its own.
  const norms = Float64Array.from(
    { length: candidates.rows },
    (_, c) => dot(rowOf(candidates, c), rowOf(candidates, c)) + ridge,
  );
  for (let i = terms * shares.columns; i < shares.data.length; i++)
    norms[i % shares.columns] += ridge * shares.data[i] ** 2;
  workspace.release(mark);
  return norms;
}

/**
 * The layer with `count` more units. With residuals z, a unit whose activations have the new part o
 * takes (z'o)² / o'o off the squared error, and each unit added is the one that takes off most.
 */
export function* addUnits(refiner: Refiner, scored: Scored, count: number): Steps<Layer> {
  const { network, residuals } = scored;
  const { workspace, random } = refiner.settings;
  const sample = subsample({ ...refiner.samples, y: residuals }, MOST_SCANNED_ROWS, random);
  const mark = workspace.mark();
  const [design, z] = [
    designMatrix(workspace, sample.x, layerOf(network), network.degree),
    workspace.copy(sample.y),
  ].map((side) => weighRows(workspace, side, sample.weights));

  // Rows become candidates with a chance that grows with their residual.
  const keys = Float64Array.from(
    { length: z.rows },
    (_, i) => dot(rowOf(z, i), rowOf(z, i)) * random.uniform() ** 4,
  );
  const positions = pickRows(
    sample.x,
    range(z.rows)
      .sort((a, b) => keys[b] - keys[a])
      .subarray(0, MOST_CANDIDATE_CENTERS),
  );
  const levels = candidateWidths(sample.x);
  const candidates = candidateActivations(workspace, network, sample, positions, levels);
  const norms = yield* projectOut(refiner, scored, candidates, design);

  const [centers, widths] = [[...network.centers], [...network.widths]];
  for (let added = 0; added < count; added++) {
    workspace.scoped(() => {
      const overlaps = multiply(workspace, candidates, z);
      const gains = norms.map((norm, c) => dot(rowOf(overlaps, c), rowOf(overlaps, c)) / norm || 0);
      const best = indexOfMax(gains);
      centers.push(...rowOf(positions, best % positions.rows));
      widths.push(levels[Math.floor(best / positions.rows)]);
      const [o, overlap] = [candidates, overlaps].map((matrix) =>
        sliceRows(matrix, best, best + 1),
      );
      multiply(workspace, o, overlap, {
        transposeA: true,
        factor: -1 / (norms[best] || 1),
        addTo: z,
      });
      norms[best] = Infinity;
    });
    yield;
  }
  workspace.release(mark);
  return {
    kernel: network.kernel,
    centers: createMatrix(widths.length, network.inputs, Float64Array.from(centers)),
    widths: Float64Array.from(widths),
  };
}
