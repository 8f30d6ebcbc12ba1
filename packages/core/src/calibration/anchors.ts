// Anchors tell a model where its data lay without giving a row away: each is the mean of several.
import { range, squaredDistance, type Matrix } from "../base/matrix.js";
import { clamp, median, moments, quantile } from "../base/statistics.js";
import { OUTLINING_ANCHORS } from "../model/uncertainty/outside.js";
import type { Outline } from "../model/uncertainty/uncertainty.js";
import { POOLED_ROWS } from "../spatial/pooled-centers.js";
import { divideIntoCells } from "../spatial/cells.js";
import { forEachNeighbors } from "../spatial/neighbors.js";
import { meansOf, visitSites, type Sites } from "./sites.js";

// Cells start a little larger than that, so that most are still large enough once they have settled.
const [STARTING_MEMBERS, SETTLING_ROUNDS] = [6, 2];
// These bound what the anchors add to a model's file. Fewer anchors outline the data more coarsely.
const [LEAST_ANCHORS, MOST_ANCHORS] = [64, 1024];
const MOST_NUMBERS = 16_384;
// The radius takes in this share of the held-out rows, and then grows by this factor.
const [USUAL_SHARE, RADIUS_MARGIN] = [0.98, 1.1];
// However wild a cell's rows, its ball has no more than this many times the typical radius.
const MOST_RADII = 5;
// A ball that misses one of its own rows grows by this factor, which is too coarse to place the row.
const STRETCH = 1.3;
const PROBES = 500;

/** How many anchors a model may keep, if each takes so many numbers. */
export function anchorLimit(numbers: number): number {
  return clamp(Math.floor(MOST_NUMBERS / numbers), LEAST_ANCHORS, MOST_ANCHORS);
}

/** For each of the cells, the rows that are nearer to its mean than to any other's. */
function reassign(x: Matrix, cells: readonly ArrayLike<number>[]): number[][] {
  const members = cells.map((): number[] => []);
  forEachNeighbors(x, meansOf(x, cells), { count: 1 }, (row, { rows: [nearest = 0] }) =>
    members[nearest].push(row),
  );
  return members;
}

/**
 * Divides distinct rows into at most `limit` compact cells, with near ones together in the list.
 * A cell that straddles a gap loses its rows to its neighbors, and is dissolved.
 */
export function summarizeRows(x: Matrix, limit: number): ArrayLike<number>[] {
  const size = Math.max(STARTING_MEMBERS, Math.ceil(x.rows / limit));
  let cells: ArrayLike<number>[] = divideIntoCells(x, size);
  for (let round = 1; ; round++) {
    const members = reassign(x, cells);
    const kept = members.filter(({ length }) => length >= POOLED_ROWS);
    if (round >= SETTLING_ROUNDS && kept.length === members.length) return kept;
    if (kept.length === 0) return [range(x.rows)];
    // Once settled, the means stay where they are, so that the cells that are kept can only grow.
    cells = round < SETTLING_ROUNDS ? kept : cells.filter((_, i) => kept.includes(members[i]));
  }
}

/** The root mean square distance of a cell's rows from their mean. */
function extentOf(x: Matrix, cell: ArrayLike<number>): number {
  const mean = meansOf(x, [cell]);
  return Math.sqrt(moments(Array.from(cell, (row) => squaredDistance(x, row, mean, 0))).mean);
}

/** The anchors and their radii, with no more digits than their spacing calls for. */
export function outlineData(sites: Required<Sites>, groups: ArrayLike<number>): Outline {
  const { x, cells } = sites;
  const usual = median(cells.map((cell) => extentOf(x, cell)));
  const offsetOf = (cell: ArrayLike<number>) => extentOf(x, cell) - usual;
  const needed: number[] = [];
  const probes = range(Math.min(x.rows, PROBES));
  visitSites(sites, groups, probes, OUTLINING_ANCHORS, (_, __, { rows, squares }, others) => {
    const radii = rows.map((site, k) => Math.sqrt(squares[k]) - offsetOf(others![site]));
    if (radii.length > 0) needed.push(Math.min(...radii));
  });
  const means = meansOf(x, cells);
  if (needed.length === 0) return { rows: means.rows, anchors: means.data, radius: 0 };

  const perUnit = 10 ** Math.ceil(Math.log10((8 * Math.sqrt(x.columns)) / (usual || 1)));
  const round = (value: number) => Math.round(value * perUnit) / perUnit + 0;
  const anchors = { ...means, data: means.data.map(round) };
  const radius = round(RADIUS_MARGIN * Math.max(quantile(needed, USUAL_SHARE), usual));
  const offsets = Float64Array.from(cells, (cell, c) => {
    const own = radius + offsetOf(cell);
    const misses = Array.from(cell).some((row) => squaredDistance(x, row, anchors, c) > own ** 2);
    return round(Math.min(misses ? STRETCH * own : own, MOST_RADII * radius) - radius);
  });
  return { rows: anchors.rows, anchors: anchors.data, radius, offsets };
}
