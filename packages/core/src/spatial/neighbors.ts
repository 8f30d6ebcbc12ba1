// Nearest neighbors: by a k-d tree among many points in few inputs, and otherwise by brute force.
import { createMatrix, sliceRows, type Matrix } from "../base/matrix.js";
import { clamp } from "../base/statistics.js";
import { complete, type Steps } from "../base/steps.js";
import { fillActivations } from "../engine/activations.js";
import { withWorkspace } from "../engine/lending.js";
import { packUnits } from "../engine/units.js";
import type { Workspace } from "../engine/workspace.js";
import { IDENTITY } from "../kernels/activations.js";
import { KdTree, NeighborList, type Neighbors } from "./kd-tree.js";

export interface NeighborSearch {
  readonly count: number;
  /** Whether a point at this squared distance may be a neighbor of the query; by default any may. */
  readonly admits?: (query: number, point: number, square: number) => boolean;
  /** The points never change, so a tree of them is kept for the next search. */
  readonly arePointsFixed?: boolean;
}

/** A row and the nearest other. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly distance: number;
}

// A tree prunes well only in few inputs, and repays its building only with many points and queries.
const TREE = { mostInputs: 4, leastPoints: 2048, leastQueries: 100, queriesPerStep: 4096 };
// A tile of distances should stay in the second-level cache, yet have rows enough for two threads.
const [DISTANCES_PER_TILE, LEAST_TILE_ROWS] = [2 ** 16, 32];
// Among very many points, memory matters more.
const MOST_TILE_DISTANCES = 2 ** 22;

const trees = new WeakMap<Float64Array, KdTree>();

/** Visits each of the `queries` with its nearest `points`. */
export function* visitNeighbors(
  workspace: Workspace,
  queries: Matrix,
  points: Matrix,
  { count, admits, arePointsFixed }: NeighborSearch,
  visit: (query: number, neighbors: Neighbors) => void,
): Steps<void> {
  const admitsFor = (query: number) =>
    admits && ((point: number, square: number) => admits(query, point, square));
  const repays = arePointsFixed || queries.rows >= TREE.leastQueries;
  if (repays && points.rows > TREE.leastPoints && points.columns <= TREE.mostInputs) {
    const tree = trees.get(points.data) ?? new KdTree(points);
    if (arePointsFixed) trees.set(points.data, tree);
    return yield* workspace.inBatches(queries.rows, TREE.queriesPerStep, (start, end) => {
      for (let i = start; i < end; i++) visit(i, tree.nearest(queries, i, count, admitsFor(i)));
    });
  }
  const mark = workspace.mark();
  const units = packUnits(workspace, points, 1);
  const rows = Math.ceil(
    clamp(LEAST_TILE_ROWS * points.rows, DISTANCES_PER_TILE, MOST_TILE_DISTANCES) / points.rows,
  );
  yield* workspace.inBatches(queries.rows, rows, (start, end) => {
    const data = workspace.blank((end - start) * points.rows);
    const tile = workspace.block(createMatrix(end - start, points.rows, data));
    const batch = workspace.block(sliceRows(queries, start, end));
    fillActivations(workspace, tile, batch, units, IDENTITY);
    for (let i = start, at = 0; i < end; i++) {
      const found = new NeighborList(count, admitsFor(i));
      for (let j = 0; j < points.rows; j++, at++)
        if (data[at] < found.bound) found.offer(j, data[at]);
      visit(i, found);
    }
  });
  workspace.release(mark);
}

/** The same at one go, in a workspace of its own. */
export function forEachNeighbors(
  queries: Matrix,
  points: Matrix,
  search: NeighborSearch,
  visit: (query: number, neighbors: Neighbors) => void,
): void {
  withWorkspace((workspace) => complete(visitNeighbors(workspace, queries, points, search, visit)));
}

/** For each of the first `probes` rows, the nearest that lies elsewhere, if any does. */
export function nearestOthers(workspace: Workspace, x: Matrix, probes: number): Link[] {
  const links: Link[] = [];
  const search = { count: 1, admits: (_: number, __: number, square: number) => square > 0 };
  const visit = (from: number, { rows: [to], squares }: Neighbors) => {
    if (to !== undefined) links.push({ from, to, distance: Math.sqrt(squares[0]) });
  };
  complete(visitNeighbors(workspace, sliceRows(x, 0, probes), x, search, visit));
  return links;
}
