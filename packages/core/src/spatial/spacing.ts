import type { KdTree } from "./kd-tree.js";
import type { Matrix } from "../base/matrix.js";
import { median } from "../base/statistics.js";

const PROBES = 31;
const FARTHEST_RANK = 64;

/**
 * The typical distance between neighboring rows, which must be distinct. Farther neighbors have a
 * say too, so that it holds when every row has close twins.
 */
export function typicalSpacing(x: Matrix, tree: KdTree): number {
  const probes = Math.min(PROBES, x.rows, 5 + 2 * Math.floor(x.rows / 64));
  const farthest = Math.min(FARTHEST_RANK, x.rows - 1, Math.max(4, x.rows >> 3));
  const found = Array.from({ length: probes }, (_, i) =>
    tree.nearest(x, tree.order[Math.floor(((i + 0.5) * x.rows) / probes)], farthest + 1),
  );
  const ranks = [1, 4, 16, FARTHEST_RANK].map((rank) => Math.min(rank, farthest));
  const distanceAt = (rank: number) => Math.sqrt(median(found.map(({ squares }) => squares[rank])));
  return Math.max(...ranks.map((rank) => distanceAt(rank) / rank || 0));
}
