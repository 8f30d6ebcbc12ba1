// The simplex search of Nelder and Mead (1965), for a few settings whose every trial is a whole fit.
import { clamp } from "../base/statistics.js";

export interface Vertex {
  readonly point: number[];
  readonly loss: number;
}

export interface SimplexSearch {
  readonly start: readonly number[];
  /** The first step along each axis. The search ends once its steps are a tenth of these. */
  readonly steps: readonly number[];
  /** The least and greatest value on each axis. */
  readonly limits: readonly (readonly [number, number])[];
  readonly mostTrials: number;
}

/** The best point tried. `lossAt` may give Infinity, and whatever it yields is passed on. */
export function* searchSimplex<Yielded>(
  lossAt: (point: number[]) => Generator<Yielded, number, void>,
  { start, steps, limits, mostTrials }: SimplexSearch,
): Generator<Yielded, Vertex, void> {
  let trials = 0;
  function* attempt(wanted: readonly number[]): Generator<Yielded, Vertex, void> {
    const point = wanted.map((value, k) => clamp(value, ...limits[k]));
    trials++;
    // Losses are compared to six digits, so that rounding error never steers the search.
    return { point, loss: Number((yield* lossAt(point)).toPrecision(6)) };
  }
  const byLoss = (a: Vertex, b: Vertex) => a.loss - b.loss || 0;

  const simplex = [yield* attempt(start)];
  for (let k = 0; k < start.length; k++) {
    const inside = (value: number) => value >= limits[k][0] && value <= limits[k][1];
    const step = inside(start[k] + steps[k]) ? steps[k] : -steps[k];
    simplex.push(yield* attempt(start.with(k, start[k] + step)));
  }
  for (simplex.sort(byLoss); trials < mostTrials; simplex.sort(byLoss)) {
    const [best, worst] = [simplex[0], simplex.at(-1)!];
    const near = ({ point }: Vertex) =>
      point.every((value, k) => Math.abs(value - best.point[k]) < Math.abs(steps[k]) / 10);
    if (simplex.every(near)) break;
    const others = simplex.slice(0, -1);
    const center = start.map(
      (_, k) => others.reduce((total, { point }) => total + point[k], 0) / others.length,
    );
    const beyond = (factor: number) =>
      attempt(center.map((value, k) => value + factor * (value - worst.point[k])));

    // Reflect, then expand or contract; if none of those helps, shrink toward the best.
    let next = yield* beyond(1);
    if (next.loss < best.loss) next = [next, yield* beyond(2)].sort(byLoss)[0];
    else if (next.loss >= others.at(-1)!.loss)
      next = [yield* beyond(next.loss < worst.loss ? 0.5 : -0.5), next].sort(byLoss)[0];
    if (next.loss < worst.loss) simplex[others.length] = next;
    else {
      for (let i = 1; i < simplex.length; i++) {
        const halfway = simplex[i].point.map((value, k) => (value + best.point[k]) / 2);
        simplex[i] = yield* attempt(halfway);
      }
    }
  }
  return simplex[0];
}

/** The best of the listed points. */
export function* searchGrid<Yielded>(
  lossAt: (point: number[]) => Generator<Yielded, number, void>,
  points: readonly number[][],
): Generator<Yielded, Vertex, void> {
  let best = { point: points[0], loss: Infinity };
  for (const point of points) {
    const loss = yield* lossAt(point);
    if (loss < best.loss * (1 - 1e-6)) best = { point, loss };
  }
  return best;
}
