// The problem's rows with their repeats merged, and what the merging hides.
import type { Problem } from "@rbf/core";
import { createMatrix, mergeRepeats, type Matrix, type Merged } from "@rbf/core/fitting";

export interface DistinctRows extends Merged {
  /** For each row and output, the weighted squares of its repeats about their mean. */
  readonly squares: Matrix;
  /** How many of each row's repeats bear on the noise. Exact copies do not: they may be just that. */
  readonly freedom: Float64Array;
}

export function distinctRows(problem: Problem): DistinctRows {
  const merged = mergeRepeats(problem);
  const { y, weights } = problem;
  const squares = createMatrix(merged.count, y.columns);
  const [freedom, differs] = [
    new Float64Array(merged.count).fill(-1),
    new Uint8Array(merged.count),
  ];
  merged.groupOf.forEach((group, i) => {
    freedom[group]++;
    for (let o = 0, at = group * y.columns; o < y.columns; o++, at++) {
      const gap = y.data[i * y.columns + o] - merged.samples.y.data[at];
      squares.data[at] += (weights?.[i] ?? 1) * gap * gap;
      if (gap !== 0) differs[group] = 1;
    }
  });
  return { ...merged, squares, freedom: freedom.map((count, group) => count * differs[group]) };
}
