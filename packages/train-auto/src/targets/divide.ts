// One likelihood for all the targets is ruled by the least noisy. This finds those that it fails.
import type { Matrix } from "@rbf/core";
import {
  extent,
  meanSquare,
  pickRows,
  pickSamples,
  range,
  solveWithJitter,
  sum,
  transpose,
  type Samples,
  type Steps,
} from "@rbf/core/fitting";
import { columnMoments, divideIntoCells, indexOfMax } from "@rbf/core/internal";
import type { DistinctRows } from "../rows.js";
import type { System } from "../solve/system.js";

const SMOOTHINGS = [1e-9, 1e-7, 1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1];
// Leaving out one of fewer rows says too little of the noise, and more would cost as much as the search.
const [LEAST_ROWS, SAMPLE_ROWS] = [20, 256];
// A smoothing of its own must take a tenth off a target's error, or this share off its square.
const LEAST_GAIN = 0.2;
// A target with five times another's error may need inputs that the other does not.
const FAR_APART = 25;
// Beside a target's variance, a squared error below this is not worth a fit of its own.
const NEARLY_EXACT = 1e-6;
const MOST_SMOOTHINGS = 3;

export const pickColumns = (matrix: Matrix, columns: readonly number[]) =>
  transpose(pickRows(transpose(matrix), columns));

/** Half are neighbors, which show the noise, and half are from all over. */
function sampleOf(system: System): Samples {
  if (system.x.rows <= SAMPLE_ROWS) return system;
  const near = divideIntoCells(system.x, SAMPLE_ROWS / 2).find((cell) => cell.includes(0))!;
  return pickSamples(system, [...new Set([...near, ...range(SAMPLE_ROWS - near.length)])]);
}

/** For each target, its held-out squared error with each smoothing, as a share of its variance. */
function* lossesWith(system: System, smoothings: readonly number[]): Steps<number[][]> {
  const { workspace, kernel, y } = system;
  const sample = sampleOf(system);
  const errors: Matrix[] = [];
  for (const smoothing of smoothings) {
    const problem = { kernel, smoothing, width: 1, degree: 0, leaveOneOut: SAMPLE_ROWS };
    errors.push((yield* solveWithJitter(workspace, sample, problem)).leaveOneOut!);
  }
  return Array.from(columnMoments(y).deviations, (deviation, o) =>
    errors.map((all) => {
      const loss = meanSquare(pickColumns(all, [o]), sample.weights) / (deviation ** 2 || 1);
      return loss + NEARLY_EXACT || Infinity;
    }),
  );
}

/** Lists of targets that are alike in their noise: one list, if the system's smoothing suits them all. */
export function* divideTargets(system: System & DistinctRows): Steps<number[][]> {
  const { x, y, smoothing, degreesOfFreedom } = system;
  // Where most rows are repeats, leaving one out says little.
  if (y.columns === 1 || x.rows < LEAST_ROWS || sum(degreesOfFreedom) >= x.rows)
    return [[...range(y.columns)]];
  const losses = yield* lossesWith(system, [smoothing, ...SMOOTHINGS]);
  const [quietest] = extent(losses.flat());
  const taken = [0];
  const parts = new Map<string, number[]>();
  losses.forEach((own, target) => {
    const bestOf = (among: number[]) => among[indexOfMax(among.map((k) => -own[k]))];
    const best = bestOf([...own.keys()]);
    const isApart = own[best] < (1 - LEAST_GAIN) * own[bestOf(taken)];
    if (isApart && taken.length < MOST_SMOOTHINGS) taken.push(best);
    const key = [bestOf(taken), own[best] > FAR_APART * quietest].join();
    parts.set(key, [...(parts.get(key) ?? []), target]);
  });
  return [...parts.values()];
}
