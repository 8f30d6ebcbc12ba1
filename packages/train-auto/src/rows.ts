// The problem's rows with their repeats merged, and what the merging hides.
import type { Matrix, Problem, WarpTransform } from "@rbf/core";
import {
  createMatrix,
  mergeRepeats,
  pickRows,
  pickSamples,
  rowOf,
  unmergeOutputs,
  type Samples,
} from "@rbf/core/fitting";
import {
  applyTransforms,
  clamp,
  invertOrder,
  pickValues,
  stretchAt,
  type HeldOutputs,
} from "@rbf/core/internal";

export interface DistinctRows extends Samples {
  /** For each row and output, the weighted squares of its repeats about their mean. */
  readonly scatter: Matrix;
  /** What each row's repeats add to the degrees of freedom of the noise's estimate. */
  readonly degreesOfFreedom: Float64Array;
}

// Up to this many repeats that agree exactly may be duplicates, and do not show that there is no noise.
const MOST_COPIES = 4;

export function pickDistinct(rows: DistinctRows, listed: ArrayLike<number>): DistinctRows {
  return {
    ...pickSamples(rows, listed),
    scatter: pickRows(rows.scatter, listed),
    degreesOfFreedom: pickValues(rows.degreesOfFreedom, listed),
  };
}

/** The distinct rows in random order, so that the first so many are always a fair sample. */
export function mergeRows(problem: Problem) {
  const { samples, count, groupOf, repairs } = mergeRepeats(problem, problem.twins);
  const { y, weights } = problem;
  const scatter = createMatrix(count, y.columns);
  const [repeats, differs] = [new Float64Array(count).fill(-1), new Uint8Array(count)];
  groupOf.forEach((group, i) => {
    repeats[group]++;
    for (let o = 0, at = group * y.columns; o < y.columns; o++, at++) {
      const gap = y.data[i * y.columns + o] - samples.y.data[at];
      scatter.data[at] += (weights?.[i] ?? 1) * gap * gap;
      if (gap !== 0) differs[group] = 1;
    }
  });
  // Twins may share their errors, so how closely they agree says nothing of the noise.
  if (problem.twins) scatter.data.fill(0);
  const degreesOfFreedom = repeats.map((value, group) =>
    !problem.twins && (differs[group] || value > MOST_COPIES) ? value : 0,
  );
  const order = problem.random.sample(count);
  const places = invertOrder(order);
  return {
    rows: pickDistinct({ ...samples, scatter, degreesOfFreedom }, order),
    /** Where each of the problem's rows is among them. */
    placeOf: groupOf.map((group) => places[group]),
    repairs,
  };
}

export function warpTargets<Rows extends DistinctRows>(rows: Rows, warp?: WarpTransform): Rows {
  if (!warp) return rows;
  const { data, columns } = rows.y;
  const scatter = rows.scatter.data.map(
    (squares, at) => squares / stretchAt(warp, at % columns, data[at]) ** 2,
  );
  const y = applyTransforms([warp], rows.y);
  return { ...rows, y, scatter: { ...y, data: scatter } };
}

/**
 * Turns predictions that leave out a whole group of repeats into ones that leave out one row, as a
 * new row would find things. `fitted` and `heldOut` cover the `tested` ones of the distinct rows.
 */
export function leaveOutSingly(
  { y, weights }: Omit<Samples, "x">,
  placeOf: Int32Array,
  distinct: DistinctRows,
  { tested, fitted, heldOut }: { tested: Int32Array; fitted: Matrix; heldOut: HeldOutputs },
): HeldOutputs & { rows: Int32Array } {
  const unmerged = unmergeOutputs(placeOf, tested, heldOut);
  if (distinct.groups) return unmerged;
  const { rows, outputs } = unmerged;
  const fits = unmergeOutputs(placeOf, tested, { outputs: fitted }).outputs;
  rows.forEach((row, i) => {
    const place = placeOf[row];
    if (distinct.degreesOfFreedom[place] === 0) return;
    const [mean, fit, output] = [rowOf(distinct.y, place), rowOf(fits, i), rowOf(outputs, i)];
    const share = (weights?.[row] ?? 1) / distinct.weights![place];
    output.forEach((without, o) => {
      // The group pulls the fit this share of the way to its mean. With less weight it pulls less.
      const leverage = clamp((fit[o] - without) / (mean[o] - without) || 0, 0, 1);
      const gap = mean[o] - without - share * (y.data[row * y.columns + o] - without);
      output[o] += (leverage * gap) / (1 - leverage * share) || 0;
    });
  });
  return unmerged;
}

/** Moves each held-out output by the `shifts` of its distinct row. */
export function shiftOutputs<Held extends HeldOutputs & { rows: Int32Array }>(
  heldOut: Held,
  placeOf: Int32Array,
  shifts?: Matrix,
): Held {
  if (!shifts) return heldOut;
  const outputs = pickRows(shifts, pickValues(placeOf, heldOut.rows));
  heldOut.outputs.data.forEach((output, at) => (outputs.data[at] += output));
  return { ...heldOut, outputs };
}
