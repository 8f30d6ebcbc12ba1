// Rows that all but coincide. If their targets conflict, an interpolant must swing wildly to pass
// through them all; if they agree with the slope around them, they are good data.
import { counted } from "../base/errors.js";
import { range, squaredDistance } from "../base/matrix.js";
import type { Samples } from "../base/samples.js";
import { KdTree } from "../spatial/kd-tree.js";
import { typicalSpacing } from "../spatial/spacing.js";
import { mergeGroups, mergeRepeats, type Merged } from "./repeats.js";

// Shares of the typical spacing.
const CLOSE = 0.05;
const INDISTINGUISHABLE = 1e-5;
// Rows all but coincide only if the next is this many times as far: the dense end of a
// logarithmic axis is close by the typical spacing, but not by its own.
const ISOLATION = 1 / CLOSE;
const SURROUNDING_ROWS = 12;
// How much steeper than any slope to the surrounding rows a conflict is.
const CONFLICTING_STEEPNESS = 4;
const ROWS_THAT_RESOLVE_A_FEATURE = 8;

/** Clusters of two or more rows, each within `radius` of the cluster's first. */
function findClusters(
  { x }: Samples,
  tree: KdTree,
  radius: number,
  candidates: Iterable<number>,
): number[][] {
  const taken = new Uint8Array(x.rows);
  const clusters = [];
  const near: number[] = [];
  for (const row of candidates) {
    if (taken[row]) continue;
    near.length = 0;
    tree.within(x, row, radius, near);
    if (near.length < 2) continue;
    const cluster = [row, ...near.filter((other) => other !== row && !taken[other])];
    for (const member of cluster) taken[member] = 1;
    if (cluster.length > 1) clusters.push(cluster);
  }
  return clusters;
}

function isIsolated({ x }: Samples, tree: KdTree, cluster: number[]): boolean {
  const { squares } = tree.nearest(x, cluster[0], cluster.length + 1);
  return !(squares[cluster.length] < ISOLATION ** 2 * squares[cluster.length - 1]);
}

function conflicts({ x, y }: Samples, tree: KdTree, cluster: number[], radius: number): boolean {
  const squaredSlope = (a: number, b: number) =>
    squaredDistance(y, a, y, b) / squaredDistance(x, a, x, b);
  const { rows } = tree.nearest(
    x,
    cluster[0],
    SURROUNDING_ROWS,
    (_, square) => square >= radius * radius,
  );
  const allowed =
    CONFLICTING_STEEPNESS ** 2 * Math.max(0, ...rows.map((row) => squaredSlope(cluster[0], row)));
  let [steep, toNearest, toAny] = [false, 0, 0];
  cluster.forEach((row, i) => {
    // The nearest row may be a twin that agrees, so the cluster's first is tried as well.
    const nearest = tree.nearest(x, row, 2).rows[1];
    steep ||= squaredSlope(row, nearest) > allowed || squaredSlope(row, cluster[0]) > allowed;
    toNearest += squaredDistance(y, row, y, nearest);
    toAny += squaredDistance(y, row, y, cluster[(i + (cluster.length >> 1)) % cluster.length]);
  });
  // Where neighbors agree far better than strangers do, a cluster traces a fine feature, not noise.
  return steep && !(cluster.length >= ROWS_THAT_RESOLVE_A_FEATURE && toNearest < toAny / 4);
}

export interface CloselyMerged extends Merged {
  /** Marks the merged rows that remain close to another, which would flatter leave-one-out. */
  readonly twins: Uint8Array;
  /** A tree of the merged rows, if one came for free. */
  readonly tree?: KdTree;
}

/**
 * Merges repeated rows, those that no solver could tell apart, and those that conflict within
 * `reach`, a share of the typical spacing.
 */
export function mergeCloseRows(given: Samples, reach = CLOSE): CloselyMerged {
  const repeats = mergeRepeats(given);
  const { samples } = repeats;
  const { rows } = samples.x;
  const tree = new KdTree(samples.x);
  const spacing = typicalSpacing(samples.x, tree);
  const close = findClusters(samples, tree, CLOSE * spacing, tree.crowdedRows(CLOSE * spacing));
  const within = (share: number) =>
    findClusters(samples, tree, share * spacing, close.flat()).filter((cluster) =>
      isIsolated(samples, tree, cluster),
    );
  const merging = [
    ...within(INDISTINGUISHABLE),
    ...within(reach).filter((cluster) => conflicts(samples, tree, cluster, CLOSE * spacing)),
  ];
  const leaderOf = range(rows);
  for (const cluster of merging) for (const row of cluster) leaderOf[row] = cluster[0];

  const numbers = new Int32Array(rows).fill(-1);
  let count = 0;
  const groupOf = leaderOf.map((leader) =>
    numbers[leader] < 0 ? (numbers[leader] = count++) : numbers[leader],
  );
  const twins = new Uint8Array(count);
  for (const [first, ...others] of close) {
    if (others.length >= ROWS_THAT_RESOLVE_A_FEATURE) continue;
    for (const row of others) if (groupOf[row] !== groupOf[first]) twins[groupOf[row]] = 1;
  }
  const message = `Merged ${counted(rows - count, "row")} into others that all but coincide, averaging their targets.`;
  return {
    count,
    groupOf: repeats.groupOf.map((group) => groupOf[group]),
    samples: mergeGroups(samples, { count, groupOf }),
    repairs: [
      ...repeats.repairs,
      ...(count < rows ? [{ kind: "merged-close", count: rows - count, message }] : []),
    ],
    twins,
    tree: count === rows ? tree : undefined,
  };
}
