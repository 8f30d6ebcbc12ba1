// Centers that give no row away, since each is the mean of several: microaggregation (Domingo-Ferrer
// and Mateo-Sanz, 2002).
import { copyMatrix, createMatrix, pickRows, range, rowOf, type Matrix } from "../base/matrix.js";
import { columnMoments, indexOfMax } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { dot } from "../linalg/multiply.js";
import { divideIntoCells } from "./cells.js";
import { nearestCenters } from "./kmeans.js";
import { visitNeighbors } from "./neighbors.js";

/** The fewest rows that anything in a model may stand for if they are to stay hidden. */
export const POOLED_ROWS = 5;
// A center is all but on a row if it is under this share of the distance to the next, which leaves a
// margin beyond what `holdsRows` allows. It is then moved to that share of the way between them.
const [TOO_NEAR, CLEAR] = [0.2, 0.4];

/** The rows of each center, once those with too few have given theirs to the others. */
function* dissolveSmall(workspace: Workspace, x: Matrix, centers: Matrix) {
  const [ownerOf, sizes] = [new Int32Array(x.rows), new Int32Array(centers.rows)];
  let [units, orphans] = [range(centers.rows), range(x.rows)];
  for (;;) {
    const mark = workspace.mark();
    const rows = orphans.length < x.rows ? pickRows(x, orphans) : x;
    const { owners } = yield* nearestCenters(workspace, rows, pickRows(centers, units));
    orphans.forEach((row, i) => sizes[(ownerOf[row] = units[owners[i]])]++);
    workspace.release(mark);
    units = units.filter((unit) => sizes[unit] > 0);
    const small = units.filter((unit) => sizes[unit] < POOLED_ROWS);
    if (small.length === 0 || units.length === 1) break;
    // Only the smallest go at a time, since their rows may fill the others.
    small.sort((a, b) => sizes[a] - sizes[b]);
    const dissolved = new Set(small.subarray(0, Math.ceil(small.length / 3)));
    units = units.filter((unit) => !dissolved.has(unit));
    orphans = range(x.rows).filter((row) => dissolved.has(ownerOf[row]));
  }
  const pools = Array.from(sizes, (): number[] => []);
  ownerOf.forEach((unit, row) => pools[unit].push(row));
  return pools.filter(({ length }) => length > 0);
}

/** Halves the largest pools, until there are as many as `wanted` or none can spare the rows. */
function splitLarge(x: Matrix, pools: number[][], wanted: number): void {
  while (pools.length < wanted) {
    const largest = indexOfMax(pools.map(({ length }) => length));
    const rows = pools[largest];
    if (rows.length < 2 * POOLED_ROWS) return;
    const halves = divideIntoCells(pickRows(x, rows), Math.ceil(rows.length / 2));
    [pools[largest], pools[pools.length]] = halves.map((half) => Array.from(half, (i) => rows[i]));
  }
}

/** On a lattice, the mean of some rows is often one of them. */
function* moveOffRows(workspace: Workspace, x: Matrix, centers: Matrix): Steps<void> {
  yield* visitNeighbors(workspace, copyMatrix(centers), x, { count: 2 }, (unit, found) => {
    if (!(found.squares[0] < TOO_NEAR ** 2 * found.squares[1])) return;
    const [center, row] = [rowOf(centers, unit), rowOf(x, found.rows[0])];
    const gap = rowOf(x, found.rows[1]).map((value, j) => value - row[j]);
    const along = (dot(center, gap) - dot(row, gap)) / dot(gap, gap);
    gap.forEach((step, j) => (center[j] += (CLEAR - along) * step));
  });
}

/**
 * At most as many centers, near the given ones. Each is the mean of `POOLED_ROWS` or
 * more of the rows, which must be distinct, and no row serves two. Weights are ignored, since a heavy
 * row would pull a center onto itself.
 */
export function* poolCenters(workspace: Workspace, x: Matrix, centers: Matrix): Steps<Matrix> {
  const pools = yield* dissolveSmall(workspace, x, centers);
  splitLarge(x, pools, centers.rows);
  const pooled = createMatrix(pools.length, x.columns);
  pools.forEach((rows, unit) => rowOf(pooled, unit).set(columnMoments(pickRows(x, rows)).means));
  yield* moveOffRows(workspace, x, pooled);
  return pooled;
}
