// Rows on a line or in a plane say nothing of the directions off it, and a fit that tries to
// learn those from rounding error is wild there.
import { counted } from "../base/errors.js";
import {
  columnOf,
  copyMatrix,
  mapColumns,
  meanSquare,
  pickRows,
  rowOf,
  scaleColumns,
  sliceRows,
  transpose,
  type Matrix,
} from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import type { Repair } from "../base/repair.js";
import { subsample, type Samples } from "../base/samples.js";
import { columnMoments, indexOfMax, median, moments } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { columnSquares, dot, multiply } from "../linalg/multiply.js";
import { rowSpace } from "../linalg/orthonormal.js";
import type { ProjectTransform } from "../model/transforms.js";
import { mergeRepeats } from "../rows/repeats.js";
import { KdTree } from "../spatial/kd-tree.js";
import { typicalSpacing } from "../spatial/spacing.js";
import { PROBE_ROWS, probeError } from "./scaling-probe.js";

// Rank tolerances on the standardized rows, for a thin direction and for an absent one.
const THIN = 1e-3;
const ROUNDING = 1e-10;
// A thin direction is still real if its deviation is this share of the spacing of the rows...
const RESOLVED = 0.5;
// ...or if the targets follow it, so that stretching it leaves this share of the error.
const DECISIVE = 0.5;

export interface Spanned {
  readonly samples: Samples;
  /** The projection that gave the samples' inputs, if any; it belongs in the fit's input transforms. */
  readonly transforms: ProjectTransform[];
  readonly repairs: Repair[];
}

/** Centers rows on a central one, scales them robustly, and clips their lengths against outliers. */
function standardizer(probe: Matrix, x: Matrix) {
  const medians = mapColumns(probe, median);
  const spreads = mapColumns(probe, (values, j) => {
    const deviation = median(values.map((value) => Math.abs(value - medians[j])));
    return deviation || moments(columnOf(x, j)).deviation || 1;
  });
  const stepsFrom = (origin: ArrayLike<number>, rows: Matrix) => ({
    ...rows,
    data: rows.data.map((value, i) => (value - origin[i % x.columns]) / spreads[i % x.columns]),
  });
  const offCenter = columnSquares(transpose(stepsFrom(medians, probe)));
  const origin = rowOf(probe, indexOfMax(offCenter.map((square) => -square)));
  const standardize = (rows: Matrix) => {
    const steps = stepsFrom(origin, rows);
    for (let i = 0; i < steps.rows; i++) {
      const step = rowOf(steps, i);
      const excess = Math.sqrt(dot(step, step) / x.columns);
      if (excess > 1) for (let j = 0; j < step.length; j++) step[j] /= excess;
    }
    return steps;
  };
  return { standardize, spreads };
}

/** Orthonormal directions that the rows span: the `solid` ones first, then the thin ones. */
function findDirections(
  workspace: Workspace,
  x: Matrix,
  probe: Matrix,
): { directions: Matrix; solid: number } | undefined {
  return workspace.scoped(() => {
    const { standardize, spreads } = standardizer(probe, x);
    if (rowSpace(workspace, standardize(probe), THIN).basis.rows === x.columns) return undefined;
    const steps = standardize(x);
    const solid = rowSpace(workspace, steps, THIN).basis.rows;
    if (solid === x.columns || solid === 0) return undefined;
    const { basis } = rowSpace(workspace, steps, ROUNDING);
    scaleColumns(basis, Float64Array.from(spreads));
    return { directions: copyMatrix(rowSpace(workspace, basis, 0, basis.rows).basis), solid };
  });
}

/**
 * Projects centered inputs onto the directions that they span. The `tied` directions, which the
 * encoding rules out for every row and query, go too, but are no fault of the data.
 */
export function* dropUnspanned(workspace: Workspace, samples: Samples, tied = 0): Steps<Spanned> {
  const { x } = samples;
  const unchanged = { samples, transforms: [], repairs: [] };
  if (x.columns < 2) return unchanged;
  const random = createRandom(x.rows);
  const probe = pickRows(x, random.sample(x.rows, 100 + 2 * x.columns));
  const found = findDirections(workspace, x, probe);
  if (!found) return unchanged;

  const { directions, solid } = found;
  const project = (from: Samples, onto: Matrix) => ({
    ...from,
    x: workspace.scoped(() => copyMatrix(multiply(workspace, from.x, onto, { transposeB: true }))),
  });
  const result = (onto: Matrix, ...repairs: Repair[]): Spanned => ({
    samples: project(samples, onto),
    transforms: [{ kind: "project", rows: onto.rows, directions: onto.data.slice() }],
    repairs,
  });
  const kept = sliceRows(directions, 0, solid);

  if (directions.rows > solid) {
    const thickness = columnMoments(project(samples, directions).x).deviations;
    const distinct = mergeRepeats(samples).samples.x;
    const spacing = typicalSpacing(distinct, new KdTree(distinct));
    if (Math.max(...thickness.slice(solid)) > RESOLVED * spacing) return unchanged;

    const probed = subsample(samples, PROBE_ROWS, random);
    const flat = project(probed, kept);
    const length = Math.sqrt(meanSquare(flat.x));
    const stretched = copyMatrix(directions);
    for (let i = solid * x.columns; i < stretched.data.length; i++) {
      stretched.data[i] *= length / thickness[Math.floor(i / x.columns)];
    }
    const error = yield* probeError(workspace, project(probed, stretched));
    if (error + 1e-4 < DECISIVE * (yield* probeError(workspace, flat))) {
      const count = directions.rows - solid;
      const message = `Stretched ${counted(count, "direction")} in which the inputs barely vary but the target follows them.`;
      return result(stretched, { kind: "stretched-directions", count, message });
    }
  }
  const count = x.columns - tied - solid;
  if (count <= 0) return result(kept);
  const message = `The rows span only ${solid} of ${solid + count} input directions, so predictions do not vary along the other ${count}.`;
  return result(kept, { kind: "dropped-directions", count, message });
}
