// Finds twins and tight clusters, such as the visits of one patient, by the empty space around them.
//
// Among points scattered at random, k ln(d[k + 1] / d[k]) has one exponential distribution for every
// rank k of a point's neighbors, whatever the density (Levina and Bickel, 2004). A value far above
// the point's others marks the edge of its cluster.
import { pickRows, rowOf, squaredDistance, type Matrix } from "../base/matrix.js";
import type { Random } from "../base/random.js";
import { indexOfMax, median } from "../base/statistics.js";
import type { Steps } from "../base/steps.js";
import type { Workspace } from "../engine/workspace.js";
import { KdTree, type Neighbors } from "../spatial/kd-tree.js";
import { neighborsElsewhere } from "./layout.js";
import type { Groups } from "./repeats.js";

const PROBES = 24;
const FULLY_SEARCHED = 32;
// Chance exceeds this many medians at one rank in 4,000.
const SIGNIFICANT = 12;
// The ratio of distances at the edge of a cluster: of any, and of one whose rows are all but one row.
const [LOOSE, TIGHT] = [1.25, 10];
// The shares of the probes that must show such an edge.
const [LEAST_LOOSE_SHARE, LEAST_TIGHT_SHARE] = [0.4, 0.15];
// A distance this small, where the rows span about 2, is no step that an experiment would take.
const NO_STEP = 2e-3;

/** The squared distances on each side of the edge of a probe's cluster, if it has one. */
function edgeOf({ squares }: Neighbors): [inside: number, outside: number] | undefined {
  const leaps = squares.slice(1).map((square, k) => (k + 1) * Math.log(square / squares[k]));
  const k = indexOfMax(leaps);
  const isEdge = leaps[k] > SIGNIFICANT * median(leaps) && squares[k + 1] > LOOSE ** 2 * squares[k];
  return isEdge ? [squares[k], squares[k + 1]] : undefined;
}

/** Rows of a designed experiment are near because they share most settings, and so will new rows be. */
function isSwept(points: Matrix, a: number, b: number): boolean {
  if (squaredDistance(points, a, points, b) < NO_STEP ** 2) return false;
  const other = rowOf(points, b);
  return 2 * rowOf(points, a).filter((value, j) => value !== other[j]).length <= points.columns;
}

/**
 * A distance that links the rows of a cluster, but not one cluster to another; undefined if no
 * clusters show among each probe's first `ranks` neighbors. `isTight` says that they are twins.
 */
export function linkingDistance(
  workspace: Workspace,
  points: Matrix,
  ranks: number,
  random: Random,
) {
  const probes = Int32Array.from({ length: PROBES }, () => random.integer(points.rows));
  const near = neighborsElsewhere(workspace, pickRows(points, probes), points, ranks);
  const loose = near
    .map(edgeOf)
    .filter((edge, i) => edge && !isSwept(points, probes[i], near[i].rows[0]));
  const tight = loose.filter((edge) => edge![1] > TIGHT ** 2 * edge![0]);
  const isTight = tight.length >= Math.max(LEAST_TIGHT_SHARE * PROBES, loose.length / 2);
  if (!isTight && loose.length < LEAST_LOOSE_SHARE * PROBES) return undefined;
  const [inside, outside] = [0, 1].map((side) =>
    median((isTight ? tight : loose).map((edge) => edge![side])),
  );
  // Nearer the inside, since a link too many joins two clusters and a link too few only frays one.
  return { distance: Math.sqrt(inside) * (outside / inside) ** (isTight ? 1 / 4 : 0), isTight };
}

/** Single linkage: the groups of rows that are joined by steps shorter than `distance`. Twins must also be equal, or differ in most inputs. */
export function* linkRows(points: Matrix, distance: number, areTwins = false): Steps<Groups> {
  const tree = new KdTree(points);
  const groupOf = new Int32Array(points.rows).fill(-1);
  let count = 0;
  for (let first = 0; first < points.rows; first++) {
    if (groupOf[first] >= 0) continue;
    groupOf[first] = count;
    const members = [first];
    for (let i = 0; i < members.length; i++) {
      // In a large cluster each search finds much the same rows, so a share of them is enough.
      if (i > FULLY_SEARCHED && i % Math.ceil(members.length / FULLY_SEARCHED) > 0) continue;
      const near: number[] = [];
      tree.within(points, members[i], distance, near);
      for (const row of near) {
        if (groupOf[row] >= 0 || (areTwins && isSwept(points, members[i], row))) continue;
        groupOf[row] = count;
        members.push(row);
      }
    }
    if (++count % FULLY_SEARCHED === 0) yield;
  }
  return { count, groupOf };
}
