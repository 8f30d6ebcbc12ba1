import { sliceRows, type Matrix } from "../base/matrix.js";
import { withWorkspace } from "../engine/lending.js";
import { distanceMatrix } from "../kernels/activations.js";

/** The anchors nearest to a point, nearest first. */
export interface Neighbors {
  readonly indices: Int32Array;
  readonly squares: Float64Array;
}

const DISTANCES_AT_A_TIME = 2 ** 16;

/**
 * Visits each row of `x` with its `count` nearest anchors, whose arrays are reused. `hide` may
 * first change the row's squared distances.
 */
export function visitNeighbors(
  x: Matrix,
  anchors: Matrix,
  count: number,
  visit: (row: number, neighbors: Neighbors) => void,
  hide?: (row: number, squares: Float64Array) => void,
): void {
  const neighbors = { indices: new Int32Array(count), squares: new Float64Array(count) };
  const batch = Math.ceil(DISTANCES_AT_A_TIME / anchors.rows);
  for (let start = 0; start < x.rows; start += batch) {
    withWorkspace((workspace) => {
      const { data, rows } = distanceMatrix(workspace, sliceRows(x, start, start + batch), anchors);
      for (let i = 0; i < rows; i++) {
        const all = data.subarray(i * anchors.rows, (i + 1) * anchors.rows);
        hide?.(start + i, all);
        keepLeast(all, neighbors);
        visit(start + i, neighbors);
      }
    });
  }
}

function keepLeast(all: Float64Array, { indices, squares }: Neighbors): void {
  const last = squares.length - 1;
  indices.fill(0);
  squares.fill(Infinity);
  let limit = Infinity;
  for (let j = 0; j < all.length; j++) {
    const square = all[j];
    if (!(square < limit)) continue;
    let at = Math.min(j, last);
    for (; at > 0 && squares[at - 1] > square; at--) {
      squares[at] = squares[at - 1];
      indices[at] = indices[at - 1];
    }
    squares[at] = square;
    indices[at] = j;
    limit = squares[last];
  }
}
