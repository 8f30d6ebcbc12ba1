// A held-out row must be judged by the sites as they would be had its group never been seen.
import { createMatrix, pickRows, rowOf, squaredDistance, type Matrix } from "../base/matrix.js";
import { applyTransforms, type InputTransform } from "../model/transforms.js";
import { NeighborList, type Neighbors } from "../spatial/kd-tree.js";
import { forEachNeighbors } from "../spatial/neighbors.js";

/** The points that stand for the rows. */
export interface Sites {
  /** Distinct rows. */
  readonly x: Matrix;
  /** The rows that each site is the mean of. Absent if each row is a site. */
  readonly cells?: readonly ArrayLike<number>[];
  /** They lead from `x` to where distances are measured. */
  readonly transforms: readonly InputTransform[];
}

/** The mean of the rows of each cell. */
export function meansOf(x: Matrix, cells: readonly ArrayLike<number>[]): Matrix {
  const means = createMatrix(cells.length, x.columns);
  cells.forEach((cell, c) => {
    for (let i = 0; i < cell.length; i++) {
      for (let j = 0; j < x.columns; j++)
        means.data[c * x.columns + j] += x.data[cell[i] * x.columns + j] / cell.length;
    }
  });
  return means;
}

/** The sites, where distances are measured. */
export function pointsOf({ x, cells, transforms }: Sites): Matrix {
  return applyTransforms(transforms, cells ? meansOf(x, cells) : x);
}

/**
 * Visits each of the listed `rows` with its `count` nearest sites, made without the rows of its
 * group. `near` points into the `sites` and `cells` that come with it.
 */
export function visitSites(
  { x, cells, transforms }: Sites,
  groups: ArrayLike<number>,
  rows: ArrayLike<number>,
  count: number,
  visit: (i: number, sites: Matrix, near: Neighbors, cells?: number[][]) => void,
): void {
  const queries = applyTransforms(transforms, pickRows(x, rows));
  const sites = pointsOf({ x, cells, transforms });
  if (!cells) {
    const admits = (i: number, site: number) => groups[site] !== groups[rows[i]];
    return forEachNeighbors(queries, sites, { count, admits }, (i, near) => visit(i, sites, near));
  }
  const members = cells.map((cell) => Array.from(cell));
  const admits = (i: number, site: number) =>
    members[site].some((row) => groups[row] !== groups[rows[i]]);
  // A site that loses rows moves away, so a few more are looked at than are wanted.
  forEachNeighbors(queries, sites, { count: count + 2, admits }, (i, found) => {
    const moved = pickRows(sites, found.rows);
    const near = new NeighborList(count);
    const remaining = found.rows.map((site, k) => {
      const others = members[site].filter((row) => groups[row] !== groups[rows[i]]);
      if (others.length < members[site].length)
        rowOf(moved, k).set(applyTransforms(transforms, meansOf(x, [others])).data);
      const square = squaredDistance(queries, i, moved, k);
      if (square < near.bound) near.offer(k, square);
      return others;
    });
    visit(i, moved, near, remaining);
  });
}
